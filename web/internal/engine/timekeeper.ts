// Keeps a world in step with real time: while it is watched, over a pause, and after an absence.
import type { World } from '../core/core';
import { nextTask } from '../base/tasks';
import { BEAT, TICKS_PER_SECOND } from '../base/ticks';
import { NEXT_FRAME, pageTick, schedule, ticksIn } from './scheduler';

/** A timer later than this means that the page was frozen, which is an absence. */
const LATEST = 5 * TICKS_PER_SECOND;

export class Timekeeper {
  /** Set while a long absence is being lived through. */
  catchingUp: Promise<void> | undefined;
  readonly #world: World;
  readonly #signal: AbortSignal;
  readonly #wake: () => void;
  #seen = false;
  #paused = false;
  #smooth = false;
  /** The page tick that the world has reached. */
  #reached = 0;
  #due = Infinity;
  /** When the present absence began, in milliseconds since 1970. */
  #leftAt: number | null = null;
  /** Ticks of a past absence that are still to be lived through. */
  #owed = 0;

  constructor(world: World, signal: AbortSignal, wake: () => void) {
    this.#world = world;
    this.#signal = signal;
    this.#wake = wake;
    signal.addEventListener('abort', () => schedule(wake, Infinity));
  }

  get running(): boolean {
    return this.#seen && !this.#paused;
  }

  /** The moment that the world stands at, for a save. 0 in a pause, which no later visit makes up for. */
  get moment(): number {
    if (this.#paused) return 0;
    return Math.round((this.#leftAt ?? Date.now()) - (this.#owed * 1000) / TICKS_PER_SECOND);
  }

  /** The world has been replaced by one that stands at this moment; 0 is the present. Call `set` next. */
  restartAt(moment: number): void {
    this.#owed = 0;
    this.#leftAt = moment || null;
    this.#seen = this.#paused = false;
  }

  /** Puts the world's beat on the page's, so that all pets wake together. */
  align(): void {
    const now = pageTick();
    this.#reached = now + ((((this.#world.send('state', {}).tick - now) % BEAT) + BEAT) % BEAT);
  }

  set(seen: boolean, paused: boolean): void {
    const leftAt = this.#leftAt;
    const away = !seen && !paused;
    this.#leftAt = away ? (leftAt ?? Date.now()) : null;
    if (seen === this.#seen && paused === this.#paused) return;
    this.#seen = seen;
    this.#paused = paused;
    this.#due = Infinity;
    if (leftAt !== null && !away) this.#makeUp(ticksIn(Date.now() - leftAt));
    this.align();
  }

  /** The page tick that the world has reached. */
  get reached(): number {
    return this.#reached;
  }

  /** Runs the world up to a page tick. In a pause, only a fall goes on. */
  run(now: number): void {
    const ticks = now - this.#reached;
    if (ticks <= 0) return;
    this.#reached = now;
    if (!this.#seen || this.catchingUp || (this.#paused && !this.#smooth)) return;
    if (now - this.#due > LATEST && !this.#paused) this.#makeUp(ticks);
    else this.#world.run(ticks);
  }

  sleep(ticks: number, smooth: boolean): void {
    this.#smooth = smooth;
    const awake = this.#seen && !this.catchingUp && (smooth || !this.#paused);
    this.#due = awake ? this.#reached + ticks : Infinity;
    schedule(this.#wake, awake && smooth ? NEXT_FRAME : this.#due);
  }

  /** A short absence is over when this returns. A long one is spread over several tasks. */
  #makeUp(ticks: number): void {
    this.#owed += Math.max(ticks, 0);
    if (this.#liveSlice()) this.catchingUp ??= this.#liveTheRest();
  }

  #liveSlice(): number {
    return (this.#owed &&= this.#world.send('away', { ticks: this.#owed }).ticks);
  }

  async #liveTheRest(): Promise<void> {
    do {
      await nextTask();
      if (this.#signal.aborted) return;
    } while (this.#liveSlice());
    this.catchingUp = undefined;
    this.align();
    this.#wake();
  }
}
