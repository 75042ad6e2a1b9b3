// Words that come and go: speech bubbles, toasts and a bird's tip. They fade by animation, which needs no timer.
import { scaled } from '../boxes';
import type { Box, Role } from '../core/protocol';
import { canvasOf, clamp, make, setText } from '../dom';
import type { ViewHost } from './host';
import type { Screen } from './layer';

// Milliseconds.
const FADE = 160;
const TOAST_LIFE = 4500;
const TIP_LIFE = 2500;
const SHORTEST_SPEECH = 2500;
const LONGEST_SPEECH = 12_000;
const EACH_LETTER = 60;

/** Characters; a bubble is no place for more. */
const LONGEST_TEXT = 400;
/** CSS pixels between a bubble and its speaker, and from its tail to its corner. */
const GAP = 11;
/** A speaker's box changes with each frame of its animation. Its bubble ignores this much. */
const SLACK = 5;
const EDGE = 6;
const MOST_GIFTS_NAMED = 3;

const fades = new WeakMap<HTMLElement, Animation>();

function fadeAfter(element: HTMLElement, delay: number, then?: () => void): void {
  const fade = element.animate({ opacity: [1, 0] }, { delay, duration: FADE });
  fades.set(element, fade);
  fade.onfinish = () => {
    element.remove();
    then?.();
  };
}

/** A fade that is left waiting would keep its element, and the pet, in memory. */
function dismiss(element: HTMLElement | undefined): void {
  if (!element) return;
  fades.get(element)?.cancel();
  element.remove();
}

class Bubble {
  readonly element: HTMLElement;
  #size: { width: number; height: number } | undefined;
  #place = '';
  #at: { x: number; y: number } | undefined;

  constructor(part: string, text: string) {
    this.element = make('div', { class: `speech ${part}`, part, dir: 'auto' }, make('span', {}, text));
  }

  /** Sits above a box, or below it if there is no room, and stays on the screen. */
  pointAt(speaker: Box, { box: screen, unit }: Screen): void {
    const { element } = this;
    const box = scaled({ ...speaker, x: speaker.x - screen.x, y: speaker.y - screen.y }, 1 / unit);
    if (!this.#size?.width) this.#size = { width: element.offsetWidth, height: element.offsetHeight };
    const { width, height } = this.#size;
    const trail = (from: number | undefined, to: number) => clamp(from ?? to, to - SLACK, to + SLACK);
    this.#at = { x: trail(this.#at?.x, box.x + box.width / 2), y: trail(this.#at?.y, box.y) };
    const { x: middle, y: top } = this.#at;
    const below = top - GAP - height < EDGE && box.y + box.height > 0;
    const x = Math.round(clamp(middle - width / 2, EDGE, screen.width / unit - width - EDGE));
    const y = Math.round(below ? top + box.height + GAP : top - GAP - height);
    const tail = Math.round(clamp(middle - x, GAP, width - GAP));
    const place = `translate(${x}px,${y}px)`;
    if (place + tail === this.#place) return;
    this.#place = place + tail;
    element.style.transform = place;
    element.style.setProperty('--tail', `${tail}px`);
    element.classList.toggle('below', below);
  }
}

export class Notices {
  readonly #host: ViewHost;
  readonly #screen: () => Screen;
  readonly #status = make('div', { class: 'unseen', role: 'status' });
  readonly element = make('div', {}, this.#status);
  readonly #bubbles = new Map<Role, Bubble>();
  #tip: Bubble | undefined;
  #toast: HTMLElement | undefined;

  constructor(host: ViewHost, screen: () => Screen) {
    this.#host = host;
    this.#screen = screen;
  }

  /** Whether a bubble or a toast is up. */
  get showing(): boolean {
    return this.#bubbles.size > 0 || !!this.#toast;
  }

  /** For screen readers. Only what the visitor or the site brought about is worth interrupting for. */
  announce(text: string): void {
    setText(this.#status, text.slice(0, LONGEST_TEXT));
  }

  /** Empty text ends the speaker's bubble. */
  say(speaker: Role, given: string, life?: number): void {
    dismiss(this.#bubbles.get(speaker)?.element);
    this.#bubbles.delete(speaker);
    const letters = [...given.trim().slice(0, 2 * LONGEST_TEXT + 1)];
    if (letters.length === 0) return;
    const text = letters.slice(0, LONGEST_TEXT).join('') + (letters.length > LONGEST_TEXT ? '…' : '');
    const bubble = new Bubble('bubble', text);
    this.#bubbles.set(speaker, bubble);
    this.element.append(bubble.element);
    life ??= Math.min(SHORTEST_SPEECH + letters.length * EACH_LETTER, LONGEST_SPEECH);
    fadeAfter(
      bubble.element,
      life,
      () => this.#bubbles.get(speaker) === bubble && this.#bubbles.delete(speaker),
    );
  }

  /** `boxOf` gives null for a speaker who is not seen. */
  place(boxOf: (speaker: Role) => Box | null, toastParent: () => HTMLElement): void {
    for (const [speaker, bubble] of this.#bubbles) {
      const box = boxOf(speaker);
      bubble.element.toggleAttribute('hidden', !box);
      if (box) bubble.pointAt(box, this.#screen());
    }
    const parent = this.#toast && toastParent();
    if (parent && parent !== this.#toast!.parentNode) parent.append(this.#toast!);
  }

  /** Tells a bird's stage and mood. Anything else takes the tip away. */
  tip(actor: { role: Role; id: number } | null, x = 0, y = 0): void {
    const { ask, label } = this.#host;
    const bird = actor?.role === 'bird' && ask('state', {}).birds.find(({ id }) => id === actor.id);
    const text =
      bird &&
      label('bird.tip', {
        stage: label(`stage.${bird.spring ? 'spring' : bird.stage}`),
        mood: label(`mood.${bird.mood}`),
      });
    if (!this.#tip?.element.isConnected || this.#tip.element.textContent !== text) {
      dismiss(this.#tip?.element);
      this.#tip = text ? new Bubble('tip', text) : undefined;
      if (!this.#tip) return;
      this.element.append(this.#tip.element);
      fadeAfter(this.#tip.element, TIP_LIFE);
    }
    this.#tip.pointAt({ x, y: y - GAP, width: 0, height: 2 * GAP }, this.#screen());
  }

  giftsArrived(ids: readonly string[], announced: boolean): void {
    const { label } = this.#host;
    const names = ids.slice(0, MOST_GIFTS_NAMED).map((id) => label(`gift.${id}`));
    const title = label(ids.length > 1 ? 'toast.gifts' : 'toast.gift', { count: ids.length });
    const detail = names.join(', ') + (ids.length > names.length ? '…' : '');
    this.toast(`gift-${ids[0]}`, title, detail, announced);
  }

  /** Shown by the next `place`. */
  toast(sprite: string, title: string, detail: string, announced: boolean): void {
    const pixels = this.#host.sprite(sprite);
    const icon = pixels && canvasOf(pixels);
    // Large gifts, such as the tree, are shown at a whole multiple too, or else shrunk to fit.
    if (icon) icon.style.width = `${icon.width * (Math.max(icon.width, icon.height) > 26 ? 1 : 2)}px`;
    const words = make('div', { dir: 'auto' }, make('small', {}, title), make('b', {}, detail));
    dismiss(this.#toast);
    const toast = make('div', { class: 'toast', part: 'toast' }, make('i', {}, icon ?? ''), words);
    this.#toast = toast;
    fadeAfter(toast, TOAST_LIFE, () => this.#toast === toast && (this.#toast = undefined));
    if (announced) this.announce(`${title} ${detail}`);
  }
}
