// Words that come and go: speech bubbles, toasts and a bird's tip. They fade by animation, which needs no timer.
import type { Box, Role } from '../core/protocol';
import { make, setText } from '../base/dom';
import { huntProgress } from './hunt';
import { Bubble, type Buttons, GAP, inPane, LONGEST_TEXT } from './bubble';
import type { Engine } from '../engine/contract';
import type { Screen } from './layer';

// Milliseconds.
const FADE = 160;
const TOAST_LIFE = 4500;
const TIP_LIFE = 2500;
const SHORTEST_SPEECH = 2500;
const LONGEST_SPEECH = 12_000;
const EACH_LETTER = 60;

const MOST_GIFTS_NAMED = 3;

/** A bubble or a toast that is up. */
interface Notice {
  element: HTMLElement;
  /** Harmless when repeated. */
  dismiss: () => void;
}

/** What the pet is showing the visitor, and where it will stand for that. Either may be unknown. */
export interface Subject {
  target?: Box | null;
  post?: Box | null;
}

/** Calls `remove` once: after `life`, or on `dismiss`. It stays for as long as the focus is in it. */
function fading(element: HTMLElement, life: number, remove: () => void): Notice {
  const fade = life < Infinity ? element.animate({ opacity: [1, 0] }, { delay: life, duration: FADE }) : null;
  let gone = false;
  const dismiss = () => {
    if (gone) return;
    gone = true;
    // A fade that is left waiting would keep its element, and the pet, in memory.
    fade?.cancel();
    remove();
  };
  if (fade) fade.onfinish = dismiss;
  element.addEventListener('focusin', () => fade?.pause());
  element.addEventListener('focusout', () => gone || fade?.play());
  return { element, dismiss };
}

