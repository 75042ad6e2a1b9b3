// Saves a pet, and keeps it in step with the same pet in other tabs. It needs no DOM; saving.ts says when to call it.
import { type ErrorCode, GardenlingError } from '../../public/errors';
import type { World } from '../core/core';
import type { Change, Outcome, WorldRecord } from '../core/protocol';
import { hasTrait } from '../core/traits';
import { type Choices, cleanChoices, withChoices } from '../settings/choices';
import { GiftKeys } from './gift-keys';
import { forCore, type Header, headerOf } from './header';
import { EMPTY_LOG, forSave, withChange } from './log';
import { canRepeat, type Merge, merge, type Stamp } from './merge';
import type { PetKeys } from './pet-keys';
import { type SaveHost, Slot } from './slot';
import { UndoList, wasDeletion } from './undo';

export interface SaveListener {
  /** The world has been replaced by one that stands at this moment; 0 is the present. */
  replaced(at: number): void;
  /** Something that was done in another tab has been done to this world too. */
  amended(): void;
  /** What is stored is behind this tab. Push soon. */
  outdated(): void;
}

const NEVER_SAVED: Stamp = { epoch: 0, revision: 0, log: EMPTY_LOG };

/** Whether a record tells of something that the visitor has won by hand, and which no command can repeat. */
const isWinning = ({ type, action }: WorldRecord) =>
  (type === 'fair' && (action === 'finish' || action === 'abandon')) ||
  (type === 'bird' && action === 'feather') ||
  (WITH_HOME && type === 'sight' && action === 'discover') ||
  (type === 'play' && action === 'pull');

export class Saves {
  choices: Partial<Choices> = {};
  readonly undoList: UndoList;
  readonly #world: World;
  readonly #host: SaveHost;
  readonly #listener: SaveListener;
  readonly #version: number;
  readonly #gifts: GiftKeys;
  readonly #slot: Slot;
  readonly #tab = Math.floor(Math.random() * 2 ** 32);
  /** The key under which this pet was last saved; empty if it never was. */
  #key = '';
  #stamp = NEVER_SAVED;
  #unknown: Header['unknown'] | undefined;
  /** The stored text as this tab last read or wrote it. */
  #known: string | null = null;
  #opened = false;

  constructor(world: World, host: SaveHost, listener: SaveListener) {
    this.#world = world;
    this.#host = host;
    this.#listener = listener;
    this.#version = world.send('save', {}).version;
    this.#gifts = new GiftKeys(world);
    this.#slot = new Slot(host);
    this.undoList = new UndoList(this.#slot.use);
  }

  /** False while the pet runs unsaved. */
  get stored(): boolean {
    return this.#slot.working;
  }

  /** Loads what there is to go on from. */
  open(): void {
    const { save } = this.#host.retained;
    // What the graph has counted so far, it counted for a pet that a save may replace.
    this.#world.takeChanges();
    if (save) {
      this.#key = save.key;
      this.#take(save.text);
    }
    this.#takeKey();
    this.#opened = true;
  }

  watches(key: string): boolean {
    return key === this.#key || key.startsWith(`${this.#key}/gift/`);
  }

  /** Call with each command and its reply. */
  noteCommand(command: Change, reply: unknown): void {
    if (hasTrait(command, 'lasts') && (reply as Outcome | null)?.ok !== false) this.#note(command);
  }

  noteRecords(records: WorldRecord[]): void {
    if (records.some(isWinning)) this.#note({ name: 'win', args: {} });
  }

  choose(changes: Partial<Choices>): void {
    this.choices = withChoices(this.choices, changes);
    // As they were cleaned, since the log is stored too. An empty name takes the choice back.
    this.#note({ name: 'choose', args: { ...changes, ...cleanChoices(changes) } });
  }

  /** Whether another tab has written over something that this one has. It changes nothing. */
  isOverwritten(): boolean {
    const text = this.#slot.use((keys) => this.#news(keys));
    return !!text && !!this.#mergeWith(text, false)?.write;
  }

  /** Brings in what other tabs have stored, or what a new key holds. `busy` is for `merge`. */
  pull(busy = false): void {
    for (const change of this.#world.takeChanges()) this.#note(change);
    if (this.#slot.moved) return this.#takeKey();
    this.#slot.use((keys) => {
      const text = this.#news(keys);
      if (text === null) return;
      this.#known = text;
      this.#gifts.write(keys, this.#stamp.epoch);
      try {
        this.#reconcile(text, busy);
      } catch (error) {
        if (!(error instanceof GardenlingError)) throw error;
        this.#refuse(keys, text, error);
      }
      this.pullGifts();
    });
  }

  pullGifts(): void {
    this.#slot.use((keys) => this.#gifts.read(keys, this.#stamp.epoch));
  }

  /** Stores the world if it can, and gives it as `export` does. Pull first. */
  push(at: number): string {
    const exported = this.export();
    const { epoch, revision, log } = (this.#stamp = { ...this.#stamp, revision: this.#stamp.revision + 1 });
    const header = JSON.stringify({ epoch, revision, at, log: forSave(log) });
    // Both are objects, so they join without a second pass over the world.
    const text = `${exported.slice(0, -1)},${header.slice(1)}`;
    this.#host.retained.save = { text, key: this.#key };
    this.#slot.use((keys) => {
      this.#gifts.write(keys, epoch);
      keys.write(text);
      this.#known = text;
      this.#slot.working = true;
    });
    return exported;
  }

