// Plays the core's samples through Web Audio. Nothing here exists until some pet's sound is on.
import type { Core } from './core/core';

type Samples = Pick<Core, 'sound' | 'sampleRate'>;

/** Browsers let audio start only in, or after, one of these. */
const GESTURES = ['pointerup', 'touchend', 'keydown'];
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
  readonly #listening = new AbortController();
  readonly #lastPlayed = new Map<string, number>();
  #context: AudioContext | undefined;
  #rest: ReturnType<typeof setTimeout> | undefined;
  /** Each sound that is playing, and whose it is. */
  readonly #voices = new Map<AudioBufferSourceNode, Speaker>();

  constructor() {
    const options = { capture: true, passive: true, signal: this.#listening.signal };
    for (const type of GESTURES) addEventListener(type, () => void this.#wake(), options);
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
    buffer.getChannelData(0).set(wave);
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

  close(): void {
    this.#listening.abort();
    clearTimeout(this.#rest);
    this.#context?.close().catch(ignore);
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
let device: Device | undefined;

/** One pet's voice. Make it when sound goes on, and close it when sound goes off. */
export class Speaker {
  readonly #samples: Samples;

  constructor(samples: Samples) {
    this.#samples = samples;
    openSpeakers.add(this);
    device ??= new Device();
  }

  /** Sounds that cannot be played now are dropped, never queued. */
  play(names: readonly string[]): void {
    if (!openSpeakers.has(this)) return;
    for (const name of names) void device?.play(this, name, this.#samples);
  }

  /** Stops its sounds. The last one to close releases the device. */
  close(): void {
    openSpeakers.delete(this);
    device?.silence(this);
    if (openSpeakers.size > 0) return;
    device?.close();
    device = undefined;
  }
}
