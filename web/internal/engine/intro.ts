// The pet's hello on a first visit: it happens once for a save, and only where it can be seen.
import { nextTask } from '../base/tasks';
import type { Stage } from '../view/stage';
import type { Engine } from './contract';
import type { Timekeeper } from './timekeeper';

/** Milliseconds, in which the page settles, and a site with plans of its own for the pet can make them known. */
const DELAY = 600;
/** Milliseconds. The core keeps the pet standing for a little longer. */
const INTRO_LIFE = 6500;

export class Intro {
  readonly #engine: Engine;
  readonly #stage: Stage;
  readonly #time: Timekeeper;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #postponed = false;
  #givenAt = -Infinity;

  constructor(engine: Engine, stage: Stage, time: Timekeeper) {
    this.#engine = engine;
    this.#stage = stage;
    this.#time = time;
    engine.signal.addEventListener('abort', () => this.postpone());
  }

  /** Whether its bubble may still be up. */
  get speaking(): boolean {
    return performance.now() - this.#givenAt < INTRO_LIFE;
  }

  /** Call whenever the time for it may have come. */
  consider(): void {
    // A visitor who has opened the panel needs no more telling.
    if (this.speaking && this.#stage.dock.panelOpen) {
      this.#givenAt = -Infinity;
      this.#stage.notices.say('pet', '');
    }
    if (this.#postponed || this.#timer || !this.#fits()) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#fits()) void this.#give();
    }, DELAY);
  }

  /** The site or the visitor has taken the pet in hand, so the hello waits for another page. */
  postpone(): void {
    this.#postponed = true;
    clearTimeout(this.#timer);
  }

  /** It is wanted, has not been given, and would be seen now. */
  #fits(): boolean {
    const { host, choices, running } = this.#engine;
    const { site, retained } = host;
    const wanted =
      site.intro === 'on' && !site.graph && !retained.graph && !choices.introduced && !choices.focusMode;
    return (
      wanted && running && !this.#stage.yielding && !this.#stage.dock.panelOpen && !this.#time.catchingUp
    );
  }

  /** In three tasks, since together they are too long for a slow phone. */
  async #give(): Promise<void> {
    const engine = this.#engine;
    const { garden, controls } = engine.site;
    this.#givenAt = performance.now();
    engine.choose({ introduced: true });
    // A pet that has known the visitor since an earlier day is no stranger, though it never said hello.
    if (WITH_HOME && engine.state().age > 0) return this.postpone();
    await nextTask();
    if (this.#postponed) return;
    engine.send('intro', {});
    await nextTask();
    if (this.#postponed) return;
    const hello = engine.label(garden === 'dock' && controls === 'on' ? 'intro.house' : 'intro.alone');
    this.#stage.notices.say('pet', hello, INTRO_LIFE);
    engine.send('talk', {});
  }
}
