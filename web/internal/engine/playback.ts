// Hands steady motion to the browser. The core looks ahead and says what will be seen, the figures and the garden play
// that as animations, and the engine sleeps until the plan ends or something in it needs telling.
import type { World } from '../core/core';
import type { Frame, PageFigure, Plan } from '../core/protocol';
import { BEAT, millisecondsIn } from '../base/ticks';
import type { Figures } from '../view/figures';
import type { GardenView } from '../view/garden';
import { isInTimer } from './scheduler';

/** Ticks. A running animation keeps the compositor ticking, which is worth it only for what changes this often. */
const BUSY = 2 * BEAT;
/** Milliseconds. News that comes more often than this, as in a scroll or a drag, would spoil each plan at once. */
const STREAM = 200;
/** Fewer pictures of the garden than this cost less drawn one by one. */
const SHORTEST_STRIP = 6;
/** Milliseconds for painting the garden ahead. A slow phone gets shorter strips, and no long task. */
const PAINTING_TIME = 16;

interface Playing {
  plan: Plan;
  /** The page tick at which it began. */
  start: number;
  withGarden: boolean;
}

const isSame = (a: PageFigure, b: PageFigure | undefined) =>
  a.key === b?.key && a.box.x === b.box.x && a.box.y === b.box.y;

export class Playback {
  readonly #world: World;
  readonly #figures: Figures;
  readonly #garden: GardenView | undefined;
  #playing: Playing | undefined;
  /** There has been news since the plan was made, although it is right so far. */
  #outdated = false;
  #wanted = false;
  /** By `performance.now()`. */
  #newsAt = -Infinity;
  #holdUntil = 0;
  /** How many pictures of the garden fit in PAINTING_TIME, going by the last strip. */
  #affordable = 2 * SHORTEST_STRIP;

  constructor(world: World, figures: Figures, garden: GardenView | undefined) {
    this.#world = world;
    this.#figures = figures;
    this.#garden = garden;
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
   * Shows a frame that stands at page tick `reached`. A plan begins only from the timer, since WebKit
   * never moves an animation that was made during a scroll event.
   */
  show(frame: Frame, reached: number, timePasses: boolean): void {
    const now = performance.now();
    if (this.#world.takePlanOutdated()) {
      if (now - this.#newsAt < STREAM) this.#holdUntil = now + STREAM;
      this.#newsAt = now;
      this.#outdated = true;
    }
    const pageIsBusy = frame.figures.length > 0 && frame.pageWake <= BUSY;
    // The game answers to each move of the player's, so it cannot be foreseen.
    const room = WITH_HOME && frame.gardenWake <= BUSY && !frame.playing ? this.#garden!.room : 0;
    const gardens = room < SHORTEST_STRIP ? 0 : Math.min(room, this.#affordable);
    this.#wanted = timePasses && now >= this.#holdUntil && (pageIsBusy || gardens > 0);
    const holds = timePasses && this.#holds(frame, reached);
    if (!holds || (this.#outdated && (isInTimer() || !this.#wanted))) {
      this.#playing = this.#wanted && isInTimer() ? this.#begin(reached, gardens) : undefined;
      this.#outdated = false;
      if (!this.#playing) this.#figures.draw(frame.figures, (index) => this.#world.paintFigure(index));
    }
    if (WITH_HOME && !this.#playing?.withGarden)
      this.#garden!.draw(frame.garden, (whole) => this.#world.paintGarden(whole));
    this.#figures.reshape();
  }

  /** Whether the next step should come from the timer, and not with a frame, so that a plan can begin in it. */
  get wantsTimer(): boolean {
    return this.#wanted && performance.now() >= this.#holdUntil;
  }

  /** Ticks until the garden must be drawn. A plan knows better than the frame, which counts birds out of sight too. */
  gardenWake({ gardenWake }: Frame, reached: number): number {
    const { plan, start, withGarden } = this.#playing!;
    if (!plan.garden[0]) return gardenWake;
    const next = !withGarden && plan.garden.find(({ tick }) => start + tick > reached);
    return next ? start + next.tick - reached : Infinity;
  }

  /** Ticks that the engine may sleep: until the plan needs it, or its first moment that is `most` ticks off. */
  sleep(reached: number, most: number, hearsSounds: boolean): number {
    const { plan, start } = this.#playing!;
    const elapsed = reached - start;
    const latest = this.#outdated ? 0 : Math.min(elapsed + most, this.#figures.nearPointerFrom(elapsed));
    const needed = plan.moments.find(
      ({ tick, tells, sounds }) => tick > elapsed && (tick >= latest || tells || (sounds && hearsSounds)),
    );
    return (needed ?? plan.moments.at(-1)!).tick - elapsed;
  }

  #holds({ figures, garden }: Frame, reached: number): boolean {
    if (!this.#playing) return false;
    const { plan, start, withGarden } = this.#playing;
    const hasBegun = ({ tick }: { tick: number }) => start + tick <= reached;
    const planned = plan.tracks.map((steps) => steps.findLast(hasBegun)?.figure);
    return (
      !hasBegun(plan.moments.at(-1)!) &&
      (!withGarden || (this.#garden!.playing && plan.garden.findLast(hasBegun)?.key === garden)) &&
      planned.length === figures.length &&
      figures.every((one, at) => isSame(one, planned[at]))
    );
  }

  #begin(start: number, mostGardens: number): Playing | undefined {
    const world = this.#world;
    const began = performance.now();
    const plan = world.plan(mostGardens);
    const time = millisecondsIn(start);
    const withGarden = WITH_HOME && plan.garden.length >= SHORTEST_STRIP;
    if (
      plan.moments.length > 2 &&
      this.#figures.play(plan, (index) => world.paintPlannedFigure(index), time)
    ) {
      if (withGarden) {
        this.#garden!.play(plan.garden, (index) => world.paintPlannedGarden(index), time);
        const share = PAINTING_TIME / (performance.now() - began);
        // A strip that kept its pictures from the last one was quicker than the next may be.
        this.#affordable = Math.max(SHORTEST_STRIP, Math.floor(plan.garden.length * Math.min(share, 2)));
      }
      return { plan, start, withGarden: withGarden && this.#garden!.playing };
    }
    this.#holdUntil = performance.now() + STREAM;
    return undefined;
  }
}
