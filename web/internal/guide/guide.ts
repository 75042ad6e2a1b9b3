// The pet as a site's guide: speaking, asking, going to things, touring and reacting.
import type { BubbleAction, TourEnd, TourStep } from '../../public/guide';
import { warn } from '../base/advice';
import type { WorldRecord } from '../core/protocol';
import { listen, OVERHEAR } from '../base/dom';
import { huntProgress } from '../view/hunt';
import { markedSteps } from './markup';
import { Cues } from './cues';
import { Escort } from './escort';
import type { GuideHost } from './host';
import type { Reaction, Unfinished } from './reaction';
import { TIME_TO_SEE } from './relay';
import { faultOf, findTarget, patienceFor, waitFor } from './target';
import { Tour, type TourState } from './tour';

/** Milliseconds from a click or a key within which a tour counts as the visitor's own doing. */
const GESTURE_LASTS = 700;

function withSafeLink(action: BubbleAction): BubbleAction {
  if (!action.href) return action;
  const { protocol } = Object.assign(document.createElement('a'), { href: action.href });
  if (['http:', 'https:', 'mailto:', location.protocol].includes(protocol)) return action;
  warn(`"${action.href}" is no link. It may be http, https, mailto or relative.`);
  return { ...action, href: undefined };
}

export class Guide {
  readonly escort: Escort;
  readonly cues: Cues;
  readonly #host: GuideHost;
  #tour: Tour | undefined;
  #gestureAt = -Infinity;
  /** Counts the reactions that send the pet somewhere, so that one which waits for its target can be overtaken. */
  #trips = 0;

  constructor(host: GuideHost) {
    const { signal } = (this.#host = host).owner;
    this.escort = new Escort(host);
    this.cues = new Cues(host, this);
    const note = (event: Event) => {
      const typing = (event.composedPath()[0] as Element).matches?.(':read-write');
      this.#gestureAt = event.isTrusted && !typing ? Date.now() : -Infinity;
    };
    for (const type of ['click', 'keydown'] as const) listen(window, type, signal, note, OVERHEAR);
    // Whoever waits for an answer gets none.
    signal.addEventListener('abort', () => host.stage.notices.say('pet', ''));
  }

  /** `life` is in milliseconds. */
  say(text: string, actions: readonly BubbleAction[] = [], life?: number): Promise<string | null> {
    const answer = this.ask(text, actions, life);
    if (actions.length > 0) this.escort.stay();
    return answer;
  }

  /** The bubble alone, which leaves the pet to what it is doing. */
  ask(text: string, actions: readonly BubbleAction[], life?: number, chosen?: (event: Event) => void) {
    const { stage, label, send } = this.#host;
    return new Promise<string | null>((resolve) => {
      const asks = actions.length > 0;
      const buttons = {
        actions: actions.map(withSafeLink),
        name: label('bubble.name'),
        close: label('bubble.close'),
        choose(id: string | null, event: Event) {
          chosen?.(event);
          resolve(id);
          stage.notices.say('pet', '');
        },
      };
      // Nobody could answer a hidden pet.
      stage.notices.say('pet', asks && !stage.showing ? '' : text, life, asks ? buttons : undefined, () =>
        resolve(null),
      );
      stage.notices.announce([text, ...actions.map(({ label }) => label)].join('\n'));
      if (text.trim()) send('talk', {});
    });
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
    const { owner, choices, send } = this.#host;
    const due = reactions.filter(({ once }) => !once || !choices.fired?.includes(once));
    const fired = due.flatMap(({ once }) => once ?? []);
    if (fired.length > 0) this.#host.choose({ fired: [...(choices.fired ?? []), ...fired] });
    const gifts = WITH_HOME ? owner.knownGifts(due.flatMap(({ gifts }) => gifts ?? [])) : [];
    if (gifts.length > 0) send('unlock', { gifts, source: 'markup' });
    return due.map((reaction) => ({ ...reaction, gifts: undefined, once: undefined }));
  }

  /** Of several reactions at once, every signal is sent, and the first to say, play or go does so. */
  show(reactions: Reaction[]): void {
    const { send, owner } = this.#host;
    // A tour is not to be led astray by what the visitor brushes on the way.
    if (owner.signal.aborted || this.escort.touring) reactions = [];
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
      if (sprite) this.escort.perform(sprite).catch((error) => owner.report(error));
    };
    const fault = target && faultOf(target);
    if (fault) warn(`In data-pet-goto, ${fault}`);
    if (!target || fault) return act();
    const trip = ++this.#trips;
    void waitFor(() => findTarget(target), patienceFor(target)).then((found) => {
      if (trip !== this.#trips || owner.signal.aborted || this.escort.touring) return;
      if (found) void this.escort.goTo(target);
      else warn(`In data-pet-goto, "${target}" is not on show.`);
      act();
    });
  }

  unfinished(): Omit<Unfinished, 'reactions'> {
    const { ids, at } = this.#host.stage.notices.latestGifts;
    return {
      found: Date.now() - at < TIME_TO_SEE ? ids : undefined,
      tour: this.#tour?.over ? undefined : this.#tour?.state,
    };
  }

  /** Takes up what the page before left. A page that comes back from the browser's cache drops its old tour. */
  resume(left: Unfinished | undefined): void {
    const { stage } = this.#host;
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
    const hunt = WITH_HOME && found.length > 0 ? huntProgress(this.#host, found) : undefined;
    return hunt?.complete ? hunt.album : undefined;
  }

  #newTour(state: TourState): Tour {
    this.endTour();
    return (this.#tour = new Tour(this.#host, this.escort, state));
  }

  #markedTour(): void {
    const steps = markedSteps();
    if (steps.length > 0) void this.tour(steps);
    else warn('data-pet-tour found no element with data-pet-step.');
  }
}
