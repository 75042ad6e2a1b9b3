// When a pet is saved, and when it takes what another tab has saved.
import type { Change, Output } from '../core/protocol';
import { listen } from '../base/dom';
import type { Engine } from '../engine/contract';
import type { Timekeeper } from '../engine/timekeeper';
import type { Stage } from '../view/stage';
import { seedOf } from '../engine/settings';
import { Saves } from './saves';
import type { EventQueue } from '../engine/events';

/** Milliseconds between saves while nothing else asks for one: what a crash can lose. */
const AUTOSAVE = 60_000;

export class Saving {
  readonly saves: Saves;
  readonly #engine: Engine;
  readonly #stage: Stage;
  readonly #events: EventQueue;
  #opened = false;
  #due = false;
  /** Another tab has changed a key since the last pull. */
  #stale = false;
  #autosaveAt = performance.now() + AUTOSAVE;

  constructor(engine: Engine, stage: Stage, time: Timekeeper, events: EventQueue) {
    this.#stage = stage;
    this.#events = events;
    this.#engine = engine;
    this.saves = new Saves(engine.world, engine.host, {
      replaced: (at) => {
        // Of two windows side by side, the one in use saves first, so that its pet is not the one to jump.
        this.#autosaveAt = performance.now() + AUTOSAVE * (document.hasFocus() ? 0.5 : 1.5);
        time.restartAt(at);
        stage.handle.hold(false);
        engine.configure();
      },
      amended: () => engine.configure(),
      outdated: () => this.soon(),
    });
  }

  open(): void {
    this.saves.open();
    this.#opened = true;
  }

  /** From now on it saves when the page is hidden or left, and hears of other tabs. */
  watchPage(): void {
    const { signal } = this.#engine;
    listen(document, 'visibilitychange', signal, () => (document.hidden ? this.now() : this.refresh()));
    // A hidden tab has saved already, and its older world must not replace the one being watched.
    listen(window, 'pagehide', signal, () => document.hidden || this.now());
    this.#engine.host.store.watch(signal, (key) => {
      if (!this.saves.watches(key)) return;
      this.#stale = true;
      // A hidden tab does no work for the others, unless one of them has lost something of its own.
      if (!document.hidden || this.saves.isOverwritten()) this.refresh();
    });
  }

  /** Call before the world is read. */
  refresh(): void {
    // Every action begins with a pull.
    if (this.#stale && !this.#engine.signal.aborted) this.#engine.act(false, () => undefined);
  }

  pull(): void {
    const { running, frame } = this.#engine;
    // Another tab's save would cut short a drag or a round of the game.
    const busy = running && (frame?.playing || this.#stage.handle.held);
    const stale = this.#stale;
    this.#stale = false;
    if (this.#opened) this.saves.pull(busy);
    if (stale) this.saves.pullGifts();
  }

  /** Call with each command and its reply. */
  noteCommand(command: Change, reply: unknown): void {
    // A hidden tab has no later moment at which it saves.
    if (document.hidden) this.soon();
    this.saves.noteCommand(command, reply);
  }

  noteOutput({ records, saveDue }: Output): void {
    this.saves.noteRecords(records);
    if (saveDue) this.soon();
  }

  /** Call while time passes. */
  autosave(): void {
    if (performance.now() > this.#autosaveAt) this.soon();
  }

  soon(): void {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      if (this.#due && !this.#engine.signal.aborted) this.now();
    });
  }

  now(): void {
    if (!this.#opened) return;
    this.write();
    this.#events.flush();
  }

  export(): string {
    this.refresh();
    return this.saves.export();
  }

  /** Throws a GardenlingError, `damaged-save` or `newer-save`. */
  import(text: string): void {
    this.#replace(() => this.saves.import(text, !this.#engine.frame));
  }

  reset(): void {
    this.#replace(() => this.saves.reset(seedOf(this.#engine.site)));
  }

  /** Imports what can be read of the oldest save that was set aside as damaged. */
  restoreSetAside(): void {
    this.#replace(() => this.saves.restoreSetAside());
    // The only copy stays until the new one is safe.
    if (this.saves.stored) this.discardSetAside();
  }

  discardSetAside(): void {
    this.#engine.act(false, () => this.saves.discardSetAside());
  }

  /** Takes an id of the undo list, and throws as `import` does. */
  undo(id: string): void {
    this.#replace(() => this.saves.undo(id));
  }

  #replace(replace: () => void): void {
    this.#engine.replaceWorld(() => {
      replace();
      this.write();
    });
  }

  /** Leaves `pet-save` for the caller to flush. */
  write(): void {
    this.pull();
    const text = this.saves.push(this.#engine.moment());
    this.#due = false;
    this.#autosaveAt = performance.now() + AUTOSAVE;
    this.#events.add('save', { text });
  }
}
