// One speech bubble: its words, any buttons, and where it lies.
import type { BubbleAction } from '../../public/guide';
import { bottomOf, boxBetween, coveredArea, rightOf, scaled, type Size } from '../base/boxes';
import type { Box } from '../core/protocol';
import { clamp, make } from '../base/dom';
import type { Screen } from './layer';

/** Characters; a bubble is no place for more. */
export const LONGEST_TEXT = 400;
/** CSS pixels between a bubble and its speaker, and from its tail to its corner. */
export const GAP = 11;
/** A speaker's box changes with each frame of its animation. Its bubble ignores this much. */
const SLACK = 5;
const EDGE = 6;
/** How bad it is to hide the page's text, against hiding the speaker. */
const TEXT_WEIGHT = 0.25;
/** A bubble changes sides only for a place that hides less than this share as much. */
const MUCH_BETTER = 0.5;

export interface Buttons {
  actions: readonly BubbleAction[];
  /** Such as "2 of 5". */
  count?: string;
  /** The accessible names of the bubble and of its close button. */
  name: string;
  close: string;
  /** Null for the close button and Escape. */
  choose(id: string | null, event: Event): void;
}

/** From viewport pixels to those of a pane. */
export const inPane = (box: Box, screen: Screen) =>
  scaled({ ...box, x: box.x - screen.box.x, y: box.y - screen.box.y }, 1 / screen.unit);

function shorten(text: string): string {
  const letters = [...text.trim().slice(0, 2 * LONGEST_TEXT + 1)];
  return letters.slice(0, LONGEST_TEXT).join('') + (letters.length > LONGEST_TEXT ? '…' : '');
}

export class Bubble {
  readonly element: HTMLElement;
  /** Where it lies, in its pane's pixels. */
  box: Box | undefined;
  #size: Size | undefined;
  #screenWidth = 0;
  #place = '';
  #side = 0;
  #speaker: Box | undefined;
  #focusCameFrom: HTMLElement | undefined;

  constructor(part: string, text: string, buttons?: Buttons) {
    const element = (this.element = make('div', { class: `speech ${part}`, part }));
    element.addEventListener('focusin', ({ relatedTarget }) => {
      if (!element.contains(relatedTarget as Node))
        this.#focusCameFrom ??= (relatedTarget as HTMLElement) ?? undefined;
    });
    this.fill(text, buttons);
  }

  get focused(): boolean {
    return this.element.contains((this.element.getRootNode() as ShadowRoot).activeElement);
  }

  fill(text: string, buttons?: Buttons): void {
    const { element } = this;
    this.#size = undefined;
    element.replaceChildren(
      make('span', buttons ? { id: element.part.item(1) ?? 'question' } : {}, shorten(text)),
    );
    if (!buttons) return;
    const control = (id: string | null, part: string, label: string, href?: string) => {
      const made = href ? make('a', { href, part }, label) : make('button', { part }, label);
      made.dataset.id = id ?? '';
      (made as HTMLElement).onclick = (event) => buttons.choose(id, event);
      return made;
    };
    const close = control(null, 'bubble-close', '×');
    close.ariaLabel = buttons.close;
    element.append(
      make(
        'div',
        {},
        buttons.count ? make('small', { part: 'tour-count' }, buttons.count) : '',
        ...buttons.actions.map(({ id, label, href }) => control(id!, 'bubble-action', label, href)),
      ),
      close,
    );
    element.role = 'dialog';
    element.ariaLabel = buttons.name;
    element.setAttribute('aria-describedby', element.firstElementChild!.id);
    element.onkeydown = (event) => void (event.key === 'Escape' && buttons.choose(null, event));
  }

  /** Gives the focus back, if it has it. */
  remove(): void {
    if (this.focused) this.#focusCameFrom?.focus({ preventScroll: true });
    this.element.remove();
  }

  /** Sits above its speaker if it can. It stays on the screen, and off `subject`, `others` and `text` as far as there is room. */
  pointAt(
    given: Box,
    screen: Screen,
    subject?: Box | null,
    others: (Box | undefined)[] = [],
    text: Box[] = [],
  ): void {
    const { element } = this;
    const room = scaled(screen.box, 1 / screen.unit);
    if (!this.#size?.width || room.width !== this.#screenWidth)
      this.#size = { width: element.offsetWidth, height: element.offsetHeight };
    this.#screenWidth = room.width;
    const { width, height } = this.#size;

    const now = inPane(given, screen);
    const trail = (side: (box: Box) => number) =>
      clamp(side(this.#speaker ?? now), side(now) - SLACK, side(now) + SLACK);
    const speaker = (this.#speaker = boxBetween(
      trail(({ x }) => x),
      trail(({ y }) => y),
      trail(rightOf),
      trail(bottomOf),
    ));
    const target = subject ? inPane(subject, screen) : speaker;
    const middle = speaker.x + speaker.width / 2;
    const left = middle - width / 2;
    const candidates = [
      [left, speaker.y - GAP - height],
      [left, bottomOf(speaker) + GAP],
      [left, Math.max(bottomOf(speaker), bottomOf(target)) + GAP],
      [left, Math.min(speaker.y, target.y) - GAP - height],
      [Math.max(rightOf(speaker), rightOf(target)) + GAP, speaker.y],
      [Math.min(speaker.x, target.x) - GAP - width, speaker.y],
      [rightOf(speaker) + GAP, speaker.y - height],
      [speaker.x - GAP - width, speaker.y - height],
    ].map(([x, y]) => ({
      x: Math.round(clamp(x!, EDGE, room.width - width - EDGE)),
      y: Math.round(clamp(y!, EDGE, room.height - height - EDGE)),
      width,
      height,
    }));
    const costs = candidates.map(
      (box) => coveredArea(box, [speaker, target, ...others]) + TEXT_WEIGHT * coveredArea(box, text),
    );
    const least = Math.min(...costs);
    if (!this.box || !text[0] || least < MUCH_BETTER * costs[this.#side]!) this.#side = costs.indexOf(least);
    const box = (this.box = candidates[this.#side]!);

    const tail = Math.round(clamp(middle - box.x, GAP, width - GAP));
    const place = `translate(${box.x}px,${box.y}px)`;
    if (place + tail === this.#place) return;
    this.#place = place + tail;
    element.style.transform = place;
    element.style.setProperty('--tail', `${tail}px`);
    element.classList.toggle('below', box.y > speaker.y);
    element.classList.toggle('aside', this.#side > 3);
  }
}
