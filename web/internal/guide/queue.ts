// The one queue in which reactions wait until the visitor can see them: for the engine, for a form's answer, for a
// modal to close, or for the page that a link leads to. Between pages it lies in sessionStorage, as KEY/next.
// It is loaded before the engine, whose delivery.ts takes things out.
import { listen } from '../base/dom';
import { acceptsForm, followSubmit, type SentForm, watchAttempts } from './forms';
import { LONGEST_WAIT, type Reaction, TIME_TO_SEE, TOURS_CLICK, type Unfinished } from './reaction';

/** Milliseconds. A page that is still here after this is slow to go, or not going, and shows the reaction itself. */
const TIME_TO_LEAVE = 1500;
const MOST_CARRIED = 100;

export interface Waiting extends Reaction {
  /** When it joined the queue, in milliseconds since 1970. */
  at: number;
  /** It answers a click or a submit, and so is worth showing on the next page. */
  travels?: boolean;
  /** It answers what the visitor has just done, and so may take the place of a bubble. */
  cutsIn?: boolean;
  /** It waits for its page to go, or for its target. */
  held?: boolean;
  /** Its bubble was cut short and would not come again, so it gets one more try. */
  isRepeat?: boolean;
}

/** The engine's side. */
export interface Receiver {
  /** Takes out of the queue all that can be seen now. */
  deliver(): void;
  /** `cameBack` is for a page that the browser has kept, with its tour as it was. */
  resume(left: Unfinished, cameBack: boolean): void;
  unfinished(): Unfinished;
}

interface Note extends Unfinished {
  at?: number;
  waiting?: Waiting[];
  sent?: { form: SentForm; reactions: Reaction[] };
}

/** Whether this tab is about to get another page, unless the click is cancelled. */
function leadsAway(click: MouseEvent): boolean {
  const link = click.composedPath().find((at) => at instanceof HTMLAnchorElement);
  if (!link?.href || click.ctrlKey || click.metaKey || click.shiftKey) return false;
  const isAnchor = link.href.includes('#') && link.href.split('#')[0] === location.href.split('#')[0];
  return link.protocol === location.protocol && !isAnchor && !link.matches('[target=_blank],[download]');
}

/** Elements do not outlast their page. A step's target becomes a selector that matches nothing. */
const storable = (key: string, value: unknown) =>
  /^(source|eventPath|held|cutsIn)$/.test(key)
    ? undefined
    : (value as Node | null)?.nodeType
      ? ':not(*)'
      : value;

export class ReactionQueue {
  readonly waiting = new Set<Waiting>();
  /** The latest answer to a click or a submit, which is said again if its page goes before it is seen. */
  lastAnswer: Waiting | undefined;
  /** The pet file has come, and hears the page's events itself. */
  fileListens = false;
  readonly #signal: AbortSignal;
  readonly #storageKey: () => string;
  readonly #answersAttempt: (invalid: Event) => boolean;
  #receiver: Receiver | undefined;
  /** What the page before left, until the engine has come. */
  #inherited: Note = {};
  #submit: { event: Event; reactions: Reaction[]; describe: () => SentForm | undefined } | undefined;

