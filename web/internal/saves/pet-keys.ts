// One pet's keys in a store. Any call may throw, where storage is full or forbidden.
//
//   KEY            the save, with the header of header.ts
//   KEY/gift/ID    that gift's latest change, as `EPOCH:1` or `EPOCH:0`
//   KEY/damaged    a save that could not be read; any further one has a time after that name
//   KEY/undo/ID    a save that was replaced or deleted
//
// A reset or an import begins a new epoch, which voids whatever another tab still writes for the old one.
import type { Store } from './store';

const GIFT = '/gift/';
const DAMAGED = '/damaged';
const UNDO = '/undo/';

export class PetKeys {
  readonly #store: Store;
  readonly #key: string;

  constructor(store: Store, key: string) {
    this.#store = store;
    this.#key = key;
  }

  read(suffix = ''): string | null {
    return this.#store.get(this.#key + suffix);
  }

  write(text: string | null, suffix = ''): void {
    this.#store.set(this.#key + suffix, text);
  }

  /** Keeps a damaged save beside any earlier one, and gives its key. */
  setAside(text: string): string {
    let suffix = DAMAGED;
    for (let time = Date.now(); (this.read(suffix) ?? text) !== text; time++) suffix = `${DAMAGED}-${time}`;
    this.write(text, suffix);
    return this.#key + suffix;
  }

  /** The oldest. */
  readSetAside(): string | null {
    return this.read(this.#oldestSetAside());
  }

  discardSetAside(): void {
    this.write(null, this.#oldestSetAside());
  }

  undoIds(): string[] {
    return this.#idsAfter(UNDO);
  }

  readUndo(id: string): string | null {
    return this.read(UNDO + id);
  }

  writeUndo(id: string, text: string | null): void {
    this.write(text, UNDO + id);
  }

  /** Some may be another page's own. */
  readGifts(): { id: string; epoch: number; owned: boolean }[] {
    return this.#idsAfter(GIFT).flatMap((id) => {
      const [, epoch, owned] = /^(\d+):([01])$/.exec(this.read(GIFT + id) ?? '') ?? [];
      return epoch ? { id, epoch: +epoch, owned: owned === '1' } : [];
    });
  }

  writeGift(id: string, epoch: number, owned: boolean): void {
    this.write(`${epoch}:${+owned}`, GIFT + id);
  }

  clearGifts(): void {
    for (const id of this.#idsAfter(GIFT)) this.write(null, GIFT + id);
  }

  #oldestSetAside(): string {
    return DAMAGED + (this.#idsAfter(DAMAGED).sort()[0] ?? '');
  }

  #idsAfter(suffix: string): string[] {
    const prefix = this.#key + suffix;
    return this.#store.keys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  }
}
