// Sends the pet on errands to elements, keeps it told where they are, and answers when it has arrived or performed.
import { GardenlingError } from '../../public/errors';
import type { Target } from '../../public/guide';
import type { Outcome, RefusalReason } from '../../public/state';
import { unknownName } from '../base/advice';
import { bottomOf, boxBetween, isFlat, rightOf } from '../base/boxes';
import type { Box } from '../core/protocol';
import { listen, OVERHEAR } from '../base/dom';
import type { Engine } from '../engine/contract';
import type { Stage } from '../view/stage';
import { findTarget, reveal, seenBox } from './target';

/** Milliseconds. An element can move with no event, and one that has just moved is measured at once again. */
const [LOOK_EVERY, LOOK_AGAIN] = [150, 16];
/** Milliseconds after which a pet that is still on its way, as in a hidden tab, cuts to its place. */
const LONGEST_WAY = 3600;

/** Milliseconds after which a pet is let go whose time stands still. Any other has left by then. */
const LONGEST_STAY = 65_000;

/** CSS pixels, as in notices.css. */
const RING = 7;

const refused = (reason: RefusalReason): Outcome => ({ ok: false, reason });

export class Escort {
  /** Set by a tour, whose target is followed also when the pet is not with it. */
  touring = false;
  readonly #engine: Engine;
  readonly #stage: Stage;
  #target: Target | undefined;
  #setOutAt = 0;
  #arrived: ((outcome: Outcome) => void) | undefined;
  #performed: ((outcome: Outcome) => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #seen = '';
  #looks = 0;

  constructor(engine: Engine, stage: Stage) {
    this.#stage = stage;
    const { signal } = (this.#engine = engine);
    listen(window, 'scroll', signal, () => this.#timer && this.#target && this.#look(), OVERHEAR);
    signal.addEventListener('abort', () => this.#forget());
  }

  /** With no target, a pet that is on the page stays where it is for as long as it speaks. */
  async goTo(target: Target | undefined, scroll = false): Promise<Outcome> {
    const stage = this.#stage;
    const { send, choices } = this.#engine;
    const element = target && findTarget(target);
    if (target && !element) return refused('no-target');
    if (element && scroll) reveal(element, stage.layer.screen.box);
    const box = element ? seenBox(element, stage.layer.screen.box) : undefined;
    if (box && isFlat(box) && !this.touring) return refused('out-of-view');
    this.#forget();
    this.#target = target;
    this.#setOutAt = Date.now();
    stage.notices.subject = { target: box };
    const outcome = stage.showing
      ? send('goTo', { box: box && this.#withRing(box), cut: choices.paused })
      : refused('hidden');
    return this.#await(outcome as Outcome, (settle) => (this.#arrived = settle));
  }

  /** A pet that is on its way somewhere plays it on arrival. */
  async perform(sprite: string): Promise<Outcome> {
    const stage = this.#stage;
    const { send, choices } = this.#engine;
    if (!stage.showing || choices.paused) return refused(stage.showing ? 'paused' : 'hidden');
    const { known, ...outcome } = send('perform', { sprite: sprite.trim().toLowerCase() });
    if (known) throw new GardenlingError('bad-argument', unknownName(sprite, 'sprite', known));
    if (!this.#arrived) this.#setOutAt = Date.now();
    if (outcome.ok) this.#performed?.(refused('interrupted'));
    return this.#await(outcome as Outcome, (settle) => (this.#performed = settle));
  }

  /** Keeps a pet that has no errand still, so that the buttons in its bubble can be pressed. */
  stay(): void {
    if (!this.#timer) void this.goTo(undefined);
  }

  release(): void {
    this.#forget();
    this.#engine.send('release', {});
  }

  /** In a tour the pet stands on the ring round its target, which would otherwise hide its feet. */
  #withRing(box: Box): Box {
    const ring = this.touring ? RING * this.#stage.layer.screen.unit : 0;
    return boxBetween(box.x - ring, box.y - ring, rightOf(box) + ring, bottomOf(box) + ring);
  }

  #await(outcome: Outcome, keep: (settle: (outcome: Outcome) => void) => void): Outcome | Promise<Outcome> {
    const answer = outcome.ok ? new Promise<Outcome>(keep) : outcome;
    this.#look();
    return answer;
  }

  #forget(): void {
    clearTimeout(this.#timer);
    for (const settle of [this.#arrived, this.#performed]) settle?.(refused('interrupted'));
    this.#timer = this.#target = this.#arrived = this.#performed = undefined;
    this.#stage.notices.subject = {};
    this.#seen = '';
    this.#looks++;
  }

  #look(): void {
    const stage = this.#stage;
    const { send, choices, host } = this.#engine;
    if (host.signal.aborted) return;
    const look = ++this.#looks;
    const element = this.#target && findTarget(this.#target);
    const box = element ? seenBox(element, stage.layer.screen.box) : null;
    const overdue = Date.now() - this.#setOutAt > LONGEST_STAY && !stage.notices.speaking;
    if (!this.touring && (overdue || (this.#target && !element))) {
      this.#arrived?.(refused('no-target'));
      return this.release();
    }
    const late = !!this.#arrived && Date.now() - this.#setOutAt > LONGEST_WAY;
    const moved = JSON.stringify(box) !== this.#seen;
    this.#seen = JSON.stringify(box);
    if (box && (moved || late)) send('aim', { box: this.#withRing(box), cut: late || choices.paused });
    const errand = send('errand', { hold: stage.notices.speaking });
    // A site's listener may have sent it elsewhere meanwhile.
    if (look !== this.#looks) return;
    if (!errand && !this.touring) return this.#forget();

    const outcome = errand ? ({ ok: true } as const) : refused('interrupted');
    if (!errand?.going) this.#arrived = void this.#arrived?.(outcome);
    if (!errand?.performing) this.#performed = void this.#performed?.(outcome);
    stage.notices.subject = { target: box, post: stage.showing && !stage.yielding ? errand?.post : null };
    stage.placeNotices();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#look(), moved ? LOOK_AGAIN : LOOK_EVERY);
  }
}
