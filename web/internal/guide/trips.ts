// The pet's trips to elements: sends it, keeps it told where they are, and answers when it has arrived or performed.
import { GardenlingError } from '../../public/errors';
import type { Target } from '../../public/guide';
import type { Outcome, RefusalReason } from '../../public/state';
import { unknownName } from '../base/advice';
import { bottomOf, boxBetween, isFlat, rightOf } from '../base/boxes';
import type { Box, GuidingProgress } from '../core/protocol';
import type { Engine } from '../engine/contract';
import type { Stage } from '../view/stage';
import { findTarget, reveal, seenBox } from './target';
import { watchPage } from './watch';

/** Milliseconds after which a pet that is still on its way, as in a hidden tab, cuts to its place. */
const LONGEST_WAY = 3600;

/** CSS pixels, as in notices.css. */
const RING = 7;

const refused = (reason: RefusalReason): Outcome => ({ ok: false, reason });

export const isSameBox = (a: Box | null | undefined, b: Box | null | undefined) =>
  JSON.stringify(a) === JSON.stringify(b);

interface Trip {
  life: AbortController;
  /** What the pet stands by, if anything. */
  box?: Box;
  /** It is for a tour's step. */
  isStep?: boolean;
}

export class Trips {
  readonly #engine: Engine;
  readonly #stage: Stage;
  #trip: Trip | undefined;
  /** As the core last told it. */
  #progress: GuidingProgress | null = null;
  /** Where a tour's ring is; null in a step that has none, and undefined with no tour. */
  #ring: Box | null | undefined;
  #arrived: ((outcome: Outcome) => void) | undefined;
  #performed: ((outcome: Outcome) => void) | undefined;

  constructor(engine: Engine, stage: Stage) {
    this.#stage = stage;
    this.#engine = engine;
    engine.signal.addEventListener('abort', () => this.#forget());
  }

  async goTo(target: Target, scroll = false): Promise<Outcome> {
    const screen = () => this.#stage.layer.screen.box;
    const element = findTarget(target);
    if (!element) return refused('no-target');
    if (scroll) reveal(element, screen());
    const box = seenBox(element, screen());
    if (isFlat(box)) return refused('out-of-view');
    const trip: Trip = { life: new AbortController(), box };
    const arrival = this.#setOut(trip);
    const watch = watchPage(trip.life.signal, () => {
      const found = findTarget(target);
      if (found) return (watch(found), this.#aim(seenBox(found, screen())));
      this.#arrived?.(refused('no-target'));
      return this.#release();
    });
    watch(element);
    return arrival;
  }

  /** A pet that is on its way somewhere plays it on arrival. */
  async perform(sprite: string): Promise<Outcome> {
    const { send, choices } = this.#engine;
    const { showing } = this.#stage;
    if (!showing || choices.paused) return refused(showing ? 'paused' : 'hidden');
    const { known, ...outcome } = send('perform', { sprite: sprite.trim().toLowerCase() });
    if (known) throw new GardenlingError('bad-argument', unknownName(sprite, 'sprite', known));
    if (!outcome.ok) return outcome as Outcome;
    this.#performed?.(refused('interrupted'));
    const performance = new Promise<Outcome>((settle) => (this.#performed = settle));
    this.hear(true);
    return performance;
  }

  /** Keeps a pet that is on no trip still, so that the buttons in its bubble can be pressed. */
  stay(): void {
    if (!this.#progress) void this.#setOut({ life: new AbortController() });
  }

  /** Takes the pet to a tour's next step. With no ring, it stays where it is. */
  toStep(ring: Box | null): void {
    this.#ring = ring;
    void this.#setOut({ life: new AbortController(), box: this.#outside(ring), isStep: true });
  }

  /** Returns whether it has moved. The pet may have left the step, to react to something. */
  moveRing(ring: Box | null): boolean {
    if (isSameBox(ring, this.#ring)) return false;
    this.#ring = ring;
    if (ring && this.#trip?.isStep) this.#aim(this.#outside(ring)!);
    this.#placeNotices();
    return true;
  }

  endTour(): void {
    this.#ring = undefined;
    if (this.#trip?.isStep && !this.#engine.signal.aborted) this.#release();
    this.#placeNotices();
  }

  /** Call after each picture. `changed` is the core's word that its progress has. */
  hear(changed: boolean): void {
    const { query, send, signal } = this.#engine;
    if (changed) {
      const progress = (this.#progress = query('guiding', {}));
      if (!progress) this.#forget();
      if (!progress?.going) this.#arrived = void this.#arrived?.({ ok: true });
      if (!progress?.performing) this.#performed = void this.#performed?.({ ok: true });
    }
    if (changed || this.#ring !== undefined) this.#placeNotices();
    // The pet stays for as long as it has words up.
    const isHeldRightly = () => !this.#progress || this.#progress.held === this.#stage.notices.speaking;
    if (!isHeldRightly())
      queueMicrotask(
        () => signal.aborted || isHeldRightly() || send('hold', { held: !this.#progress!.held }),
      );
  }

  /** In a tour the pet stands on the ring round its target, which would otherwise hide its feet. */
  #outside(box: Box | null): Box | undefined {
    const ring = RING * this.#stage.layer.screen.unit;
    return box
      ? boxBetween(box.x - ring, box.y - ring, rightOf(box) + ring, bottomOf(box) + ring)
      : undefined;
  }

  async #setOut(trip: Trip): Promise<Outcome> {
    const { send, choices } = this.#engine;
    this.#forget();
    const outcome = this.#stage.showing
      ? send('goTo', { box: trip.box, cut: choices.paused })
      : refused('hidden');
    // A site's listener may have sent it elsewhere meanwhile.
    if (!outcome.ok || this.#trip) {
      trip.life.abort();
      this.#placeNotices();
      return outcome.ok ? refused('interrupted') : (outcome as Outcome);
    }
    this.#trip = trip;
    const timer = setTimeout(() => trip.box && send('aim', { box: trip.box, cut: true }), LONGEST_WAY);
    const arrival = new Promise<Outcome>((settle) => (this.#arrived = settle));
    this.hear(true);
    return arrival.finally(() => clearTimeout(timer));
  }

  #aim(box: Box): boolean {
    const { send, choices } = this.#engine;
    if (!this.#trip || isSameBox(box, this.#trip.box)) return false;
    this.#trip.box = box;
    send('aim', { box, cut: choices.paused });
    this.#placeNotices();
    return true;
  }

  #release(): void {
    this.#forget();
    this.#engine.send('release', {});
  }

  #forget(): void {
    this.#trip?.life.abort();
    for (const settle of [this.#arrived, this.#performed]) settle?.(refused('interrupted'));
    this.#trip = this.#arrived = this.#performed = undefined;
  }

  #placeNotices(): void {
    const stage = this.#stage;
    const isTouring = this.#ring !== undefined;
    const isAtPost = stage.showing && !stage.yielding && (!isTouring || this.#trip?.isStep);
    stage.notices.subject = {
      target: isTouring ? this.#ring : this.#trip?.box,
      post: isAtPost ? this.#progress?.post : null,
    };
    if (!this.#engine.signal.aborted) stage.placeNotices();
  }
}
