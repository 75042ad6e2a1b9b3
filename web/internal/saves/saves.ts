// Saves a pet, and keeps it in step with the same pet in other tabs. The keys are in pet-keys.ts.
import { type ErrorCode, GardenlingError } from '../../public/errors';
import { type Choices, cleanChoices } from '../settings/choices';
import type { World } from '../core/core';
import type { Outcome } from '../core/protocol';
import type { Host } from '../engine/host';
import { type Deed, missingFrom, REMEMBERED, withDeed } from './deeds';
import { hasTrait } from '../core/traits';
import { GiftKeys } from './gift-keys';
import { type Header, headerOf } from './header';
import { PetKeys } from './pet-keys';

export interface SaveListener {
  /** The world has been replaced by one that stands at this moment; 0 is the present. */
  replaced(at: number): void;
  /** Something that was done in another tab has been done to this world too. */
  amended(): void;
  /** What is stored is behind this tab. */
  outdated(): void;
}

const keysInUse = new Set<string>();

export class Saves {
  choices: Partial<Choices> = {};
  /** False while the pet runs unsaved. */
  stored = false;
  readonly #world: World;
  readonly #host: Host;
  readonly #listener: SaveListener;
  readonly #version: number;
  readonly #gifts: GiftKeys;
  #key = '';
  #store: PetKeys | undefined;
  #epoch = 0;
  #revision = 0;
  #deeds: Deed[] = [];
  #unknown: Header['unknown'] | undefined;
  /** The stored text as this tab last read or wrote it. */
  #known: string | null = null;
  #complained = false;

  constructor(world: World, host: Host, listener: SaveListener) {
    this.#world = world;
    this.#host = host;
    this.#listener = listener;
    this.#version = world.send('save', {}).version;
    this.#gifts = new GiftKeys(world);
  }

  /** Loads what there is to go on from. */
  open(): void {
    const { storageKey: key, retained, signal } = this.#host;
    if (keysInUse.has(key)) {
      const remedy = 'Give it an id, or storage="none".';
      this.#report('storage-in-use', `Another pet is saved as "${key}", so this one runs unsaved. ${remedy}`);
    } else if (key !== 'none') {
      keysInUse.add(key);
      signal.addEventListener('abort', () => keysInUse.delete(key));
      this.#store = new PetKeys(this.#host.store, (this.#key = key));
      this.stored = true;
    }
    if (retained.save) this.#take(retained.save.text);
    if (retained.save?.key !== key) {
      this.#epoch = this.#revision = 0;
      this.#deeds = [];
    }
    // A site that removes the save means its gifts too.
    this.#try((store) => store.read() ?? store.clearGifts());
    this.pull();
  }

  watches(key: string | null): boolean {
    return key === this.#key || !!key?.startsWith(`${this.#key}/gift/`);
  }

  /** Notes something that has just been done and must not be lost. Push soon afterwards. */
  note(name: string, args: object): void {
    this.#deeds = withDeed(this.#deeds, { id: Math.floor(Math.random() * 2 ** 48), name, args });
  }

  choose(changes: Partial<Choices>): void {
    this.choices = cleanChoices({ ...this.choices, ...changes });
    // As they were cleaned, since a deed is stored too. An empty name takes the choice back.
    this.note('choose', { ...changes, ...cleanChoices(changes) });
  }

