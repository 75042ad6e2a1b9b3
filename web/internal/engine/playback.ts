// Hands steady motion on the page to the browser. The core looks ahead and says what each figure will do, the figures
// play that as animations, and the driver sleeps until the plan ends or something in it needs telling.
import type { World } from '../core/core';
import type { Frame, PageFigure, Plan } from '../core/protocol';
import { BEAT, millisecondsIn } from '../base/ticks';
import type { Figures } from '../view/figures';
import { isInTimer } from './scheduler';

/** Ticks. A running animation keeps the compositor ticking, which is worth it only for what changes this often. */
const BUSY = 2 * BEAT;
/** Milliseconds. News that comes more often than this, as in a scroll or a drag, would spoil each plan at once. */
const STREAM = 200;

const isSame = (a: PageFigure, b: PageFigure | undefined) =>
  a.key === b?.key && a.box.x === b.box.x && a.box.y === b.box.y;

export class Playback {
  readonly #world: World;
  readonly #figures: Figures;
  /** `start` is the page tick at which it began. */
  #playing: { plan: Plan; start: number } | undefined;
  /** There has been news since the plan was made, although it is right so far. */
  #outdated = false;
  #wanted = false;
  /** By `performance.now()`. */
  #newsAt = -Infinity;
  #holdUntil = 0;

  constructor(world: World, figures: Figures) {
    this.#world = world;
    this.#figures = figures;
  }

  get active(): boolean {
    return !!this.#playing;
  }

  /** The page tick whose picture is on the screen at this one. The world keeps to that, so that the two agree. */
  shownAt(now: number): number {
    if (!this.#playing) return now;
    const { plan, start } = this.#playing;
    if (now >= start + plan.moments.at(-1)!.tick) return now;
    return start + (plan.moments.findLast(({ tick }) => start + tick <= now)?.tick ?? 0);
  }

  /**
   * Shows the figures of a frame that stands at page tick `reached`. A plan begins only from the timer, since WebKit
   * never moves an animation that was made during a scroll event.
   */
  show(frame: Frame, reached: number, timePasses: boolean): void {
    const now = performance.now();
    if (this.#world.takePlanOutdated()) {
      if (now - this.#newsAt < STREAM) this.#holdUntil = now + STREAM;
      this.#newsAt = now;
      this.#outdated = true;
    }
    const { figures, pageWake } = frame;
    this.#wanted = timePasses && now >= this.#holdUntil && figures.length > 0 && pageWake <= BUSY;
    const holds = timePasses && this.#holds(frame, reached);
    if (!holds || (this.#outdated && (isInTimer() || !this.#wanted))) {
      this.#playing = this.#wanted && isInTimer() ? this.#begin(reached) : undefined;
      this.#outdated = false;
      if (!this.#playing) this.#figures.draw(figures, (index) => this.#world.figurePixels(index));
    }
    this.#figures.reshape();
  }

  /** Whether the next step should come from the timer, and not with a frame, so that a plan can begin in it. */
  get wantsTimer(): boolean {
    return this.#wanted && performance.now() >= this.#holdUntil;
  }

  /** Ticks that the driver may sleep: until the plan needs it, or its first moment that is `most` ticks off. */
  sleep(reached: number, most: number, hearsSounds: boolean): number {
    const { plan, start } = this.#playing!;
    const elapsed = reached - start;
    const latest = this.#outdated ? 0 : Math.min(elapsed + most, this.#figures.nearPointerFrom(elapsed));
    const needed = plan.moments.find(
      ({ tick, tells, sounds }) => tick > elapsed && (tick >= latest || tells || (sounds && hearsSounds)),
    );
    return (needed ?? plan.moments.at(-1)!).tick - elapsed;
  }

  #holds({ figures }: Frame, reached: number): boolean {
    if (!this.#playing) return false;
    const { plan, start } = this.#playing;
    const planned = plan.tracks.map((steps) => steps.findLast(({ tick }) => start + tick <= reached)?.figure);
    const unfinished = reached < start + plan.moments.at(-1)!.tick;
    return (
      unfinished && planned.length === figures.length && figures.every((one, at) => isSame(one, planned[at]))
    );
  }

  #begin(start: number): { plan: Plan; start: number } | undefined {
    const plan = this.#world.plan();
    const pixelsOf = (index: number) => this.#world.plannedPixels(index);
    if (plan.moments.length > 2 && this.#figures.play(plan, pixelsOf, millisecondsIn(start)))
      return { plan, start };
    this.#holdUntil = performance.now() + STREAM;
    return undefined;
  }
}
