// Saves a pet, and keeps it in step with the same pet in other tabs. The keys are in store.ts.
import { type ErrorCode, GardenlingError } from '../../public/errors';
import type { Choices } from '../choices';
import type { World } from '../core/core';
import type { Owner } from '../owner';
import { type Header, headerOf } from './header';
import { Store } from './store';

export interface SaveListener {
  /** The world has been replaced by one that stands at this moment; 0 is the present. */
  replaced(at: number): void;
  /** What is stored is behind this tab. */
  outdated(): void;
}

const keysInUse = new Set<string>();

export class Saves {
  choices: Partial<Choices> = {};
  /** False while the pet runs unsaved. */
  stored = false;
  readonly #world: World;
  readonly #owner: Owner;
  readonly #listener: SaveListener;
  readonly #version: number;
  #key = '';
  #store: Store | undefined;
  #epoch = 0;
  #revision = 0;
  /** The stored text as this tab last read or wrote it. */
  #known: string | null = null;
  /** The kept gifts, as of the last change that has a key. */
  #knownGifts: string[] = [];
  #complained = false;

  constructor(world: World, owner: Owner, listener: SaveListener) {
    this.#world = world;
    this.#owner = owner;
    this.#listener = listener;
    this.#version = world.send('save', {}).version;
  }

  /** Loads what there is to go on from. */
  open(): void {
    const { element, retained, signal } = this.#owner;
    const key = element.storage;
    if (keysInUse.has(key)) {
      const remedy = 'Give it an id, or storage="none".';
      this.#report('storage-in-use', `Another pet is saved as "${key}", so this one runs unsaved. ${remedy}`);
    } else if (key !== 'none') {
      keysInUse.add(key);
      signal.addEventListener('abort', () => keysInUse.delete(key));
      this.#store = new Store((this.#key = key));
      this.stored = true;
    }
    if (retained.save) this.#take(retained.save.text);
    if (retained.save?.key !== key) this.#epoch = this.#revision = 0;
    // A site that removes the save means its gifts too.
    this.#try((store) => store.read() ?? store.clearGifts());
    this.pull();
  }

  watches(key: string | null): boolean {
    return key === this.#key || !!key?.startsWith(`${this.#key}/gift/`);
  }

  /** Takes a later save from another tab, if there is one. A busy pet gives way only to a reset or an import. */
  pull(busy = false): void {
    this.#try((store) => {
      const text = store.read();
      if (text === null || text === this.#known) return;
      this.#known = text;
      this.#writeGifts(store);
      const { version, epoch, revision } = headerOf(text);
      const familiar = version === this.#version && revision > 0;
      if (familiar && (epoch - this.#epoch || revision - this.#revision) < 0) {
        this.#listener.outdated();
      } else if (familiar && busy && epoch === this.#epoch) {
        this.#revision = revision;
      } else {
        try {
          this.#take(text);
        } catch (error) {
          this.#refuse(store, text, error as GardenlingError);
        }
      }
      this.pullGifts();
    });
  }

  /** Applies each gift's latest change, whichever tab made it. */
  pullGifts(): void {
    this.#try((store) => {
      this.#writeGifts(store);
      const changes = store.readGifts().filter(({ epoch }) => epoch === this.#epoch);
      const those = (wanted: boolean) => changes.filter(({ owned }) => owned === wanted).map(({ id }) => id);
      if (changes.length === 0) return;
      this.#world.send('unlock', { gifts: those(true), source: 'script', quiet: true });
      this.#world.send('lock', { gifts: those(false), quiet: true });
      this.#knownGifts = this.#kept();
    });
  }

  /** Stores the world, if it can. Pull first. */
  push(at: number): void {
    const text = this.export({ epoch: this.#epoch, revision: ++this.#revision, at });
    this.#owner.retained.save = { text, key: this.#key };
    this.#try((store) => {
      this.#writeGifts(store);
      store.write(text);
      this.#known = text;
      this.stored = true;
    });
  }

  export(header?: Partial<Header>): string {
    return JSON.stringify({ ...this.#world.send('save', {}), choices: this.choices, ...header });
  }

  /** Throws `damaged-save` or `newer-save`, and then nothing has changed. */
  import(text: string): void {
    this.#load(text);
    this.#beginEpoch();
  }

  reset(seed: number): void {
    this.#world.send('reset', { seed });
    this.choices = {};
    this.#beginEpoch();
  }

  #beginEpoch(): void {
    this.#epoch = Math.max(Date.now(), this.#epoch + 1);
    this.#knownGifts = this.#kept();
    this.#try((store) => store.clearGifts());
    this.#listener.replaced(0);
  }

  #load(text: string): Header {
    const outcome = this.#world.send('load', { text });
    if (!outcome.ok) throw new GardenlingError(outcome.reason as ErrorCode, outcome.message);
    const header = headerOf(text);
    this.choices = header.choices;
    this.#knownGifts = this.#kept();
    return header;
  }

  #take(text: string): void {
    const { epoch, revision, at } = this.#load(text);
    this.#epoch = epoch;
    this.#revision = revision;
    this.#listener.replaced(at);
  }

  #refuse(store: Store, text: string, { code, message }: GardenlingError): void {
    // Unless the text can be kept somewhere, it stays where it is and is never written over.
    this.#store = undefined;
    this.stored = false;
    if (code === 'newer-save') return this.#report(code, `${message} Until then the pet runs unsaved.`);
    this.#report(code, `${message} It is kept in localStorage as "${store.setAside(text)}".`);
    this.#store = store;
    this.stored = true;
    // The gifts have keys of their own, and so survive.
    this.#epoch = Math.max(this.#epoch, ...store.readGifts().map(({ epoch }) => epoch));
    this.#listener.outdated();
  }

  #kept(): string[] {
    return this.#world.send('gifts', {}).kept;
  }

  #writeGifts(store: Store): void {
    const [before, now] = [this.#knownGifts, this.#kept()];
    for (const id of now) if (!before.includes(id)) store.writeGift(id, this.#epoch, true);
    for (const id of before) if (!now.includes(id)) store.writeGift(id, this.#epoch, false);
    this.#knownGifts = now;
  }

  #try(action: (store: Store) => unknown): void {
    try {
      if (this.#store) action(this.#store);
    } catch {
      this.stored = false;
      if (this.#complained) return;
      this.#complained = true;
      this.#report('storage-unavailable', 'localStorage is full or forbidden, so the pet runs unsaved.');
    }
  }

  #report(code: ErrorCode, message: string): void {
    // The site's listeners must not run in the middle of a save.
    queueMicrotask(() => this.#owner.report(new GardenlingError(code, message)));
  }
}
