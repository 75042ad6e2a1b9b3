// One pet's keys in a store. Any call may throw, where storage is full or forbidden.
//
//   KEY            the save, with the header of header.ts
//   KEY/gift/ID    that gift's latest change, as `EPOCH:1` or `EPOCH:0`
//   KEY/damaged    a save that could not be read; any further one has a time after that name
//
// A reset or an import begins a new epoch, which voids whatever another tab still writes for the old one.
import type { Store } from './store';

export class PetKeys {
  constructor(
    readonly store: Store,
    readonly key: string,
  ) {}

  read(): string | null {
    return this.store.get(this.key);
  }

  write(text: string): void {
    this.store.set(this.key, text);
  }

  /** Moves a damaged save out of the way, beside any earlier one. */
  setAside(text: string): string {
    let key = `${this.key}/damaged`;
    if ((this.store.get(key) ?? text) !== text) key += `-${Date.now()}`;
    this.store.set(key, text);
    this.store.set(this.key, null);
    return key;
  }

  /** The oldest. */
  readSetAside(): string | null {
    return this.store.get(this.#oldestSetAside());
  }

  discardSetAside(): void {
    this.store.set(this.#oldestSetAside(), null);
  }

  readGifts(): { id: string; epoch: number; owned: boolean }[] {
    return this.#giftIds().flatMap((id) => {
      const [, epoch, owned] = /^(\d+):([01])$/.exec(this.store.get(this.#giftKey(id)) ?? '') ?? [];
      return epoch ? { id, epoch: +epoch, owned: owned === '1' } : [];
    });
  }

  writeGift(id: string, epoch: number, owned: boolean): void {
    this.store.set(this.#giftKey(id), `${epoch}:${+owned}`);
  }

  clearGifts(): void {
    for (const id of this.#giftIds()) this.store.set(this.#giftKey(id), null);
  }

  #keysFrom(prefix: string): string[] {
    return this.store.keys().filter((key) => key.startsWith(prefix));
  }

  #oldestSetAside(): string {
    const first = `${this.key}/damaged`;
    return this.#keysFrom(first).sort()[0] ?? first;
  }

  /** Those that have a key. Some may be another page's own. */
  #giftIds(): string[] {
    const prefix = this.#giftKey('');
    return this.#keysFrom(prefix).map((key) => key.slice(prefix.length));
  }

  #giftKey(id: string): string {
    return `${this.key}/gift/${id}`;
  }
}