  /**
   * Brings in what other tabs have stored. A pet that is `busy`, in a hand or a game, keeps its own world as long as
   * it can repeat there whatever was done elsewhere.
   */
  pull(busy = false): void {
    this.#try((store) => {
      const text = store.read();
      if (text === null || text === this.#known) return;
      this.#known = text;
      this.#gifts.write(store, this.#epoch);
      try {
        this.#reconcile(text, busy);
      } catch (error) {
        if (!(error instanceof GardenlingError)) throw error;
        this.#refuse(store, text, error);
      }
      this.pullGifts();
    });
  }

  pullGifts(): void {
    this.#try((store) => this.#gifts.read(store, this.#epoch));
  }

  /** Stores the world, if it can. Pull first. */
  push(at: number): void {
    const text = this.export({ epoch: this.#epoch, revision: ++this.#revision, at, deeds: this.#deeds });
    this.#host.retained.save = { text, key: this.#key };
    this.#try((store) => {
      this.#gifts.write(store, this.#epoch);
      store.write(text);
      this.#known = text;
      this.stored = true;
    });
  }

  export(header?: Partial<Header>): string {
    const choices = { ...this.#unknown?.choices, ...this.choices };
    return JSON.stringify({ ...this.#world.send('save', {}), choices, ...this.#unknown?.keys, ...header });
  }

  /** Throws `damaged-save` or `newer-save`, and then nothing has changed. */
  import(text: string): void {
    this.#load(text);
    this.#beginEpoch();
  }

  reset(seed: number): void {
    this.#world.send('reset', { seed });
    this.choices = {};
    this.#unknown = undefined;
    this.#beginEpoch();
  }

  /** The oldest save that was set aside as damaged. */
  setAside(): string | null {
    return this.#try((store) => store.readSetAside()) ?? null;
  }

  /** Imports what can be read of that save. The gifts that have come since are kept. */
  restoreSetAside(): void {
    const gifts = this.#gifts.kept();
    this.#load(this.setAside() ?? '', true);
    this.#world.send('unlock', { gifts, source: 'script', quiet: true });
    this.#beginEpoch();
  }

  discardSetAside(): void {
    this.#try((store) => store.discardSetAside());
  }

  /** Goes on from this tab's world or the stored one, with the deeds of both. */
  #reconcile(text: string, busy: boolean): void {
    const { version, epoch, revision, deeds } = headerOf(text);
    // A text with no revision was put there by the site, or is no save.
    const fromATab = version <= this.#version && revision > 0;
    if (fromATab && epoch < this.#epoch) return this.#listener.outdated();
    if (!fromATab || epoch > this.#epoch) return this.#takeStored(text);

    const ours = missingFrom(deeds, this.#deeds);
    const theirs = missingFrom(this.#deeds, deeds);
    const latest = Math.max(revision, this.#revision);
    const isBehind = revision < this.#revision || (revision === this.#revision && ours.length > 0);
    const keepsOwn =
      (busy || isBehind) && theirs.length < REMEMBERED && theirs.every((deed) => this.#repeat(deed));
    if (!keepsOwn) {
      this.#takeStored(text);
      for (const deed of ours) this.#repeat(deed);
    }
    this.#revision = latest;
    if ((keepsOwn ? theirs : ours).length > 0) this.#listener.amended();
    if (isBehind || ours.length > 0) this.#listener.outdated();
  }

  /** False if it cannot be done to this world. */
  #repeat(deed: Deed): boolean {
    const { name, args } = deed;
    if (name === 'choose') this.choices = cleanChoices({ ...this.choices, ...args });
    else if (!hasTrait(deed, 'repeats') || !(this.#sendQuietly(name, args)?.ok ?? true)) return false;
    this.#deeds = withDeed(this.#deeds, deed);
    return true;
  }

  /** The tab in which it first happened has told of it already. */
  #sendQuietly(name: string, args: object): Outcome | null {
    const outcome = this.#world.send(name as 'adopt', args as never);
    this.#world.output();
    return outcome;
  }

  #beginEpoch(): void {
    this.#epoch = Math.max(Date.now(), this.#epoch + 1);
    this.#deeds = [];
    this.#gifts.accept();
    this.#try((store) => store.clearGifts());
    this.#listener.replaced(0);
  }

  #load(text: string, salvage = false): Header {
    const outcome = this.#world.send('load', { text, salvage });
    if (!outcome.ok) throw new GardenlingError(outcome.reason as ErrorCode, outcome.message);
    const header = headerOf(text);
    this.choices = header.choices;
    this.#unknown = header.unknown;
    this.#gifts.accept();
    return header;
  }

  #take(text: string): void {
    const { epoch, revision, at, deeds } = this.#load(text);
    this.#epoch = epoch;
    this.#revision = revision;
    this.#deeds = deeds;
    this.#listener.replaced(at);
  }

  #takeStored(text: string): void {
    this.#take(text);
    // A round of the game belongs to the tab that began it.
    if (WITH_HOME && this.#world.send('details', {}).game.playing)
      this.#sendQuietly('fair', { action: 'quit' });
  }

  #refuse(store: PetKeys, text: string, { code, message }: GardenlingError): void {
    // Unless the text can be kept somewhere, it stays where it is and is never written over.
    this.#store = undefined;
    this.stored = false;
    if (code === 'newer-save') return this.#report(code, `${message} Until then the pet runs unsaved.`);
    const key = store.setAside(text);
    this.#report(code, `${message} It is kept under the key "${key}", and the panel offers it.`);
    this.#store = store;
    this.stored = true;
    // The gifts have keys of their own, and so survive.
    this.#epoch = Math.max(this.#epoch, ...store.readGifts().map(({ epoch }) => epoch));
    this.#listener.outdated();
  }

  #try<Result>(action: (store: PetKeys) => Result): Result | undefined {
    try {
      return this.#store && action(this.#store);
    } catch {
      this.stored = false;
      if (!this.#complained)
        this.#report('storage-unavailable', 'Storage is full or forbidden, so the pet runs unsaved.');
      this.#complained = true;
      return undefined;
    }
  }

  #report(code: ErrorCode, message: string): void {
    // The site's listeners must not run in the middle of a save.
    queueMicrotask(() => this.#host.report(new GardenlingError(code, message)));
  }
}
