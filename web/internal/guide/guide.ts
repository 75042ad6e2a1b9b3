// The pet as a site's guide: speaking, asking, going to things, touring and reacting.
import type { BubbleAction } from '../../public/guide';
import type { Output } from '../core/protocol';
import type { Engine } from '../engine/contract';
import type { HomeFile } from '../home-file/home-file';
import { huntProgress } from '../view/hunt';
import type { Stage } from '../view/stage';
import { Cues } from './cues';
import { Delivery } from './delivery';
import { showLine } from './line';
import type { Unfinished } from './reaction';
import { Tours } from './tours';
import { Trips } from './trips';

export class Guide {
  readonly trips: Trips;
  readonly tours: Tours;
  readonly cues: Cues;
  readonly #engine: Engine;
  readonly #stage: Stage;
  readonly #homeFile: HomeFile | undefined;
  /** A host with no markup has none. */
  #delivery: Delivery | undefined;

  constructor(engine: Engine, stage: Stage, homeFile: HomeFile | undefined) {
    this.#engine = engine;
    this.#stage = stage;
    this.#homeFile = homeFile;
    this.trips = new Trips(engine, stage);
    this.tours = new Tours(engine, stage, this.trips, this.#deliver);
    this.cues = new Cues(engine, stage, this.trips);
    // Whoever waits for an answer gets none.
    engine.signal.addEventListener('abort', () => stage.notices.say('pet', ''));
  }

  /** From now on it shows the reactions that its host has queued. Harmless when repeated. */
  takeReactions(): void {
    const queue = this.#engine.host.reactions;
    if (!queue) return;
    this.#delivery ??= new Delivery(this.#engine, this.#stage, this.#homeFile, queue, this);
    queue.connect({
      deliver: this.#deliver,
      resume: (left, cameBack) => this.#resume(left, cameBack),
      unfinished: () => ({ found: this.#stage.notices.unseenGifts, tour: this.tours.state }),
    });
  }

  /** `life` is in milliseconds. */
  say(text: string, actions: readonly BubbleAction[] = [], life?: number): Promise<string | null> {
    const answer = showLine(this.#engine, this.#stage, text, { actions, life });
    if (actions.length > 0) this.trips.stay();
    void answer.then(this.#deliver);
    return answer;
  }

  /** Call after each picture. Returns the album if this output completes it. */
  hear({ records, guidingChanged }: Output): string[] | undefined {
    const stage = this.#stage;
    stage.notices.keepTime(document.hidden, stage.yielding);
    this.trips.hear(guidingChanged);
    for (const record of records) this.cues.hear(record);
    if (this.#engine.host.reactions?.waiting.size) queueMicrotask(this.#deliver);
    const found = records.flatMap(({ type, action, gift }) =>
      type === 'gift' && action === 'unlock' ? (gift as string) : [],
    );
    const hunt = WITH_HOME && found.length > 0 ? huntProgress(this.#engine, found) : undefined;
    return hunt?.complete ? hunt.album : undefined;
  }

  readonly #deliver = () => this.#delivery?.deliver();

  #resume({ found, tour }: Unfinished, cameBack: boolean): void {
    const stage = this.#stage;
    if (WITH_HOME && found?.length && stage.showing) stage.notices.giftsArrived(found, true);
    stage.placeNotices();
    if (cameBack) this.tours.dismiss(!!tour);
    // A tour that this page's own script has asked for comes first.
    if (tour && !this.tours.isOn)
      this.tours.resume(tour).catch((error: unknown) => this.#engine.host.report(error));
  }
}
