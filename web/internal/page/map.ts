// The one map of the page: where the reader's things are, and where there is room. Pets, the dock and notices are all
// placed by it. It looks at the page again when that has changed, and only then.
import { pageBox } from '../base/boxes';
import { listen, OVERHEAR, until } from '../base/dom';
import type { Box } from '../core/protocol';
import type { Engine } from '../engine/contract';
import type { Layer } from '../view/layer';
import { type Berth, berthFor, type Habit, type Spot } from './corner';
import { isOurs, isPage } from './elements';
import { freeMargin } from './margin';
import { measure, type Measures } from './measure';
import { modalIsUp } from './modal';
import { pageScheme, type Scheme } from './scheme';
import { type Survey, survey } from './survey';

// Milliseconds.
/** From a change to the next look. A page that keeps changing to no effect is looked at less and less. */
const SOONEST = 50;
const LATEST = 1600;
/** What a click sets off may slide in, or come from inside a shadow root, where no change is heard. */
const AFTER_SLIDING = 400;
/** While the page scrolls, what is known is measured on every frame, and what is new is looked for this often. */
const WHILE_SCROLLING = 200;
/** Pets that hear of one change look within this of each other. */
const A_MOMENT = 20;

const BLANK: Measures = { ledges: [], things: [], boxes: new Map() };

interface Answer {
  value: unknown;
  find: () => unknown;
}

/** Pets that ask for the same surfaces share one survey. */
const surveys = new Map<string, Survey & { at: number; scrollY: number }>();

const isOurDoing = ({ target, addedNodes, removedNodes }: MutationRecord) =>
  isOurs(target) || (addedNodes.length === 1 && removedNodes.length === 0 && isOurs(addedNodes[0]!));

export class PageMap {
  /** From a scroll's first movement until the look after its end. */
  scrolling = false;
  readonly #engine: Engine;
  readonly #layer: Layer;
  readonly #changes: MutationObserver;
  #screen: Box = { x: 0, y: 0, width: 0, height: 0 };
  #looking = false;
  #surfaces = '';
  #measures: Measures | undefined;
  /** A survey from before this moment is out of date. */
  #changedAt = 0;
  #answers = new Map<string, Answer>();
  #earlier = new Map<string, Answer>();
  /** The least margin that each place has had, so that a dock which gave way does not come and go. */
  readonly #leastMargins = new Map<string, number>();
  readonly #habits = new Map<string, Habit>();
  #route = '';
  #byPointer = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #patience = SOONEST;
  #lookedAt = 0;
  #looksAgain = false;

