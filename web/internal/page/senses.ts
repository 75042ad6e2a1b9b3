// Tells a world about the page, the clock and the visitor, as seldom as will do.
import type { Actor, Page } from '../core/protocol';
import { listen, OVERHEAR, until } from '../base/dom';
import type { Engine } from '../engine/contract';
import type { Stage } from '../view/stage';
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

export class Senses {
  readonly #engine: Engine;
  readonly #stage: Stage;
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

  constructor(engine: Engine, stage: Stage) {
    this.#stage = stage;
    const { signal } = (this.#engine = engine);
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
    const out = thorough || !!this.#engine.frame?.needsPage;
    const now = performance.now();
    const due = thorough || (out && now - this.#measuredAt >= MEASURE_EVERY);
    if (due || this.#shifted) this.locate();
    if (!due) return;

    const { surfaces } = this.#engine.site;
    const last = surveyedAt(surfaces);
    const afresh = thorough || now - last >= (this.#changedAt > last ? this.#patience : SURVEY_ANYWAY);
    const moved = this.#tell(
      measurePage(surfaces, this.#stage.layer.viewport, this.#stage.dock.boxes(), afresh),
    );
    // What has just moved may go on moving.
    this.#measuredAt = moved ? -Infinity : now;
    if (surveyedAt(surfaces) < this.#changedAt) return;
    this.#patience = SURVEY_ANYWAY;
    this.#changes.observe(document, { subtree: true, childList: true, attributes: true });
  }

  /** Says where the viewport and the garden are. */
  locate(): void {
    this.#shifted = false;
    const { width, height } = this.#stage.layer.viewport;
    const scroller = this.#scroller?.isConnected ? this.#scroller : document.scrollingElement;
    const room = scroller ? scroller.scrollHeight - scroller.clientHeight : 0;
    const scroll = room > 0 ? Math.round((100 * scroller!.scrollTop) / room) : 0;
    this.#tell({ width, height, ...this.#stage.places(), path: location.pathname, scroll });
  }

  /** Who is at this point of the garden, give or take a margin in CSS pixels. */
  actorInGarden(x: number, y: number, margin: number, birdsOnly = false): Actor | null {
    this.locate();
    return this.#stage.home?.box ? this.#engine.query('hit', { x, y, margin, birdsOnly }) : null;
  }

  /** Passes on what the visitor has done since the last step. */
  noteVisitor(): void {
    if (!this.#visitor) return;
    this.#engine.world.send('visitor', this.#visitor);
    this.#visitor = undefined;
    this.#stirredAt = performance.now();
  }

  #stir(pointer: { x?: number; y?: number }): void {
    this.#visitor = { ...this.#visitor, ...pointer };
    if (this.#engine.running && performance.now() - this.#stirredAt > STIR_EVERY) this.#engine.wake();
  }

  #scrolled(target: EventTarget | null): void {
    // A page that scrolls an inner element has its depth there; a small box does not count.
    if (!(target instanceof Element)) this.#scroller = null;
    else if (target.clientHeight > this.#stage.layer.viewport.height / 2) this.#scroller = target;
    this.#expect(SURVEY_AFTER_SCROLL);
    this.#measuredAt = -Infinity;
    this.#shifted ||= this.#engine.site.garden === 'inline';
    this.#visitor ??= {};
    const { frame, site, wake } = this.#engine;
    const followsPage = frame?.needsPage || (site.garden === 'inline' && this.#stage.notices.showing);
    if (this.#stage.showing && followsPage) wake();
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
    this.#engine.world.send('clock', { day, month: date.getMonth() + 1, hour: date.getHours() });
  }

  /** Returns whether it was news. */
  #tell(facts: Partial<Page>): boolean {
    const [topic = ''] = Object.keys(facts);
    const json = JSON.stringify(facts);
    if (this.#told.get(topic) === json) return false;
    this.#told.set(topic, json);
    this.#engine.world.send('page', facts);
    return true;
  }
}
