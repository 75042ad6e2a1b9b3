// When a pet is saved, and when it takes what another tab has saved.
import type { World } from '../core/core';
import type { Output } from '../core/protocol';
import { listen } from '../base/dom';
import type { EngineHost } from '../engine/host';
import { isDeed, isWinning } from './deeds';
import { Saves } from './saves';
import type { EventQueue } from '../engine/events';

/** Milliseconds between saves while nothing else asks for one: what a crash can lose. */
const AUTOSAVE = 60_000;

export interface SavingHost {
  readonly world: World;
  readonly owner: EngineHost;
  readonly events: EventQueue;
  /** Time is passing, and the pet is in a hand or in the game, which another tab's save would cut short. */
  busy(): boolean;
  /** The moment that the world stands at. */
  moment(): number;
  /** The world has been replaced by one that stands at this moment; 0 is the present. */
  replaced(at: number): void;
  /** Something that was done in another tab has been done to the world. */
  amended(): void;
  /** Does something to the latest world, and shows the result. */
  act(action: () => void): void;
}

export class Saving {
  readonly saves: Saves;
  readonly #host: SavingHost;
  #opened = false;
  #due = false;
  #autosaveAt = performance.now() + AUTOSAVE;

  constructor(host: SavingHost) {
    this.#host = host;
    this.saves = new Saves(host.world, host.owner, {
      replaced: (at) => {
        // Of two windows side by side, the one in use saves first, so that its pet is not the one to jump.
        this.#autosaveAt = performance.now() + AUTOSAVE * (document.hasFocus() ? 0.5 : 1.5);
        host.replaced(at);
      },
      amended: () => host.amended(),
      outdated: () => this.soon(),
    });
  }

  open(): void {
    this.saves.open();
    this.#opened = true;
  }

  /** From now on it saves when the page is hidden or left, and hears of other tabs. */
  watchPage(): void {
    const { signal, store } = this.#host.owner;
    listen(document, 'visibilitychange', signal, () => document.hidden && this.now());
    // A hidden tab has saved already, and its older world must not replace the one being watched.
    listen(window, 'pagehide', signal, () => document.hidden || this.now());
    store.watch(signal, (key) => {
      if (this.saves.watches(key)) this.#host.act(() => this.saves.pullGifts());
    });
  }

  pull(): void {
    if (this.#opened) this.saves.pull(this.#host.busy());
  }

  /** Call with each command and its reply. */
  noteCommand(name: string, args: object, reply: unknown): void {
    if (!isDeed(name, args) || (reply as { ok?: boolean } | null)?.ok === false) return;
    this.saves.note(name, args);
    this.soon();
  }

  noteOutput({ records, saveDue }: Output): void {
    const won = records.some(isWinning);
    if (won) this.saves.note('win', {});
    if (won || saveDue) this.soon();
  }

  /** Call while time passes. */
  autosave(): void {
    if (performance.now() > this.#autosaveAt) this.soon();
  }

  soon(): void {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      if (this.#due && !this.#host.owner.signal.aborted) this.now();
    });
  }

  now(): void {
    if (!this.#opened) return;
    this.write();
    this.#host.events.flush();
  }

  /** Leaves `pet-save` for the caller to flush. */
  write(): void {
    this.pull();
    this.saves.push(this.#host.moment());
    this.#due = false;
    this.#autosaveAt = performance.now() + AUTOSAVE;
    this.#host.events.add('save', { text: this.saves.export() });
  }
}