  export(): string {
    const choices = { ...this.#unknown?.choices, ...this.choices };
    return JSON.stringify({ ...this.#world.send('save', {}), choices, ...this.#unknown?.keys });
  }

  /**
   * Throws `damaged-save` or `newer-save`, and then nothing has changed. A pet that is `unseen` and was never saved is
   * no loss to anyone.
   */
  import(text: string, unseen = false): void {
    this.#replace(() => this.#load(text), unseen && !this.#known);
  }

  reset(seed: number): void {
    this.#replace(() => {
      this.#world.send('reset', { seed });
      this.choices = {};
      this.#unknown = undefined;
    });
  }

  /** The oldest save that was set aside as damaged. */
  setAside(): string | null {
    return this.#slot.use((keys) => keys.readSetAside()) ?? null;
  }

  /** Imports what can be read of that save. The gifts that have come since are kept. */
  restoreSetAside(): void {
    const gifts = this.#gifts.kept();
    this.#replace(() => {
      this.#load(this.setAside() ?? '', { salvage: true });
      this.#gifts.give(gifts);
    });
  }

  discardSetAside(): void {
    const text = this.setAside();
    if (text === null) return;
    this.undoList.keep(text, true);
    this.#slot.use((keys) => keys.discardSetAside());
  }

  /** Brings back one of the list's saves, and throws as `import` does. The pet that it replaces joins the list. */
  undo(id: string): void {
    const text = this.undoList.read(id);
    if (!wasDeletion(id)) this.import(text);
    else if (!this.#slot.use((keys) => keys.setAside(text))) return;
    this.undoList.drop(id);
  }

  #note(change: Change): void {
    this.#stamp = { ...this.#stamp, log: withChange(this.#stamp.log, this.#tab, change) };
    this.#listener.outdated();
  }

  #news(keys: PetKeys): string | null {
    const text = keys.read();
    return text === this.#known ? null : text;
  }

  /** Goes over to the key that the host asks for. A pet that is saved there wins over this one. */
  #takeKey(): void {
    const slot = this.#slot;
    if (!slot.open()) return;
    // What was done before saving was turned on is the same visitor's, and is done to the stored pet too.
    const unsaved = this.#key ? [] : this.#stamp.log.entries.filter(canRepeat);
    const gifts = this.#key ? [] : this.#gifts.kept();
    if (slot.key !== this.#key) {
      this.#key = slot.key!;
      this.#stamp = NEVER_SAVED;
      this.#known = null;
      this.#gifts.accept();
    }
    slot.use((keys) => {
      if (keys.read() !== null) return;
      // A site that removes the save means its gifts and its earlier pets too.
      keys.clearGifts();
      for (const id of keys.undoIds()) keys.writeUndo(id, null);
      this.#gifts.forget();
    });
    this.undoList.prune();
    this.pull();
    const tookStored = this.#stamp.revision > 0;
    if (tookStored && unsaved.length + gifts.length > 0) {
      for (const change of unsaved) if (this.#repeat(change)) this.#note(change);
      this.#gifts.give(gifts);
      this.#listener.amended();
    }
    if (this.#opened) this.#listener.outdated();
  }

  /** Undefined for a text that no tab of this version wrote: the site put it there, or it is no save. */
  #mergeWith(text: string, busy: boolean): Merge | undefined {
    const { version, stamp } = headerOf(text);
    return version <= this.#version && stamp.revision > 0 ? merge(this.#stamp, stamp, busy) : undefined;
  }

  /** Goes on from this tab's world or the stored one, with the changes of both. */
  #reconcile(text: string, busy: boolean): void {
    const merged = this.#mergeWith(text, busy);
    if (!merged) return this.#takeStored(text);
    const { own, stored, write } = merged;
    const refused = own?.redo.filter((entry) => !this.#repeat(entry)).length;
    const way = own && !(refused && stored) ? own : stored;
    if (way && way === stored) {
      this.#takeStored(text);
      for (const entry of way.redo) this.#repeat(entry);
    }
    this.#stamp = way?.stamp ?? this.#stamp;
    if (way?.redo.length) this.#listener.amended();
    if (write) this.#listener.outdated();
  }

  /** False if this world refuses it. */
  #repeat(change: Change): boolean {
    if (change.name !== 'choose') return (this.#world.repeat(change) as Outcome | null)?.ok !== false;
    this.choices = withChoices(this.choices, change.args);
    return true;
  }

  /** Puts another pet in this one's place, in every tab. */
  #replace(replace: () => void, noLoss = false): void {
    const old = this.export();
    replace();
    if (!noLoss) this.undoList.keep(old);
    this.#stamp = { ...this.#stamp, epoch: Math.max(Date.now(), this.#stamp.epoch + 1), log: EMPTY_LOG };
    this.#gifts.accept();
    this.#slot.use((keys) => keys.clearGifts());
    this.#listener.replaced(0);
  }

  #load(text: string, options?: { salvage?: boolean; otherFile?: 'wait' | 'keep-pet' }): Header {
    const outcome = this.#world.send('load', { text: forCore(text), ...options });
    if (!outcome.ok) throw new GardenlingError(outcome.reason as ErrorCode, outcome.message);
    const header = headerOf(text);
    this.choices = header.choices;
    this.#unknown = header.unknown;
    this.#gifts.accept();
    return header;
  }

  #take(text: string): void {
    const { stamp, at } = this.#load(text, { otherFile: this.#opened ? 'keep-pet' : 'wait' });
    this.#stamp = stamp;
    this.#listener.replaced(at);
    // The tab that saved it counts whatever its graph was about to.
    if (this.#opened) this.#world.takeChanges();
  }

  #takeStored(text: string): void {
    this.#take(text);
    // A round of the game belongs to the tab that began it.
    if (WITH_HOME && this.#world.send('details', {}).game.playing)
      this.#world.repeat({ name: 'fair', args: { action: 'quit' } });
  }

  #refuse(keys: PetKeys, text: string, { code, message }: GardenlingError): void {
    const slot = this.#slot;
    const key = code === 'damaged-save' && slot.use(() => keys.setAside(text));
    // Unless the text can be kept somewhere, it stays where it is and is never written over.
    if (!key) {
      if (code === 'newer-save') slot.report(code, `${message} Until then the pet runs unsaved.`);
      return slot.close();
    }
    slot.report(code, `${message} It is kept under the key "${key}", and the panel offers it.`);
    // The gifts have keys of their own, and so survive.
    const epoch = Math.max(this.#stamp.epoch, ...keys.readGifts().map(({ epoch }) => epoch));
    this.#stamp = { ...this.#stamp, epoch };
    this.#listener.outdated();
  }
}