  constructor(engine: Engine, layer: Layer) {
    this.#layer = layer;
    const { signal } = (this.#engine = engine);
    const soon = () => this.#lookSoon();
    const overhear = (types: string, listener: (event: Event) => unknown, target: EventTarget = window) => {
      for (const type of types.split(' ')) listen(target, type as 'scroll', signal, listener, OVERHEAR);
    };
    this.#changes = until(signal, new MutationObserver((records) => records.every(isOurDoing) || soon()));
    until(signal, new ResizeObserver(soon)).observe(document.documentElement);
    overhear(
      'transitionend animationend load toggle',
      ({ target }) => isOurs(target as Node) || soon(),
      document,
    );
    overhear('popstate focusin focusout', soon);
    overhear('pointerdown keydown', ({ type }) => (this.#byPointer = type === 'pointerdown'));
    overhear('click keyup', (event) =>
      (event as KeyboardEvent).key === 'Tab' ? this.#look() : this.#visitorActed(event),
    );
    overhear('scroll', (event) => this.#scrolled(event));
    // A script that smooths scrolling ends one on every frame.
    overhear('scrollend', () =>
      engine.running && performance.now() - this.#lookedAt < WHILE_SCROLLING
        ? this.#lookSoon(WHILE_SCROLLING)
        : this.#look(),
    );
    overhear('visibilitychange', () => this.#look(), document);
    signal.addEventListener('abort', () => (clearTimeout(this.#timer), surveys.clear()));
  }

  /** Until this the page counts as blank, so that the first survey can have a task of its own. */
  open(): void {
    this.#looking = true;
    this.modal();
  }

  /** The ledges and the reader's things that are in view. It is the same object for as long as they stay as they are. */
  get measures(): Measures {
    if (!this.#looking || this.#answers.size === 0) return BLANK;
    if (this.#measures) return this.#measures;
    const { viewport } = this.#layer;
    let known = surveys.get(this.#surfaces);
    if (!known || known.at < this.#changedAt || (!this.scrolling && known.scrollY !== scrollY)) {
      known = { ...survey(this.#surfaces, viewport), at: performance.now(), scrollY };
      surveys.set(this.#surfaces, known);
    }
    this.#changedAt = 0;
    return (this.#measures = measure(known, viewport));
  }

  /** The page may have changed, without a word. */
  expire(since = Infinity): void {
    this.#changedAt = Math.max(since, this.#changedAt);
    this.#measures = undefined;
  }

  /** An animation moves things with no event, which matters only for what stands on them. Returns whether any has moved. */
  checkUnder(figures: readonly Box[]): boolean {
    const { ledges, boxes } = this.measures;
    const moved = ledges.some(
      ({ element, y }) =>
        figures.some((figure) => Math.abs(figure.y + figure.height - y) < 3) &&
        JSON.stringify(pageBox(element)) !== JSON.stringify(boxes.get(element)),
    );
    if (moved) this.#measures = undefined;
    return moved;
  }

  /** Begins a layout. Questions that it does not ask are forgotten, and with none the page is not watched. */
  begin(screen: Box): void {
    const { width, height } = this.#screen;
    const { surfaces } = this.#engine.site;
    const resized = width !== screen.width || height !== screen.height;
    if (resized || surfaces !== this.#surfaces || this.#answers.size === 0) this.expire();
    this.#screen = screen;
    this.#surfaces = surfaces;
    this.#earlier = resized ? new Map<string, Answer>() : this.#answers;
    this.#answers = new Map();
    // A phone's bars come and go as it scrolls, which frees no margin.
    if (width !== screen.width) this.#forgetHabits();
  }

  modal(): boolean {
    return this.#looking && this.#remember('modal', () => modalIsUp(this.#screen, this.#engine.host.element));
  }

  /** Ask after `modal`. */
  scheme(): Scheme {
    return this.#answers.size > 0 ? this.#remember('scheme', pageScheme) : pageScheme();
  }

  /** The width of `wanted` that no content ever scrolls through. */
  margin(wanted: Box, onRight: boolean): number {
    if (!WITH_HOME || !this.#looking) return 0;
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

  berth(spot: Spot): Berth | null {
    if (!this.#looking) return { lift: 0 };
    return this.#remember(JSON.stringify(spot), () => {
      const key = [spot.box.width, spot.onRight, spot.atTop].join();
      const habit = { ...this.#habits.get(key) };
      const berth = berthFor(spot, this.#screen, this.measures.things, habit);
      if (!this.modal()) this.#habits.set(key, habit);
      return berth;
    });
  }

  /** Where the keyboard's focus is, while it is on something of the page's. */
  focus(): Box | null {
    if (!this.#looking || this.#answers.size === 0) return null;
    return this.#remember('focus', () => {
      let element = document.activeElement;
      if (!element || this.#byPointer || isPage(element) || isOurs(element)) return null;
      while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
      return pageBox(element);
    });
  }

  #forgetHabits(): void {
    this.#leastMargins.clear();
    this.#habits.clear();
  }

  #remember<Value>(key: string, find: () => Value): Value {
    const answer = this.#answers.get(key) ?? this.#earlier.get(key) ?? { value: find(), find };
    if (this.#answers.size === 0 && !this.#timer) this.#observe();
    this.#answers.set(key, answer);
    this.#route ||= routeNow();
    return answer.value as Value;
  }

  #observe(): void {
    this.#changes.observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  }

  #scrolled(event: Event): void {
    this.scrolling = true;
    this.expire(performance.now() - WHILE_SCROLLING);
    if (!('onscrollend' in document)) this.#visitorActed(event);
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
    if (this.#answers.size === 0) return;
    // A busy page then pays for one record between two looks.
    this.#changes.disconnect();
    if (this.#timer || document.hidden) return;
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
    const engine = this.#engine;
    this.scrolling = false;
    if (document.hidden || this.#answers.size === 0) return;
    this.#lookedAt = performance.now();
    this.expire(this.#lookedAt - A_MOMENT);
    this.#observe();
    if (this.#route !== routeNow()) this.#forgetHabits();
    this.#route = routeNow();
    this.#layer.attach();
    // A layer that has moved may change any answer.
    let changed = this.#layer.fitToPage();
    // The modal's answer is the first. While one is up, the dock is out of sight and may stay as it was.
    for (const answer of this.#answers.values()) {
      const value = answer.find();
      changed ||= JSON.stringify(value) !== JSON.stringify(answer.value);
      answer.value = value;
      if (value === true) break;
    }
    if (changed) {
      this.#patience = SOONEST;
      engine.rearrange();
    } else if (engine.frame?.needsPage || engine.running) engine.wake();
  }
}

/** A plain hash is a place on the same page. */
const routeNow = () => location.href.replace(/#(?![/!]).*/, '');
