// The key under which a pet is saved just now, and whether it can be. Every use of the store goes through here.
import { type ErrorCode, GardenlingError } from '../../public/errors';
import type { Host } from '../engine/host';
import { PetKeys } from './pet-keys';

export type SaveHost = Pick<Host, 'store' | 'storageKey' | 'retained' | 'signal' | 'report'>;

/** The slots of all pets on this page. */
const slots = new Set<Slot>();

export class Slot {
  /** False while the pet runs unsaved. */
  working = false;
  /** The key that the host asked for when it was last opened. */
  key: string | undefined;
  readonly #host: SaveHost;
  #keys: PetKeys | undefined;
  #complained = false;

  constructor(host: SaveHost) {
    this.#host = host;
    host.signal.addEventListener('abort', () => slots.delete(this));
  }

  /** The host now asks for another key. */
  get moved(): boolean {
    return this.key !== this.#host.storageKey;
  }

  /** Takes the key that the host asks for. False if the pet is to run unsaved. */
  open(): boolean {
    const { store, storageKey: key } = this.#host;
    this.close();
    this.key = key;
    slots.delete(this);
    if (key === 'none') return false;
    if ([...slots].some((other) => other.#host.store === store && other.key === key && !other.moved)) {
      const remedy = 'Give it an id, or storage="none".';
      this.report('storage-in-use', `Another pet is saved as "${key}", so this one runs unsaved. ${remedy}`);
      return false;
    }
    slots.add(this);
    this.#keys = new PetKeys(store, key);
    return (this.working = true);
  }

  close(): void {
    this.#keys = undefined;
    this.working = false;
  }

  /** Gives undefined if there is no store to use, or it fails. */
  readonly use = <Result>(action: (keys: PetKeys) => Result): Result | undefined => {
    try {
      // Nothing may be written under a key that the site has taken back.
      return this.#keys && !this.moved ? action(this.#keys) : undefined;
    } catch {
      this.working = false;
      if (!this.#complained)
        this.report('storage-unavailable', 'Storage is full or forbidden, so the pet runs unsaved.');
      this.#complained = true;
      return undefined;
    }
  };

  report(code: ErrorCode, message: string): void {
    // The site's listeners must not run in the middle of a save.
    queueMicrotask(() => this.#host.report(new GardenlingError(code, message)));
  }
}
