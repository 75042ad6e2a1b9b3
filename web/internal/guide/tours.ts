// Begins and ends tours, of which one runs at a time. The module fetches their code when the first one begins.
import type { TourEnd } from '../../public/guide';
import { loadChunk } from '../base/chunks';
import { listen, OVERHEAR } from '../base/dom';
import type { Engine } from '../engine/contract';
import type { Stage } from '../view/stage';
import type { Step, TourState } from './reaction';
import type { Tour } from './tour';
import type { Trips } from './trips';

/** Milliseconds from a click or a key within which a tour counts as the visitor's own doing. */
const GESTURE_LASTS = 700;

export class Tours {
  /** Of the tour that runs, or whose code is on its way. */
  state: TourState | undefined;
  #tour: Tour | undefined;
  #gestureAt = -Infinity;

  /** `ended` is called after each tour. */
  constructor(
    private readonly engine: Engine,
    private readonly stage: Stage,
    private readonly trips: Trips,
    private readonly ended: () => void,
  ) {
    const note = (event: Event) => {
      const typing = (event.composedPath()[0] as Element).matches?.(':read-write');
      this.#gestureAt = event.isTrusted && !typing ? Date.now() : -Infinity;
    };
    for (const type of ['click', 'keydown'] as const) listen(window, type, engine.signal, note, OVERHEAR);
  }

  get isOn(): boolean {
    return !!this.state;
  }

  get isAtStep(): boolean {
    return !!this.#tour?.isAtStep;
  }

  /** With no steps, it takes those of the page's markup. `byVisitor` is for a click that has waited for the engine. */
  begin(steps?: Step[], byVisitor?: boolean, once?: string): Promise<TourEnd> {
    const takesFocus = !!byVisitor || Date.now() - this.#gestureAt < GESTURE_LASTS;
    const state = { steps: steps ?? [], index: 0, direction: 1, takesFocus, once };
    return this.#run(state, (tour) => tour.begin(!steps));
  }

  /** Goes on from where the page before left off. */
  resume(state: TourState): Promise<TourEnd> {
    return this.#run(state, (tour) => tour.resume());
  }

  /** `quietly` is for one that another takes over from. */
  dismiss(quietly?: boolean): void {
    const tour = this.#tour;
    this.state = this.#tour = undefined;
    tour?.end(quietly ? undefined : 'dismissed');
  }

  async #run(state: TourState, start: (tour: Tour) => void): Promise<TourEnd> {
    const { signal } = this.engine;
    this.dismiss();
    this.state = state;
    const over = () => {
      if (this.state === state) this.state = this.#tour = undefined;
      queueMicrotask(this.ended);
    };
    const chunk = await loadChunk(import('./tour'), signal).catch((error: unknown) => {
      over();
      if (!signal.aborted) throw error;
    });
    if (!chunk || this.state !== state) return 'dismissed';
    const tour = (this.#tour = new chunk.Tour(this.engine, this.stage, this.trips, state, over));
    start(tour);
    return tour.ended;
  }
}
