// An element's stay in the document: starts its pet, holds calls until that is ready, and lets go of it all.
import type { GardenPetElement } from '../../public/element';
import { GardenlingError } from '../../public/errors';
import type { Labels } from '../../public/options';
import { warn } from '../base/advice';
import { loadCore } from '../core/core';
import { PetEngine } from '../engine/engine';
import type { Reaction } from '../guide/reaction';
import { Relay } from '../guide/relay';
import { watchMarkup } from '../guide/markup';
import type { Retained, Host } from '../engine/host';
import { localStore } from '../saves/local-store';
import type { Site } from '../settings/site';
import { nextTask, whenParsed } from '../base/tasks';
import { giftIds } from './arguments';
import { readLabelFile } from './label-file';
import { firstPet } from './roster';

type Call = (pet: PetEngine) => void;

const OLDEST_BROWSERS = 'Chrome 105, Firefox 121 or Safari 16.4';

function whyNoCore(): string {
  if (!('DecompressionStream' in globalThis))
    return `This browser has no DecompressionStream, so there is no pet. It needs ${OLDEST_BROWSERS}, or later.`;
  if (!('WebAssembly' in globalThis)) return 'This browser has WebAssembly turned off, so there is no pet.';
  return "WebAssembly cannot run here, so there is no pet. If the page has a Content-Security-Policy, add 'wasm-unsafe-eval' to its script-src.";
}

export class Stay implements Host {
  /** Null until it is ready. */
  pet: PetEngine | null = null;
  readonly ready: Promise<void>;
  readonly store = localStore;
  /** Those of the file that the `labels` attribute names. */
  fileLabels: Labels = {};
  readonly #life = new AbortController();
  readonly signal = this.#life.signal;
  #calls: Call[] = [];
  #starting: PetEngine | undefined;
  #relay: Relay | undefined;
  #next: Stay | undefined;
  #begin: (() => void) | undefined;

  constructor(
    readonly element: GardenPetElement,
    readonly site: Site,
    readonly shadow: ShadowRoot,
    readonly retained: Retained,
  ) {
    this.ready = new Promise<void>((resolve) => (this.#begin = resolve)).then(() => this.#start());
    // A site need not wait for it, and has been told already.
    this.ready.catch(() => undefined);
  }

  /** Harmless when repeated. */
  open(): void {
    this.#begin?.();
  }

  /** The session that carries on if the element is put back, with the calls that this one never got to. */
  close(): Stay {
    this.#starting?.leave();
    this.#life.abort();
    this.#next = new Stay(this.element, this.site, this.shadow, this.retained);
    this.#next.#calls = this.#calls;
    return this.#next;
  }

  /** Does it now, or else before the first picture. */
  later(call: Call): void {
    if (this.pet) call(this.pet);
    else this.#calls.push(call);
  }

  /** An attribute or the labels have changed. A pet that has yet to start will read them then. */
  changed(key: keyof Site): void {
    if (this.#starting) this.later((pet) => pet.changed(key));
  }

  /** Reads the file of labels that the attribute names now. A pet that has yet to start does so then. */
  async readLabels(): Promise<void> {
    const { site, signal, element } = this;
    const source = site.labels;
    if (!this.#relay) return;
    const labels = source ? await readLabelFile(source, element.getRootNode(), signal) : {};
    if (source !== site.labels || signal.aborted) return;
    this.fileLabels = labels;
    this.changed('labels');
  }

  knownGifts(names: string[]): string[] {
    const gifts: string[] = [];
    for (const name of names)
      this.#guard(() => gifts.push(...giftIds([name], this.#starting?.homeFile?.ids)));
    return gifts;
  }

  setOff(reactions: Reaction[], event?: Event): void {
    this.#relay?.setOff(reactions, event);
  }

  /** Unknown gifts throw at once, unless a home file is on its way. They are then reported when it has come. */
  changeGifts(command: 'unlock' | 'lock', given: readonly unknown[]): void {
    const home = this.pet?.homeFile;
    if (WITH_HOME && this.site.home && (!home || home.loading)) {
      const retry = (pet: PetEngine): void => {
        const { loading, ids } = pet.homeFile!;
        if (loading) void loading.then(() => this.signal.aborted || retry(pet));
        else this.#guard(() => pet.send(command, { gifts: giftIds(given, ids), source: 'script' }));
      };
      return this.later(retry);
    }
    const gifts = giftIds(given, home?.ids);
    this.later((pet) => pet.send(command, { gifts, source: 'script' }));
  }

  now(): PetEngine {
    if (this.pet) return this.pet;
    throw new GardenlingError('not-ready', 'The pet is not ready. Put it in the page and await pet.ready.');
  }

  emit(type: string, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(`pet-${type}`, { detail, bubbles: true, composed: true }));
  }

  /** For a failure that no caller is there to catch. */
  report(error: unknown): void {
    warn((error as Error).message);
    this.emit('error', error);
  }

  #guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.report(error);
    }
  }

  async #start(): Promise<void> {
    const { signal } = this;
    this.#relay = new Relay(
      this,
      () => this.pet?.guide,
      (call) => this.later((pet) => call(pet.guide)),
    );
    // Every pet gets the gifts, and the first speaks for the page.
    watchMarkup(signal, (reactions, event) =>
      this.setOff(
        this.element === firstPet ? reactions : reactions.map(({ gifts, once }) => ({ gifts, once })),
        event,
      ),
    );
    const labelsRead = this.readLabels();
    const core = await loadCore().catch((cause: unknown) => {
      const error = Object.assign(new GardenlingError('wasm-unavailable', whyNoCore()), { cause });
      if (!signal.aborted) this.report(error);
      this.#life.abort();
      throw error;
    });
    await whenParsed();
    // Each step has a task of its own, so that neither a slow phone nor many pets make a long one.
    await nextTask();
    if (!signal.aborted) {
      const pet = (this.#starting = new PetEngine(core, this));
      await Promise.all([pet.restore(), labelsRead]);
      await nextTask();
      while (this.#calls.length > 0 && !signal.aborted) {
        this.#guard(() => this.#calls.shift()?.(pet));
        await pet.files.loaded();
      }
    }
    // Removed meanwhile: whoever waits goes on waiting, until it is put back.
    if (signal.aborted) return this.#next?.ready;
    this.pet = this.#starting!;
    this.pet.begin();
  }
}
