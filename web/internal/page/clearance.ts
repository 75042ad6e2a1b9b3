// Answers the dock's questions about the page, and asks them again when the page has changed, and only then.
import type { Box } from '../core/protocol';
import { listen, OVERHEAR, until } from '../base/dom';
import type { Engine } from '../engine/contract';
import type { Layer } from '../view/layer';
import { isOurs } from './elements';
import { freeMargin } from './margin';
import { modalIsUp } from './modal';
import { liftFor, type Spot } from './obstacles';

/** Milliseconds from a change to the next look. A page that keeps changing to no effect is looked at less and less. */
const SOONEST = 50;
const LATEST = 1600;
/** What a click sets off may slide in, or come from inside a shadow root, where no change is heard. */
const AFTER_SLIDING = 400;

interface Answer {
  value: unknown;
  ask: () => unknown;
}

const isOurDoing = ({ target, addedNodes, removedNodes }: MutationRecord) =>
  isOurs(target) || (addedNodes.length === 1 && removedNodes.length === 0 && isOurs(addedNodes[0]!));

export class Clearance {
  /** Until this is set, it answers without looking at the page, so that the first look can have a task of its own. */
  looking = false;
  readonly #engine: Engine;
  readonly #layer: Layer;
  readonly #changes: MutationObserver;
  #screen: Box = { x: 0, y: 0, width: 0, height: 0 };
  #answers = new Map<string, Answer>();
  #earlier = new Map<string, Answer>();
  /** The least margin that each place has had, so that a dock which gave way does not come and go. */
  readonly #leastMargins = new Map<string, number>();
  #route = '';
  #timer: ReturnType<typeof setTimeout> | undefined;
  #patience = SOONEST;
  #lookedAt = 0;
  #looksAgain = false;

  constructor(engine: Engine, layer: Layer) {
    this.#layer = layer;
    const { signal } = (this.#engine = engine);
    const soon = () => this.#lookSoon();
    this.#changes = until(signal, new MutationObserver((records) => records.every(isOurDoing) || soon()));
    for (const type of ['transitionend', 'animationend', 'load', 'toggle'] as const)
      listen(document, type, signal, ({ target }) => isOurs(target as Node) || soon(), OVERHEAR);
    for (const type of ['click', 'keyup'] as const)
      listen(window, type, signal, (event) => this.#visitorActed(event), OVERHEAR);
    const hasScrollEnd = 'onscrollend' in document;
    if (hasScrollEnd) listen(window, 'scrollend', signal, () => this.#look(), OVERHEAR);
    else listen(window, 'scroll', signal, (event) => this.#visitorActed(event), OVERHEAR);
    listen(window, 'popstate', signal, soon);
    listen(document, 'visibilitychange', signal, () => this.#look());
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /** Begins a layout. Questions that it does not ask are forgotten. */
  begin(screen: Box): void {
    const { width, height } = this.#screen;
    const resized = width !== screen.width || height !== screen.height;
    this.#screen = screen;
    this.#earlier = resized ? new Map<string, Answer>() : this.#answers;
    this.#answers = new Map();
    // A phone's bars come and go as it scrolls, which frees no margin.
    if (width !== screen.width) this.#leastMargins.clear();
  }

  /** The width of `wanted` that no content scrolls through. */
  margin(wanted: Box, onRight: boolean): number {
    if (!WITH_HOME || !this.looking) return 0;
    const key = JSON.stringify(['margin', wanted]);
    return this.#remember(key, () => {
      const least = Math.min(
        freeMargin(wanted, onRight, this.#screen),
        this.#leastMargins.get(key) ?? Infinity,
      );
      if (!this.modal()) this.#leastMargins.set(key, least);
      return least;
    });
  }

  /** How far a box must move from its edge to clear what the site has there; null if it cannot. */
  lift(spot: Spot): number | null {
    return this.looking ? this.#remember(JSON.stringify(spot), () => liftFor(spot, this.#screen)) : 0;
  }

  modal(): boolean {
    return this.looking && this.#remember('modal', () => modalIsUp(this.#screen, this.#engine.host.element));
  }

  #remember<Value>(key: string, ask: () => Value): Value {
    const answer = this.#answers.get(key) ?? this.#earlier.get(key) ?? { value: ask(), ask };
    if (this.#answers.size === 0 && !this.#timer) this.#observe();
    this.#answers.set(key, answer);
    this.#route ||= location.href;
    return answer.value as Value;
  }

  #observe(): void {
    this.#changes.observe(document, { subtree: true, childList: true, attributes: true });
  }

  #visitorActed({ target }: Event): void {
    if (target instanceof Element && (isOurs(target) || target.matches('input,textarea'))) return;
    this.#looksAgain = true;
    this.#patience = SOONEST;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#lookSoon();
  }

  #lookSoon(delay = this.#patience): void {
    // A busy page then pays for one record between two looks.
    this.#changes.disconnect();
    if (this.#timer || document.hidden || this.#answers.size === 0) return;
    if (performance.now() - this.#lookedAt > LATEST) delay = this.#patience = SOONEST;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#patience = Math.min(2 * this.#patience, LATEST);
      this.#look();
      if (this.#looksAgain) this.#lookSoon(AFTER_SLIDING);
      this.#looksAgain = false;
    }, delay);
  }

  #look(): void {
    if (document.hidden || this.#answers.size === 0) return;
    this.#lookedAt = performance.now();
    this.#observe();
    if (this.#route !== location.href) this.#leastMargins.clear();
    this.#route = location.href;
    this.#layer.attach();
    // A layer that has moved may change any answer.
    let changed = this.#layer.fitToPage();
    // The modal's answer is the first. While one is up, the dock is out of sight and may stay as it was.
    for (const answer of this.#answers.values()) {
      const value = answer.ask();
      changed ||= value !== answer.value;
      answer.value = value;
      if (value === true) break;
    }
    if (!changed) return;
    this.#patience = SOONEST;
    this.#engine.rearrange();
  }
}
