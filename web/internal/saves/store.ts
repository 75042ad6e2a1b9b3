// One pet's keys in localStorage. Any call may throw, where storage is full or forbidden.
//
//   KEY            the save, with the header of header.ts
//   KEY/gift/ID    that gift's latest change, as `EPOCH:1` or `EPOCH:0`
//   KEY/damaged    a save that could not be read; any further one has a time after that name
//
// A reset or an import begins a new epoch, which voids whatever another tab still writes for the old one.

const keysFrom = (prefix: string) =>
  Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '').filter((key) =>
    key.startsWith(prefix),
  );

export class Store {
  constructor(readonly key: string) {}

  read(): string | null {
    return localStorage.getItem(this.key);
  }

  write(text: string): void {
    localStorage.setItem(this.key, text);
  }

  /** Moves a damaged save out of the way, beside any earlier one. */
  setAside(text: string): string {
    let key = `${this.key}/damaged`;
    if ((localStorage.getItem(key) ?? text) !== text) key += `-${Date.now()}`;
    localStorage.setItem(key, text);
    localStorage.removeItem(this.key);
    return key;
  }

  /** The oldest. */
  readSetAside(): string | null {
    return localStorage.getItem(this.#oldestSetAside());
  }

  discardSetAside(): void {
    localStorage.removeItem(this.#oldestSetAside());
  }

  readGifts(): { id: string; epoch: number; owned: boolean }[] {
    return this.#giftIds().flatMap((id) => {
      const [, epoch, owned] = /^(\d+):([01])$/.exec(localStorage.getItem(this.#giftKey(id)) ?? '') ?? [];
      return epoch ? { id, epoch: +epoch, owned: owned === '1' } : [];
    });
  }

  writeGift(id: string, epoch: number, owned: boolean): void {
    localStorage.setItem(this.#giftKey(id), `${epoch}:${+owned}`);
  }

  clearGifts(): void {
    for (const id of this.#giftIds()) localStorage.removeItem(this.#giftKey(id));
  }

  #oldestSetAside(): string {
    const first = `${this.key}/damaged`;
    return keysFrom(first).sort()[0] ?? first;
  }

  /** Those that have a key. Some may be another page's own. */
  #giftIds(): string[] {
    const prefix = this.#giftKey('');
    return keysFrom(prefix).map((key) => key.slice(prefix.length));
  }

  #giftKey(id: string): string {
    return `${this.key}/gift/${id}`;
  }
}
