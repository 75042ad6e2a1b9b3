// One step of a pet: catch up with the clock, do something, show and tell the result, and sleep until there is more.
import { TICKS_PER_SECOND } from '../base/ticks';
import type { Frame } from '../core/protocol';
import type { Guide } from '../guide/guide';
import type { Saving } from '../saves/saving';
import { Speaker } from '../sound/speaker';
import type { Stage } from '../view/stage';
import type { Engine } from './contract';
import type { EventQueue } from './events';
import type { Intro } from './intro';
import { Playback } from './playback';
import { pageTick } from './scheduler';
import type { Timekeeper } from './timekeeper';

/** Those that hear of each step. */
interface Parts {
  stage: Stage;
  time: Timekeeper;
  saving: Saving;
  guide: Guide;
  intro: Intro;
  events: EventQueue;
}

export class Loop {
  /** Undefined until the first picture. */
  frame: Frame | undefined;
  readonly #engine: Engine;
  readonly #parts: Parts;
  readonly #playback: Playback;
  #speaker: Speaker | undefined;
  #begun = false;

  constructor(engine: Engine, parts: Parts) {
    this.#engine = engine;
    this.#parts = parts;
    this.#playback = new Playback(engine.world, parts.stage.figures, parts.stage.home?.garden);
    engine.signal.addEventListener('abort', () => this.#speaker?.close());
  }

  /** Until this, a step only does its action. */
  begin(): void {
    this.#begun = true;
    this.#parts.time.align();
    this.#parts.events.open();
    this.#present(true);
  }

  /** `asked` is true for a command, and false when only time has passed. */
  step<Result>(asked: boolean, action: () => Result): Result {
    this.#catchUp();
    try {
      return action();
    } finally {
      this.#present(asked);
    }
  }

  /** The browser may have played on since the last step. */
  joinPlayback(): void {
    if (this.#playback.active) this.#catchUp();
  }

  repaint(): void {
    if (this.#begun && !this.#engine.signal.aborted) this.#draw();
  }

  /** Starts or stops time and sound, as the pet is seen or not. */
  keepTime(): void {
    const { choices, core } = this.#engine;
    const { stage, time } = this.#parts;
    time.set(!document.hidden && stage.inSight(!!this.frame?.needsPage), choices.paused);
    if (choices.sound && time.running) {
      this.#speaker ??= new Speaker(core);
    } else {
      this.#speaker?.close();
      this.#speaker = undefined;
    }
  }

  /** Runs the world to the moment that is on the screen. */
  #catchUp(): void {
    if (this.#begun) this.#parts.time.run(this.#playback.shownAt(pageTick()));
  }

  #present(asked: boolean): void {
    const engine = this.#engine;
    const { stage, saving, guide, intro, events } = this.#parts;
    if (!this.#begun || engine.signal.aborted) return;
    this.keepTime();
    const wasOut = this.frame?.needsPage;
    let frame = this.#draw();
    // The game takes more of the garden, and gives it back.
    if (stage.notePlaying(frame.playing)) {
      engine.configure();
      frame = this.#draw();
    }
    if (frame.needsPage !== wasOut) this.keepTime();
    const output = engine.world.output();
    stage.tell(output, asked);
    this.#speaker?.play(output.sounds);
    this.#sleep(frame);
    intro.consider();
    saving.noteOutput(output);
    for (const record of output.records) events.add(record.type, record);
    const album = guide.hear(output);
    if (album) events.add('album', { gifts: album });
    events.flush();
  }

  #draw(): Frame {
    const { stage, time } = this.#parts;
    const frame = (this.frame = this.#engine.world.frame());
    stage.draw(frame);
    this.#playback.show(frame, time.reached, time.running && !time.catchingUp);
    return frame;
  }

  #sleep(frame: Frame): void {
    const { wake, smooth, needsPage } = frame;
    const { stage, time } = this.#parts;
    // The panel's meters and the page's ledges change although the picture does not.
    const most = stage.dock.panelOpen || needsPage ? TICKS_PER_SECOND : Infinity;
    if (!this.#playback.active) return time.sleep(Math.min(wake, most), smooth && !this.#playback.wantsTimer);
    const wanted = Math.min(
      stage.followsFigures ? wake : this.#playback.gardenWake(frame, time.reached),
      most,
    );
    time.sleep(this.#playback.sleep(time.reached, wanted, !!this.#speaker), false);
  }
}
