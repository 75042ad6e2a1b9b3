// Tells a world about the page, the clock and the visitor, as seldom as will do.
import type { World } from '../core/core';
import type { Box, Page } from '../core/protocol';
import { listen, OVERHEAR, until } from '../base/dom';
import { forgetSurveys, measurePage, surveyedAt } from './ledges';

// Milliseconds.
/** Known ledges are measured this often while the pet is out, since they can move with no event. */
const MEASURE_EVERY = 950;
/** New ones are looked for at most this often: while scrolling, while the page changes, and otherwise. */
const SURVEY_AFTER_SCROLL = 200;
const SURVEY_AFTER_CHANGE = 1000;
const SURVEY_ANYWAY = 8000;
/** A visitor who stirs wakes the pet at most this often. Otherwise the news waits for its next step. */
const STIR_EVERY = 400;
const MINUTE = 60_000;

export interface SensesHost {
  readonly world: World;
  readonly signal: AbortSignal;
  readonly site: { surfaces: string; garden: string };
  viewport(): Box;
  places(): Pick<Page, 'garden' | 'door' | 'button'>;
  /** What the dock, its button and the panel take up. */
  dockBoxes(): Box[];
  /** Whether anything is out on the page. */
  out(): boolean;
  running(): boolean;
  /** The visitor has stirred, and the pet should hear of it. */
  wake(): void;
  scrolled(): void;
}

export class Senses {
  readonly #host: SensesHost;
  readonly #changes: MutationObserver;
  /** What the world was last told of each fact, as JSON. */
  readonly #told = new Map<string, string>();
  #scroller: Element | null = null;
  #measuredAt = -Infinity;
  #changedAt = 0;
  #patience = SURVEY_ANYWAY;
  #minute = 0;
  /** Set when the garden may have moved on screen. */
  #shifted = false;
  #visitor: { x?: number; y?: number } | undefined;
  #stirredAt = 0;

  constructor(host: SensesHost) {
    const { signal } = (this.#host = host);
    signal.addEventListener('abort', forgetSurveys);
    // It stops at the first change, so a busy page pays for one record between two surveys.
    this.#changes = until(
      signal,
      new MutationObserver(() => {
        this.#changes.disconnect();
        this.#expect(SURVEY_AFTER_CHANGE);
        this.#measuredAt = -Infinity;
      }),
    );
    listen(window, 'scroll', signal, ({ target }) => this.#scrolled(target), OVERHEAR);
    listen(window, 'keydown', signal, () => this.#stir({}), OVERHEAR);
    for (const type of ['pointermove', 'pointerdown'] as const) {
      listen(
        window,
        type,
        signal,
        ({ clientX, clientY }) => this.#stir({ x: clientX, y: clientY }),
        OVERHEAR,
      );
    }
  }

  /** Refreshes whatever is due. `thorough` is for a pet that is about to be set down. */
  look(thorough = false): void {
    this.#readClock();
    const out = thorough || this.#host.out();
    const now = performance.now();
    const due = thorough || (out && now - this.#measuredAt >= MEASURE_EVERY);
    if (due || this.#shifted) this.locate();
    if (!due) return;

    const { surfaces } = this.#host.site;
    const last = surveyedAt(surfaces);
    const afresh = thorough || now - last >= (this.#changedAt > last ? this.#patience : SURVEY_ANYWAY);
    const moved = this.#tell(measurePage(surfaces, this.#host.viewport(), this.#host.dockBoxes(), afresh));
    // What has just moved may go on moving.
    this.#measuredAt = moved ? -Infinity : now;
    if (surveyedAt(surfaces) < this.#changedAt) return;
    this.#patience = SURVEY_ANYWAY;
    this.#changes.observe(document, { subtree: true, childList: true, attributes: true });
  }

  /** Says where the viewport and the garden are. */
  locate(): void {
    this.#shifted = false;
    const { width, height } = this.#host.viewport();
    const scroller = this.#scroller?.isConnected ? this.#scroller : document.scrollingElement;
    const room = scroller ? scroller.scrollHeight - scroller.clientHeight : 0;
    const scroll = room > 0 ? Math.round((100 * scroller!.scrollTop) / room) : 0;
    this.#tell({ width, height, ...this.#host.places(), path: location.pathname, scroll });
  }

  /** Passes on what the visitor has done since the last step. */
  noteVisitor(): void {
    if (!this.#visitor) return;
    this.#host.world.send('visitor', this.#visitor);
    this.#visitor = undefined;
    this.#stirredAt = performance.now();
  }

  #stir(pointer: { x?: number; y?: number }): void {
    this.#visitor = { ...this.#visitor, ...pointer };
    if (this.#host.running() && performance.now() - this.#stirredAt > STIR_EVERY) this.#host.wake();
  }

  #scrolled(target: EventTarget | null): void {
    // A page that scrolls an inner element has its depth there; a small box does not count.
    if (!(target instanceof Element)) this.#scroller = null;
    else if (target.clientHeight > this.#host.viewport().height / 2) this.#scroller = target;
    this.#expect(SURVEY_AFTER_SCROLL);
    this.#measuredAt = -Infinity;
    this.#shifted ||= this.#host.site.garden === 'inline';
    this.#visitor ??= {};
    this.#host.scrolled();
  }

  #expect(patience: number): void {
    this.#changedAt = performance.now();
    this.#patience = Math.min(this.#patience, patience);
  }

  #readClock(): void {
    const minute = Math.floor(Date.now() / MINUTE);
    if (minute === this.#minute) return;
    this.#minute = minute;
    const date = new Date();
    const day = Math.floor((minute - date.getTimezoneOffset()) / (24 * 60));
    this.#host.world.send('clock', { day, month: date.getMonth() + 1, hour: date.getHours() });
  }

  /** Returns whether it was news. */
  #tell(facts: Partial<Page>): boolean {
    const [topic = ''] = Object.keys(facts);
    const json = JSON.stringify(facts);
    if (this.#told.get(topic) === json) return false;
    this.#told.set(topic, json);
    this.#host.world.send('page', facts);
    return true;
  }
}
