// The nodes of a pet file that need the page: `goto`, `ask`, and `on` a DOM event.
import { warn } from '../base/advice';
import type { Cue, WorldRecord } from '../core/protocol';
import { listen, OVERHEAR } from '../base/dom';
import { sleep } from '../base/tasks';
import type { Engine } from '../engine/contract';
import type { Stage } from '../view/stage';
import { showLine } from './line';
import { faultOf } from './selector';
import type { Trips } from './trips';

/** Milliseconds. A loop of these nodes that needs no visitor must not spin. */
const BREATHER = 200;

const isAlong = (path: EventTarget[], { selector }: Cue) =>
  !selector || path.some((at) => at instanceof Element && at.matches(selector));

export class Cues {
  readonly #engine: Engine;
  readonly #stage: Stage;
  readonly #trips: Trips;
  #cues: Cue[] = [];
  #listening = new AbortController();
  /** Counts the nodes entered, so that an answer which comes too late is dropped. */
  #visit = 0;
  #asking = false;

  constructor(engine: Engine, stage: Stage, trips: Trips) {
    this.#stage = stage;
    this.#engine = engine;
    this.#trips = trips;
    engine.signal.addEventListener('abort', () => this.#listening.abort());
  }

  /** Call when the pet has another file. */
  read(): void {
    const { query, host } = this.#engine;
    if (host.reactions) host.reactions.fileListens = true;
    this.#visit++;
    this.#listening.abort();
    const { signal } = (this.#listening = new AbortController());
    this.#cues = query('cues', {});
    for (const cue of this.#cues) {
      const { selector, name, node } = cue;
      const fault = selector && faultOf(selector);
      if (fault) warn(`In the node "${cue.id}", ${fault}`);
      if (fault) cue.selector = ':not(*)';
      if (!name) continue;
      const hear = (event: Event) => {
        // An event that does not bubble is of its target alone.
        const path = event.composedPath().slice(0, event.bubbles || name === 'invalid' ? undefined : 1);
        if (isAlong(path, cue)) this.#enter(node, event);
      };
      listen(window, name as 'click', signal, hear, OVERHEAR);
    }
  }

  /** Those that wait for an event of this name and path. */
  nodesFor(name: string | undefined, path: EventTarget[] | undefined): number[] {
    return this.#cues
      .filter((cue) => path && cue.name === name && isAlong(path, cue))
      .map(({ node }) => node);
  }

  hear({ type, id, place }: WorldRecord): void {
    if (type !== 'node' && (type !== 'place' || place === 'page')) return;
    // A pet that comes out for a `goto` is in the air on its way.
    if (type !== 'node' && !this.#asking) return;
    const visit = ++this.#visit;
    if (this.#asking) this.#stage.notices.say('pet', '');
    this.#asking = false;
    const cue = type === 'node' && this.#cues.find((cue) => cue.id === id && !cue.name);
    // The call that gave the record must be over first.
    if (cue)
      queueMicrotask(
        () => void (visit === this.#visit && !this.#engine.signal.aborted && this.#play(cue, visit)),
      );
  }

  async #play({ selector, texts, choices, next }: Cue, visit: number): Promise<void> {
    let node = next;
    let event: Event | undefined;
    if (selector) {
      const outcome = await this.#trips.goTo(selector);
      // The node takes its `else` by itself.
      if (!outcome.ok) return;
    } else {
      const actions = choices.map((choice, index) => ({ ...choice, id: `${index}` }));
      const text = texts[Math.floor(Math.random() * texts.length)]!;
      const answer = showLine(this.#engine, this.#stage, text, {
        actions,
        chosen: (click) => (event = click),
      });
      this.#asking = true;
      const id = await answer;
      if (visit === this.#visit) this.#asking = false;
      node = choices[Number(id ?? -1)]?.next ?? next;
    }
    if (!event) await sleep(BREATHER);
    if (visit === this.#visit) this.#enter(node, event);
  }

  #enter(node: number, event: Event | undefined): void {
    const { host, signal, send } = this.#engine;
    if (host.reactions) host.reactions.add([{ node }], event);
    else if (!signal.aborted) send('enter', { node });
  }
}