  constructor(signal: AbortSignal, storageKey: () => string) {
    this.#signal = signal;
    this.#storageKey = storageKey;
    this.#answersAttempt = watchAttempts(signal);
    this.#readNote();
    listen(window, 'pagehide', signal, () => this.#writeNote());
    listen(window, 'pageshow', signal, ({ persisted }) => {
      if (!persisted) return;
      this.#readNote();
      // The visitor has come back, so this is not the page that follows a form.
      this.#inherited.sent = undefined;
      if (this.#receiver) this.#handOver(this.#receiver, true);
    });
    // A framework that mounts the pet anew loses nothing by it.
    signal.addEventListener('abort', () => this.#store({ waiting: this.#takeCarried() }));
  }

  /** Call when the engine can show things. Harmless when repeated. */
  connect(receiver: Receiver): void {
    if (this.#receiver) return;
    // A prerendered page may be shown before the page that it replaces has written its note.
    this.#readNote();
    this.#handOver((this.#receiver = receiver));
  }

  /** `event` is what the visitor did to cause them. */
  add(reactions: Reaction[], event?: Event): void {
    if (event && (TOURS_CLICK in event || (event.type === 'invalid' && !this.#answersAttempt(event)))) return;
    if (event?.type === 'submit' && event.target instanceof HTMLFormElement)
      return this.#awaitAnswer(reactions, event as SubmitEvent);
    const travels = event?.type === 'click';
    const held = travels && leadsAway(event as MouseEvent);
    const added = this.#enqueue(reactions, { travels, held, cutsIn: !!event });
    if (!held || !added.some((reaction) => this.waiting.has(reaction))) return;
    const release = () => {
      for (const reaction of added) reaction.held = false;
      this.#receiver?.deliver();
    };
    setTimeout(() => setTimeout(release, event.defaultPrevented ? 0 : TIME_TO_LEAVE));
  }

  #enqueue(reactions: Reaction[], how: Partial<Waiting>): Waiting[] {
    const added = reactions.map((reaction) => ({ ...reaction, ...how, at: Date.now() }));
    for (const reaction of added) {
      // Words need saying only once, but each signal counts.
      for (const older of this.waiting) {
        const isSame = older.source && older.source === reaction.source && older.say === reaction.say;
        if (isSame && !older.signal && !added.includes(older)) this.waiting.delete(older);
      }
      this.waiting.add(reaction);
    }
    this.#receiver?.deliver();
    return added;
  }

  #awaitAnswer(reactions: Reaction[], event: SubmitEvent): void {
    if (this.#submit?.event !== event) {
      const all: Reaction[] = [];
      const accept = () => this.#enqueue(all, { travels: true, cutsIn: true });
      this.#submit = { event, reactions: all, describe: followSubmit(event, this.#signal, accept) };
    }
    this.#submit.reactions.push(...reactions);
  }

  /** As late as may be, since a page's errors are only seen once it has its styles and has run its scripts. */
  #judgeForm(): void {
    const { sent } = this.#inherited;
    this.#inherited.sent = undefined;
    if (!sent || !acceptsForm(sent.form)) return;
    for (const reaction of sent.reactions)
      this.waiting.add({ ...reaction, at: Date.now(), travels: true, cutsIn: true });
  }

  #handOver(receiver: Receiver, cameBack = false): void {
    this.#judgeForm();
    const left = this.#inherited;
    this.#inherited = {};
    receiver.resume(left, cameBack);
    receiver.deliver();
  }

  /** A gift waits for as long as the tab is open. */
  #takeCarried(): Waiting[] {
    const carried = [...this.waiting].filter(({ gifts, travels }) => gifts?.length || travels);
    for (const reaction of carried) this.waiting.delete(reaction);
    return carried.slice(-MOST_CARRIED);
  }

  /** A page that goes before its pet is ready, as a redirect does, passes on what it was left. */
  #writeNote(): void {
    this.#judgeForm();
    const [submit, last] = [this.#submit, this.lastAnswer];
    const form = submit?.describe();
    this.#store({
      ...this.#inherited,
      ...this.#receiver?.unfinished(),
      waiting: [...(last && Date.now() - last.at < TIME_TO_SEE ? [last] : []), ...this.#takeCarried()],
      sent: form && { form, reactions: submit!.reactions },
    });
    this.#inherited = {};
  }

  #store(note: Note): void {
    if (note.waiting?.length || note.found?.length || note.tour || note.sent)
      this.#withKey((key) =>
        sessionStorage.setItem(key, JSON.stringify({ ...note, at: Date.now() }, storable)),
      );
  }

  #readNote(): void {
    this.#withKey((key) => {
      const text = sessionStorage.getItem(key);
      if (!text) return;
      sessionStorage.removeItem(key);
      const { at = 0, waiting = [], found, tour, sent } = JSON.parse(text) as Note;
      this.#inherited = { found, sent, tour: Date.now() - at < LONGEST_WAIT ? tour : undefined };
      for (const reaction of waiting)
        if (reaction.gifts?.length || Date.now() - reaction.at < LONGEST_WAIT) this.waiting.add(reaction);
    });
  }

  #withKey(use: (key: string) => void): void {
    const key = this.#storageKey();
    try {
      if (key !== 'none') use(`${key}/next`);
    } catch {
      // Storage is forbidden, which the save has reported.
    }
  }
}
