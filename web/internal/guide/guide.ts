// The pet as a site's guide: speaking, asking, going to things, touring and reacting.
import type { BubbleAction, TourEnd, TourStep } from '../../public/guide';
import { warn } from '../base/advice';
import type { WorldRecord } from '../core/protocol';
import { listen, OVERHEAR } from '../base/dom';
import { huntProgress } from '../view/hunt';
import { markedSteps } from './markup';
import { Cues } from './cues';
import { Escort } from './escort';
import type { Engine } from '../engine/contract';
import type { Stage } from '../view/stage';
import { showQuestion } from './question';
import { type Reaction, TIME_TO_SEE } from './reaction';
import { faultOf, findTarget, patienceFor, waitFor } from './target';
import { Tour, type TourState } from './tour';

/** Milliseconds from a click or a key within which a tour counts as the visitor's own doing. */
const GESTURE_LASTS = 700;

/** What one page leaves unfinished for the next. */
export interface Unfinished {
  reactions: Reaction[];
  /** Gifts whose toast was cut short. */
  found?: readonly string[];
  tour?: TourState;
}

export class Guide {
  readonly escort: Escort;
  readonly cues: Cues;
  readonly #engine: Engine;
  readonly #stage: Stage;
  #tour: Tour | undefined;
  #gestureAt = -Infinity;
  /** Counts the reactions that send the pet somewhere, so that one which waits for its target can be overtaken. */
  #trips = 0;

  constructor(engine: Engine, stage: Stage) {
    this.#stage = stage;
    const { signal } = (this.#engine = engine);
    this.escort = new Escort(engine, stage);
    this.cues = new Cues(engine, stage, this.escort);
    const note = (event: Event) => {
      const typing = (event.composedPath()[0] as Element).matches?.(':read-write');
      this.#gestureAt = event.isTrusted && !typing ? Date.now() : -Infinity;
    };
    for (const type of ['click', 'keydown'] as const) listen(window, type, signal, note, OVERHEAR);
    // Whoever waits for an answer gets none.
    signal.addEventListener('abort', () => stage.notices.say('pet', ''));
  }

  /** `life` is in milliseconds. */
  say(text: string, actions: readonly BubbleAction[] = [], life?: number): Promise<string | null> {
    const answer = showQuestion(this.#engine, this.#stage, text, actions, life);
    if (actions.length > 0) this.escort.stay();
    return answer;
  }

  endTour(): void {
    this.#tour?.end('dismissed');
  }

  tour(steps: TourStep[]): Promise<TourEnd> {
    const takesFocus = Date.now() - this.#gestureAt < GESTURE_LASTS;
    const tour = this.#newTour({ steps, index: 0, direction: 1, takesFocus });
    tour.begin();
    return tour.ended;
  }

  /** Gives the gifts of those reactions that have not had their one turn, and returns what is left to show. */
  admit(reactions: Reaction[]): Reaction[] {
    const { host, choices, send } = this.#engine;
    const due = reactions.filter(({ once }) => !once || !choices.fired?.includes(once));
    const fired = due.flatMap(({ once }) => once ?? []);
    if (fired.length > 0) this.#engine.choose({ fired: [...(choices.fired ?? []), ...fired] });
    const gifts = WITH_HOME ? host.knownGifts(due.flatMap(({ gifts }) => gifts ?? [])) : [];
    if (gifts.length > 0) send('unlock', { gifts, source: 'markup' });
    return due.map((reaction) => ({ ...reaction, gifts: undefined, once: undefined }));
  }

  /** Of several reactions at once, every signal is sent, and the first to say, play or go does so. */
  show(reactions: Reaction[]): void {
    const { send, host } = this.#engine;
    // A tour is not to be led astray by what the visitor brushes on the way.
    if (host.signal.aborted || this.escort.touring) reactions = [];
    const first = <Key extends keyof Reaction>(key: Key) =>
      reactions.find((reaction) => reaction[key])?.[key];
    const [say, sprite, target] = [first('say'), first('perform'), first('goto')];
    for (const { signal, node } of reactions) {
      if (signal) send('signal', { name: signal.normalize() });
      if (node !== undefined) send('enter', { node });
    }
    if (first('tour')) return this.#markedTour();
    const act = () => {
      if (say) void this.say(say);
      if (sprite) this.escort.perform(sprite).catch((error) => host.report(error));
    };
    const fault = target && faultOf(target);
    if (fault) warn(`In data-pet-goto, ${fault}`);
    if (!target || fault) return act();
    const trip = ++this.#trips;
    void waitFor(() => findTarget(target), patienceFor(target)).then((found) => {
      if (trip !== this.#trips || host.signal.aborted || this.escort.touring) return;
      if (found) void this.escort.goTo(target);
      else warn(`In data-pet-goto, "${target}" is not on show.`);
      act();
    });
  }

  unfinished(): Omit<Unfinished, 'reactions'> {
    const { ids, at } = this.#stage.notices.latestGifts;
    return {
      found: Date.now() - at < TIME_TO_SEE ? ids : undefined,
      tour: this.#tour?.over ? undefined : this.#tour?.state,
    };
  }

  /** Takes up what the page before left. A page that comes back from the browser's cache drops its old tour. */
  resume(left: Unfinished | undefined): void {
    const stage = this.#stage;
    this.endTour();
    if (WITH_HOME && left?.found && stage.showing) stage.notices.giftsArrived(left.found, true);
    if (left) this.show(this.admit(left.reactions));
    stage.placeNotices();
    if (left?.tour) this.#newTour(left.tour).resume();
  }

  /** Returns the album if these records complete it. */
  hear(records: WorldRecord[]): string[] | undefined {
    for (const record of records) this.cues.hear(record);
    const found = records.flatMap(({ type, action, gift }) =>
      type === 'gift' && action === 'unlock' ? (gift as string) : [],
    );
    const hunt = WITH_HOME && found.length > 0 ? huntProgress(this.#engine, found) : undefined;
    return hunt?.complete ? hunt.album : undefined;
  }

  #newTour(state: TourState): Tour {
    this.endTour();
    return (this.#tour = new Tour(this.#engine, this.#stage, this.escort, state));
  }

  #markedTour(): void {
    const steps = markedSteps();
    if (steps.length > 0) void this.tour(steps);
    else warn('data-pet-tour found no element with data-pet-step.');
  }
}
