// Words that come and go: speech bubbles, toasts and the tip that names a bird or a friend.
import type { Actor, Box, Role } from '../core/protocol';
import { make, setText } from '../base/dom';
import { TIME_TO_SEE } from '../guide/reaction';
import { fading, type Notice } from './fading';
import { huntProgress } from './hunt';
import { tipFor } from './tips';
import { Bubble, type Buttons, GAP, inPane, LONGEST_TEXT } from './bubble';
import type { Engine } from '../engine/contract';
import type { Screen } from './layer';

// Milliseconds.
const TOAST_LIFE = 4500;
const TIP_LIFE = 2500;
const SHORTEST_SPEECH = 2500;
const LONGEST_SPEECH = 12_000;
const EACH_LETTER = 60;

const MOST_GIFTS_NAMED = 3;

/** What the pet is showing the visitor, and where it will stand for that. Either may be unknown. */
export interface Subject {
  target?: Box | null;
  post?: Box | null;
}

/** What a bubble has if it is the site's, and not the pet's own chatter. */
export interface Extras {
  buttons?: Buttons;
  /** With this it is seen over a modal. It gives what to point at in place of the pet. */
  anchor?: () => Box | undefined;
  /** Called however it ends. */
  gone?: () => void;
}

type ToastWords = [sprite: string, title: string, detail: string, note?: string];

/** What one toast tells. */
interface Tidings {
  gifts: readonly string[];
  news?: ToastWords;
  announced: boolean;
}

function wordsFor(engine: Engine, ids: readonly string[]): ToastWords {
  const { label } = engine;
  const names = ids.slice(0, MOST_GIFTS_NAMED).map((id) => label(`gift.${id}`));
  const hunt = huntProgress(engine, ids);
  const usual = ids.length > 1 ? 'toast.gifts' : 'toast.gift';
  const title = label(hunt?.complete ? 'toast.complete' : usual, { count: ids.length });
  const detail = names.join(', ') + (ids.length > names.length ? '…' : '');
  const note = hunt?.isHunt
    ? label('toast.found', { count: hunt.found.length, total: hunt.album.length })
    : '';
  return [`gift-${ids[0]}`, title, detail, note];
}

export class Notices {
  readonly #engine: Engine;
  readonly #screen: () => Screen;
  readonly #status = make('div', { class: 'unseen', role: 'status' });
  readonly element = make('div', {}, this.#status);
  readonly #outline = make('div', { class: 'outline', part: 'tour-outline' });
  readonly #speeches = new Map<Role, Notice & { bubble: Bubble; extras?: Extras }>();
  #tip: (Notice & { bubble: Bubble }) | undefined;
  #toast: (Notice & { tidings: Tidings }) | undefined;
  /** The toast's words, until a screen reader can be told them. */
  #unannounced = '';
  #tour: Bubble | undefined;
  subject: Subject = {};

  constructor(engine: Engine, screen: () => Screen) {
    this.#engine = engine;
    this.#screen = screen;
  }

  /** Whether a bubble or a toast is up. */
  get showing(): boolean {
    return this.#speeches.size > 0 || !!this.#toast || !!this.#tour;
  }

  get toastElement(): HTMLElement | undefined {
    return this.#toast?.element;
  }

  /** Whether the pet has words up, for which it should stay where it is. */
  get speaking(): boolean {
    return this.#speeches.has('pet') || !!this.#tour;
  }

  /** Whether the pet's bubble holds the site's words, which a greeting waits for. */
  get hasLine(): boolean {
    return !!this.#speeches.get('pet')?.extras;
  }

  get unseenGifts(): readonly string[] | undefined {
    return this.#unseen?.gifts;
  }

  get #unseen(): Tidings | undefined {
    return this.#toast && this.#toast.seenFor() < TIME_TO_SEE ? this.#toast.tidings : undefined;
  }

