// The pet as a site's guide: speaking, asking, going to things, touring and reacting.
import type { BubbleAction, TourEnd, TourStep } from '../../public/guide';
import { warn } from '../base/advice';
import { loadChunk } from '../base/chunks';
import { giftIds } from '../base/arguments';
import type { HomeFile } from '../home-file/home-file';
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
import type { Tour, TourState } from './tour';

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
  readonly #homeFile: HomeFile | undefined;
  #tour: Tour | undefined;
  /** A tour whose code is still on its way. */
  #coming: TourState | undefined;
  #gestureAt = -Infinity;
  /** Counts the reactions that send the pet somewhere, so that one which waits for its target can be overtaken. */
  #trips = 0;

  constructor(engine: Engine, stage: Stage, homeFile: HomeFile | undefined) {
    this.#homeFile = homeFile;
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
    this.#coming = undefined;
    this.#tour?.end('dismissed');
  }

  tour(steps: TourStep[]): Promise<TourEnd> {
    const takesFocus = Date.now() - this.#gestureAt < GESTURE_LASTS;
    return this.#runTour({ steps, index: 0, direction: 1, takesFocus }, 'begin');
  }

  /** Gives the gifts of those reactions that have not had their one turn, and returns what is left to show. */
  admit(reactions: Reaction[]): Reaction[] {
    const { choices, send } = this.#engine;
    const due = reactions.filter(({ once }) => !once || !choices.fired?.includes(once));
    const fired = due.flatMap(({ once }) => once ?? []);
    if (fired.length > 0) this.#engine.choose({ fired });
    const gifts = WITH_HOME ? this.#knownGifts(due.flatMap(({ gifts }) => gifts ?? [])) : [];
    if (gifts.length > 0) send('unlock', { gifts, source: 'markup' });
    return due.map((reaction) => ({ ...reaction, gifts: undefined, once: undefined }));
  }

  /** Of several reactions at once, every signal is sent, and the first to say, play or go does so. */
  show(reactions: Reaction[]): void {
    const { send, host } = this.#engine;
    // A tour is not to be led astray by what the visitor brushes on the way.
    if (host.signal.aborted || this.escort.touring || this.#coming) reactions = [];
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
      if (sprite) this.escort.perform(sprite).catch(this.#report);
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
      tour: this.#coming ?? (this.#tour?.over ? undefined : this.#tour?.state),
    };
  }

  /** Takes up what the page before left. A page that comes back from the browser's cache drops its old tour. */
  resume(left: Unfinished | undefined): void {
    const stage = this.#stage;
    this.endTour();
    if (WITH_HOME && left?.found && stage.showing) stage.notices.giftsArrived(left.found, true);
    if (left) this.show(this.admit(left.reactions));
    stage.placeNotices();
    if (left?.tour) this.#runTour(left.tour, 'resume').catch(this.#report);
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

  readonly #report = (error: unknown) => this.#engine.host.report(error);

  /** Reports the names that are no gifts, and returns the ids of the others. */
  #knownGifts(names: string[]): string[] {
    return names.flatMap((name) => {
      try {
        return giftIds([name], this.#homeFile?.ids);
      } catch (error) {
        this.#report(error);
        return [];
      }
    });
  }

  async #runTour(state: TourState, how: 'begin' | 'resume'): Promise<TourEnd> {
    const { signal } = this.#engine;
    this.endTour();
    this.#coming = state;
    const chunk = await loadChunk(import('./tour'), signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    if (!chunk || this.#coming !== state) return 'dismissed';
    this.#coming = undefined;
    const tour = (this.#tour = new chunk.Tour(this.#engine, this.#stage, this.escort, state));
    tour[how]();
    return tour.ended;
  }

  #markedTour(): void {
    const steps = markedSteps();
    if (steps.length > 0) this.tour(steps).catch(this.#report);
    else warn('data-pet-tour found no element with data-pet-step.');
  }
}