export class Notices {
  readonly #engine: Engine;
  readonly #screen: () => Screen;
  readonly #status = make('div', { class: 'unseen', role: 'status' });
  readonly element = make('div', {}, this.#status);
  readonly #outline = make('div', { class: 'outline', part: 'tour-outline' });
  readonly #speeches = new Map<Role, Notice & { bubble: Bubble }>();
  #tip: (Notice & { bubble: Bubble }) | undefined;
  #toast: Notice | undefined;
  #tour: Bubble | undefined;
  subject: Subject = {};
  /** The gifts of the latest toast, and when it came up. */
  latestGifts = { ids: [] as readonly string[], at: 0 };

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

  /** For screen readers. Only what the visitor or the site brought about is worth interrupting for. */
  announce(text: string): void {
    setText(this.#status, text.slice(0, LONGEST_TEXT));
  }

  /**
   * Empty text ends the speaker's bubble. One with buttons stays until it is answered, unless it has a `life`.
   * `gone` is called however it ends. Returns what ends it early.
   */
  say(speaker: Role, text: string, life?: number, buttons?: Buttons, gone?: () => void): (() => void) | void {
    this.#speeches.get(speaker)?.dismiss();
    if (!text.trim()) return gone?.();
    const bubble = new Bubble('bubble', text, buttons);
    this.element.append(bubble.element);
    life ??= buttons ? Infinity : Math.min(SHORTEST_SPEECH + text.length * EACH_LETTER, LONGEST_SPEECH);
    const notice = fading(bubble.element, life, () => {
      this.#speeches.delete(speaker);
      bubble.remove();
      gone?.();
    });
    this.#speeches.set(speaker, { ...notice, bubble });
    return notice.dismiss;
  }

  /** Puts a step in the tour's bubble, and keeps the focus on the same button, or gives it to the last one. */
  showStep(text: string, buttons: Buttons, takeFocus: boolean): void {
    const bubble = (this.#tour ??= new Bubble('bubble tour', ''));
    const { element, focused } = bubble;
    const focusedId = element.querySelector<HTMLElement>(':focus')?.dataset.id;
    bubble.fill(text, buttons);
    if (!element.isConnected) this.element.append(this.#outline, element);
    const actions = [...element.querySelectorAll<HTMLElement>('[part=bubble-action]')];
    if (takeFocus || focused)
      (actions.find(({ dataset }) => dataset.id === focusedId) ?? actions.at(-1)!).focus({
        preventScroll: true,
      });
    this.announce(`${text} (${buttons.count})`);
  }

  endTour(): void {
    this.#tour?.remove();
    this.#outline.remove();
    this.#tour = undefined;
  }

  /** `boxOf` gives null for a speaker who is not seen. Bubbles keep off what is `taken`, as far as there is room. */
  place(boxOf: (speaker: Role) => Box | null, toastParent: () => HTMLElement, taken: () => Box[]): void {
    const screen = this.#screen();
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
    for (const [speaker, { bubble, element }] of this.#speeches) {
      const box = boxOf(speaker);
      element.hidden = !box;
      // Buttons do not slip away from under the pointer.
      if (box && !(element.role && element.matches(':hover')))
        bubble.pointAt(box, screen, target, [...taken().map((box) => inPane(box, screen)), this.#tour?.box]);
    }
    const toast = this.#toast?.element;
    const parent = toast && toastParent();
    if (parent && parent !== toast.parentNode) parent.append(toast);
  }

  /** Tells a bird's stage and mood. Anything else takes the tip away. */
  tip(actor: { role: Role; id: number } | null, x = 0, y = 0): void {
    const { query, label } = this.#engine;
    const bird = actor?.role === 'bird' && query('state', {}).birds.find(({ id }) => id === actor.id);
    const text =
      bird &&
      label('bird.tip', {
        stage: label(`stage.${bird.spring ? 'spring' : bird.stage}`),
        mood: label(`mood.${bird.mood}`),
      });
    if (this.#tip?.element.textContent !== text) this.#tip?.dismiss();
    if (!text) return;
    if (!this.#tip) {
      const bubble = new Bubble('tip', text);
      this.element.append(bubble.element);
      this.#tip = { bubble, ...fading(bubble.element, TIP_LIFE, () => (this.#tip = void bubble.remove())) };
    }
    this.#tip.bubble.pointAt({ x, y: y - GAP, width: 0, height: 2 * GAP }, this.#screen());
  }

  giftsArrived(ids: readonly string[], announced: boolean): void {
    const { label } = this.#engine;
    const names = ids.slice(0, MOST_GIFTS_NAMED).map((id) => label(`gift.${id}`));
    const hunt = huntProgress(this.#engine, ids);
    const usual = ids.length > 1 ? 'toast.gifts' : 'toast.gift';
    const title = label(hunt?.complete ? 'toast.complete' : usual, { count: ids.length });
    const detail = names.join(', ') + (ids.length > names.length ? '…' : '');
    const note = hunt?.isHunt
      ? label('toast.found', { count: hunt.found.length, total: hunt.album.length })
      : '';
    this.toast(`gift-${ids[0]}`, title, detail, announced, note);
    this.latestGifts = { ids, at: Date.now() };
  }

  /** Shown by the next `place`. */
  toast(sprite: string, title: string, detail: string, announced: boolean, note = ''): void {
    const icon = this.#engine.icon(sprite);
    // Large gifts, such as the tree, are shown at a whole multiple too, or else shrunk to fit.
    icon.style.width = `${icon.width * (Math.max(icon.width, icon.height) > 26 ? 1 : 2)}px`;
    const words = make(
      'div',
      {},
      make('small', {}, title),
      make('b', {}, detail),
      note && make('small', {}, note),
    );
    this.#toast?.dismiss();
    const toast = make('div', { class: 'toast', part: 'toast' }, make('i', {}, icon), words);
    toast.classList.toggle('unasked', !announced);
    this.#toast = fading(toast, TOAST_LIFE, () => (this.#toast = void toast.remove()));
    if (announced) this.announce(`${title} ${detail} ${note}`.trim());
  }
}
