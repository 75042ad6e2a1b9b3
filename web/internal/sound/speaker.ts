// Plays the core's samples through Web Audio. No device is opened until some pet's sound is on.
import type { Core } from '../core/core';
import { listen, OVERHEAR } from '../base/dom';

type Samples = Pick<Core, 'sound' | 'sampleRate'>;

/** Browsers let audio start only in, or after, one of these. */
const GESTURES = ['pointerup', 'touchend', 'keydown'] as const;
/** A sound that could not start within this has missed its moment. */
const LATEST_MS = 500;
/** One sound twice within this would only be louder. */
const REPEAT_MS = 50;
/** A running device costs CPU even in silence, so it is suspended after this much. */
const REST_MS = 5000;
const MOST_VOICES = 4;

const ignore = () => undefined;

/** The audio device, shared by all of a page's pets. */
class Device {
  readonly #lastPlayed = new Map<string, number>();
  #listening: AbortController | undefined;
  #context: AudioContext | undefined;
  #rest: ReturnType<typeof setTimeout> | undefined;
  /** Each sound that is playing, and whose it is. */
  readonly #voices = new Map<AudioBufferSourceNode, Speaker>();

  open(): void {
    this.#listening = new AbortController();
    for (const type of GESTURES)
      listen(window, type, this.#listening.signal, () => void this.#wake(), OVERHEAR);
    // Safari starts audio only during a gesture, and the one that turned sound on may be under way.
    void this.#wake();
  }

  async play(speaker: Speaker, name: string, samples: Samples): Promise<void> {
    const asked = performance.now();
    if (asked - (this.#lastPlayed.get(name) ?? -Infinity) < REPEAT_MS) return;
    this.#lastPlayed.set(name, asked);
    const context = await this.#wake();
    if (context?.state !== 'running' || !openSpeakers.has(speaker)) return;
    if (performance.now() - asked > LATEST_MS || this.#voices.size >= MOST_VOICES) return;
    const wave = samples.sound(name);
    if (!wave) return;

    const buffer = context.createBuffer(1, wave.length, samples.sampleRate);
    buffer.copyToChannel(wave, 0);
    const voice = context.createBufferSource();
    voice.buffer = buffer;
    voice.onended = () => this.#voices.delete(voice);
    voice.connect(context.destination);
    voice.start();
    this.#voices.set(voice, speaker);
  }

  silence(speaker: Speaker): void {
    for (const [voice, owner] of this.#voices) if (owner === speaker) voice.stop();
  }

  /** The context is kept, since Safari would keep a new one silent until the next gesture. */
  suspend(): void {
    this.#listening?.abort();
    clearTimeout(this.#rest);
    this.#context?.suspend().catch(ignore);
  }

  /** Settles when the device runs, or at once if it cannot. */
  async #wake(): Promise<AudioContext | undefined> {
    // A context made before any gesture stays mute and puts a warning in the site's console.
    if ((navigator.userActivation as UserActivation | undefined)?.hasBeenActive === false) return;
    try {
      const context = (this.#context ??= new AudioContext());
      clearTimeout(this.#rest);
      this.#rest = setTimeout(() => void context.suspend().catch(ignore), REST_MS);
      await context.resume();
      return context;
    } catch {
      // There is no Web Audio or no device, and the pet does well without.
      return;
    }
  }
}

const openSpeakers = new Set<Speaker>();
const device = new Device();

/** One pet's voice. Make it when sound goes on, and close it when sound goes off. */
export class Speaker {
  readonly #samples: Samples;

  constructor(samples: Samples) {
    this.#samples = samples;
    if (openSpeakers.size === 0) device.open();
    openSpeakers.add(this);
  }

  /** Sounds that cannot be played now are dropped, never queued. */
  play(names: readonly string[]): void {
    if (!openSpeakers.has(this)) return;
    for (const name of names) void device.play(this, name, this.#samples);
  }

  /** Stops its sounds. The last one to close suspends the device. */
  close(): void {
    device.silence(this);
    if (openSpeakers.delete(this) && openSpeakers.size === 0) device.suspend();
  }
}
