// The engine's host, from an element's coming into the document until its removal. It loads the engine, and holds
// calls until that is ready. This file is in the small front, so of the engine it may import only types.
import { GardenlingError } from '../../public/errors';
import type { Labels } from '../../public/options';
import { warn } from '../base/advice';
import { loadChunk } from '../base/chunks';
import { nextTask, whenLoaded, whenShown } from '../base/tasks';
import type { PetEngine } from '../engine/engine';
import type { Host, Retained } from '../engine/host';
import { localStore } from '../saves/local-store';
import type { Site } from '../settings/site';
import { giftIds } from '../base/arguments';

type Call = (engine: PetEngine) => void;

export class Connection implements Host {
  /** Null until it is ready. */
  engine: PetEngine | null = null;
  readonly ready: Promise<void>;
  readonly store = localStore;
  labels: Labels = {};
  reactions: Host['reactions'];
  readonly #life = new AbortController();
  readonly signal = this.#life.signal;
  #calls: Call[] = [];
  #starting: PetEngine | undefined;
  #next: Connection | undefined;
  #connected: (() => void) | undefined;

  constructor(
    readonly element: HTMLElement,
    readonly site: Site,
    readonly shadow: ShadowRoot,
    readonly retained: Retained,
  ) {
    this.ready = new Promise<void>((resolve) => (this.#connected = resolve))
      .then(() => this.#start())
      .catch((error: unknown) => {
        // Removed meanwhile: whoever waits goes on waiting, until it is put back.
        if (this.#next) return this.#next.ready;
        this.report(error);
        this.#life.abort(error);
        throw error;
      });
    // A site need not wait for it, and has been told already.
    this.ready.catch(() => undefined);
  }

  get storageKey(): string {
    return this.site.storage || `gardenling${this.element.id && `:${this.element.id}`}`;
  }

  /** Harmless when repeated. */
  open(): void {
    this.#connected?.();
  }

  /** Returns the one that carries on if the element is put back, with the calls that this one never got to. */
  close(): Connection {
    this.#starting?.leave();
    this.#life.abort(new GardenlingError('superseded', 'The pet was removed.'));
    const next = (this.#next = new Connection(this.element, this.site, this.shadow, this.retained));
    next.#calls = this.#calls;
    next.labels = this.labels;
    return next;
  }

  /** Does it now, or else before the first picture. */
  later(call: Call): void {
    if (this.engine) call(this.engine);
    else this.#calls.push(call);
  }

  now(): PetEngine {
    if (this.engine) return this.engine;
    throw new GardenlingError('not-ready', 'The pet is not ready. Put it in the page and await pet.ready.');
  }

  /** An attribute or the labels have changed. An engine that has yet to start will read them then. */
  changed(key: keyof Site): void {
    if (this.#starting) this.later((engine) => engine.host === this && engine.changed(key));
  }

  /** Unknown gifts throw at once, unless a home file is on its way. They are then reported when it has come. */
  changeGifts(command: 'unlock' | 'lock', given: readonly unknown[]): void {
    const home = this.engine?.homeFile;
    if (WITH_HOME && this.site.home && (!home || home.loading)) {
      const retry = (engine: PetEngine): void => {
        const { loading, ids } = engine.homeFile!;
        if (loading) void loading.then(() => engine.signal.aborted || retry(engine));
        else this.#guard(() => engine.send(command, { gifts: giftIds(given, ids), source: 'script' }));
      };
      return this.later(retry);
    }
    const gifts = giftIds(given, home?.ids);
    this.later((engine) => engine.send(command, { gifts, source: 'script' }));
  }

  emit(type: string, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(`pet-${type}`, { detail, bubbles: true, composed: true }));
  }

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
    await whenShown();
    await nextTask();
    signal.throwIfAborted();
    // Long before the engine, so that no click is missed.
    this.reactions = (await loadChunk(import('./page-markup'), signal)).obeyMarkup(this);
    await whenLoaded();
    // The site's own listeners for `load` come first, in a task that is not made longer by us.
    await nextTask();
    signal.throwIfAborted();
    const { createEngine } = await loadChunk(import('../engine/start'), signal);
    const engine = (this.#starting = await createEngine(this));
    await engine.restore();
    while (this.#calls.length > 0 && !signal.aborted) {
      this.#guard(() => this.#calls.shift()?.(engine));
      await engine.files.loaded();
    }
    signal.throwIfAborted();
    this.engine = engine;
    engine.begin();
  }
}
