// When a pet is saved, and when it takes what another tab has saved.
import type { Change, Output } from '../core/protocol';
import { hasTrait } from '../core/traits';
import { listen } from '../base/dom';
import type { Engine } from '../engine/contract';
import type { Timekeeper } from '../engine/timekeeper';
import type { Stage } from '../view/stage';
import { seedOf } from '../engine/settings';
import { isWinning } from './deeds';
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
    listen(document, 'visibilitychange', signal, () => document.hidden && this.now());
    // A hidden tab has saved already, and its older world must not replace the one being watched.
    listen(window, 'pagehide', signal, () => document.hidden || this.now());
    this.#engine.host.store.watch(signal, (key) => {
      if (this.saves.watches(key)) this.#engine.act(false, () => this.saves.pullGifts());
    });
  }

  pull(): void {
    const { running, frame } = this.#engine;
    // Another tab's save would cut short a drag or a round of the game.
    const busy = running && (frame?.playing || this.#stage.handle.held);
    if (this.#opened) this.saves.pull(busy);
  }

  /** Call with each command and its reply. */
  noteCommand(command: Change, reply: unknown): void {
    // A hidden tab has no later moment at which it saves.
    if (document.hidden) this.soon();
    if (!hasTrait(command, 'lasts') || (reply as { ok?: boolean } | null)?.ok === false) return;
    this.saves.note(command.name, command.args);
    this.soon();
  }

  noteOutput({ records, saveDue }: Output): void {
    if (saveDue) for (const { name, args } of this.#engine.world.takeChanges()) this.saves.note(name, args);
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
      if (this.#due && !this.#engine.signal.aborted) this.now();
    });
  }

  now(): void {
    if (!this.#opened) return;
    this.write();
    this.#events.flush();
  }

  /** Throws a GardenlingError, `damaged-save` or `newer-save`. */
  import(text: string): void {
    this.#replace(() => this.saves.import(text));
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

  #replace(replace: () => void): void {
    this.#engine.replaceWorld(() => {
      replace();
      this.write();
    });
  }

  /** Leaves `pet-save` for the caller to flush. */
  write(): void {
    this.pull();
    this.saves.push(this.#engine.moment());
    this.#due = false;
    this.#autosaveAt = performance.now() + AUTOSAVE;
    this.#events.add('save', { text: this.saves.export() });
  }
}
