// Tells a world about the page, the clock and the visitor, as seldom as will do.
import type { Actor, Box, Page } from '../core/protocol';
import { listen, OVERHEAR } from '../base/dom';
import type { Engine } from '../engine/contract';
import type { Stage } from '../view/stage';
import { type Measures, without } from './measure';

// Milliseconds.
/** What the figures stand on is measured this often, since it can move with no event. */
const CHECK_EVERY = 950;
/** A visitor who stirs wakes the pet at most this often. Otherwise the news waits for its next step. */
const STIR_EVERY = 400;
const MINUTE = 60_000;

/** The core counts in whole pixels. Edges are rounded, and not sizes, so that what touches still does. */
function whole({ x, y, width, height }: Box): Box {
  const [left, top] = [Math.round(x), Math.round(y)];
  return { x: left, y: top, width: Math.round(x + width) - left, height: Math.round(y + height) - top };
}

export class Senses {
  readonly #engine: Engine;
  readonly #stage: Stage;
  /** What the world was last told of each fact, as JSON. */
  readonly #told = new Map<string, string>();
  #scroller: Element | null = null;
  #checkedAt = 0;
  /** What of the map the world was last told. */
  #measures: Measures | undefined;
  #ours = '';
  #minute = 0;
  /** Set when the garden may have moved on screen. */
  #shifted = false;
  #visitor: { x?: number; y?: number } | undefined;
  #stirredAt = 0;

  constructor(engine: Engine, stage: Stage) {
    this.#stage = stage;
    const { signal } = (this.#engine = engine);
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
    const { frame, site } = this.#engine;
    const { map } = this.#stage;
    const out = thorough || !!frame?.needsPage;
    if (thorough) map.expire();
    if (this.#shifted && !out) this.locate();
    // Only a pet with a dock comes out by itself.
    if (!out && frame && site.garden !== 'dock') return;
    if (!out && map.scrolling) {
      // It must not set out for a ledge that is no longer there.
      this.#measures = undefined;
      return this.#tell({ ledges: [] });
    }
    if (out && performance.now() - this.#checkedAt >= CHECK_EVERY) {
      this.locate();
      // What has just moved may go on moving.
      if (!map.checkUnder(frame?.figures.map(({ box }) => box) ?? [])) this.#checkedAt = performance.now();
    }

    const { measures } = map;
    const ours = this.#stage.ours();
    if (measures === this.#measures && JSON.stringify(ours) === this.#ours) return;
    this.#measures = measures;
    this.#ours = JSON.stringify(ours);
    this.locate();
    const ledges = site.surfaces === 'none' ? [] : ours.reduce(without, measures.ledges);
    const boxesOf = (controls: boolean) =>
      measures.things.filter(({ kind }) => (kind === 'control') === controls).map(whole);
    this.#tell({
      ledges: ledges.map((ledge) => ({ id: ledge.id, ...whole(ledge) })),
      avoid: boxesOf(true),
      content: boxesOf(false),
      ours: ours.map(whole),
    });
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
    this.#shifted ||= this.#engine.site.garden === 'inline';
    this.#visitor ??= {};
    const { frame, site, wake } = this.#engine;
    const followsPage = frame?.needsPage || (site.garden === 'inline' && this.#stage.notices.showing);
    if (this.#stage.showing && followsPage) wake();
  }

  #readClock(): void {
    const minute = Math.floor(Date.now() / MINUTE);
    if (minute === this.#minute) return;
    this.#minute = minute;
    const date = new Date();
    const day = Math.floor((minute - date.getTimezoneOffset()) / (24 * 60));
    this.#engine.world.send('clock', { day, month: date.getMonth() + 1, hour: date.getHours() });
  }

  #tell(facts: Partial<Page>): void {
    const [topic = ''] = Object.keys(facts);
    const json = JSON.stringify(facts);
    if (this.#told.get(topic) === json) return;
    this.#told.set(topic, json);
    this.#engine.world.send('page', facts);
  }
}