  /** Stops the time of whatever cannot be seen, in a hidden tab or under a modal. Call after each picture. */
  keepTime(tabIsHidden: boolean, modalIsUp: boolean): void {
    const seen = !tabIsHidden && !modalIsUp;
    for (const { setSeen, extras } of this.#speeches.values()) setSeen(extras?.anchor ? !tabIsHidden : seen);
    this.#toast?.setSeen(seen);
    if (!seen || !this.#unannounced) return;
    // The gift's own bubble may have been announced a moment before.
    this.announce(
      [this.#speeches.get('pet')?.element.firstChild?.textContent, this.#unannounced].join('\n').trim(),
    );
    this.#unannounced = '';
  }

  /** For screen readers. Only what the visitor or the site brought about is worth interrupting for. */
  announce(text: string): void {
    setText(this.#status, text.slice(0, LONGEST_TEXT));
  }

  /**
   * Empty text ends the speaker's bubble. One with buttons stays until it is answered, unless it has a `life`.
   */
  say(speaker: Role, text: string, life?: number, extras?: Extras): void {
    const { buttons, anchor, gone } = { ...extras };
    this.#speeches.get(speaker)?.dismiss();
    if (!text.trim()) return gone?.();
    const bubble = new Bubble('bubble', text, buttons);
    bubble.element.classList.toggle('anchored', !!anchor);
    this.element.append(bubble.element);
    life ??= buttons ? Infinity : Math.min(SHORTEST_SPEECH + text.length * EACH_LETTER, LONGEST_SPEECH);
    const notice = fading(bubble.element, life, () => {
      this.#speeches.delete(speaker);
      bubble.remove();
      gone?.();
    });
    this.#speeches.set(speaker, { ...notice, bubble, extras });
  }

  /** Puts a step in the tour's bubble, and keeps the focus on the same button, or gives it to the last one. */
  showStep(text: string, buttons: Buttons, takeFocus: boolean): void {
    const bubble = (this.#tour ??= new Bubble('bubble tour', ''));
    const { element, focused } = bubble;
    const focusedId = element.querySelector<HTMLElement>(':focus')?.dataset.id;
    bubble.fill(text, buttons);
    if (!element.isConnected) this.element.append(this.#outline, element);
    if (takeFocus || focused) this.focusStep(focusedId);
    this.announce(`${text} (${buttons.count})`);
  }

  /** On the button with this id, or else on the last one. */
  focusStep(id?: string): void {
    const actions = [...(this.#tour?.element.querySelectorAll<HTMLElement>('[part=bubble-action]') ?? [])];
    (actions.find(({ dataset }) => dataset.id === id) ?? actions.at(-1))?.focus({ preventScroll: true });
  }

  endTour(): void {
    this.#tour?.remove();
    this.#outline.remove();
    this.#tour = undefined;
  }

  /** `boxOf` gives null for a speaker who is not seen. As far as there is room, bubbles keep off what is `taken`, and chatter off the `text`. */
  place(
    boxOf: (speaker: Role) => Box | null,
    toastParent: () => HTMLElement,
    taken: () => Box[],
    text: () => Box[],
  ): void {
    const screen = this.#screen();
    const here = (boxes: Box[]) => boxes.map((box) => inPane(box, screen));
    const { target, post } = this.subject;
    if (this.#tour) {
      // It waits where the pet is going, so that its buttons are there to press at once.
      this.#tour.pointAt(post ?? target ?? boxOf('pet')!, screen, target);
      const { x, y, width, height } = inPane(target ?? screen.box, screen);
      this.#outline.hidden = !target || !width || !height;
      Object.assign(this.#outline.style, {
        translate: `${x}px ${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
    }
    for (const [speaker, { bubble, element, extras }] of this.#speeches) {
      const box = extras?.anchor?.() ?? boxOf(speaker);
      element.hidden = !box;
      // Buttons do not slip away from under the pointer.
      if (box && !(element.role && element.matches(':hover')))
        bubble.pointAt(box, screen, target, [...here(taken()), this.#tour?.box], extras ? [] : here(text()));
    }
    const toast = this.#toast?.element;
    const parent = toast && toastParent();
    if (parent && parent !== toast.parentNode) parent.append(toast);
  }

  /** Tells who or what that is. With nothing to tell, it takes the tip away. */
  tip(actor: Actor | null, x = 0, y = 0): void {
    const text = actor && tipFor(this.#engine, actor);
    if (this.#tip?.element.textContent !== text) this.#tip?.dismiss();
    if (!text) return;
    if (!this.#tip) {
      const bubble = new Bubble('tip', text);
      this.element.append(bubble.element);
      this.#tip = { bubble, ...fading(bubble.element, TIP_LIFE, () => (this.#tip = void bubble.remove())) };
    }
    this.#tip.bubble.pointAt({ x, y: y - GAP, width: 0, height: 2 * GAP }, this.#screen());
  }

  giftsArrived(gifts: readonly string[], announced: boolean): void {
    this.#showToast({ gifts, announced });
  }

  toast(sprite: string, title: string, detail: string, announced: boolean): void {
    this.#showToast({ gifts: [], news: [sprite, title, detail], announced });
  }

  /** It takes in whatever the toast before it had no time to tell. The next `place` shows it. */
  #showToast(fresh: Tidings): void {
    if (!WITH_HOME) return;
    const unseen = this.#unseen;
    const gifts = [...new Set([...(unseen?.gifts ?? []), ...fresh.gifts])];
    const news = fresh.news ?? unseen?.news;
    const announced = fresh.announced || !!unseen?.announced;
    const parts = [gifts.length > 0 && wordsFor(this.#engine, gifts), news].filter((part) => !!part);
    const icon = this.#engine.icon(parts[0]![0]);
    // Large gifts, such as the tree, are shown at a whole multiple too, or else shrunk to fit.
    icon.style.width = `${icon.width * (Math.max(icon.width, icon.height) > 26 ? 1 : 2)}px`;
    const lines = parts.flatMap(([, title, detail, note]) => [
      make('small', {}, title),
      make('b', {}, detail),
      ...(note ? [make('small', {}, note)] : []),
    ]);
    this.#toast?.dismiss();
    const toast = make(
      'div',
      { class: 'toast', part: 'toast' },
      make('i', {}, icon),
      make('div', {}, ...lines),
    );
    toast.classList.toggle('unasked', !announced);
    const notice = fading(toast, TOAST_LIFE, () => (this.#toast = void toast.remove()));
    this.#toast = { ...notice, tidings: { gifts, news, announced } };
    this.#unannounced = announced ? lines.map(({ textContent }) => textContent).join(' ') : '';
  }
}
