// Takes each reaction out of the queue at the moment when the visitor can see it, and only then spends its turn.
import { warn, warnOfNoGarden } from '../base/advice';
import { giftIds } from '../base/arguments';
import { overlaps, pageBox } from '../base/boxes';
import { listen, OVERHEAR } from '../base/dom';
import type { Engine } from '../engine/contract';
import type { HomeFile } from '../home-file/home-file';
import { lineage } from '../page/elements';
import type { Stage } from '../view/stage';
import type { Cues } from './cues';
import { showLine } from './line';
import type { ReactionQueue, Waiting } from './queue';
import { LONGEST_WAIT, TIME_TO_SEE } from './reaction';
import { faultOf } from './selector';
import { findTarget, isDisplayed, patienceFor, seenBox } from './target';
import type { Tours } from './tours';
import type { Trips } from './trips';
import { isSpent, spend } from './turns';
import { waitFor, watchPage } from './watch';

/** Whether it is the page's own idea, and no answer to the visitor. */
const isGreeting = ({ on }: Waiting) => on === 'load' || on === 'view';
const isInPassing = ({ on }: Waiting) => on === 'hover' || on === 'focus';
const isVisual = ({ say, perform, goto, tour }: Waiting) => !!(say ?? perform ?? goto ?? tour);
const isMended = ({ on, source }: Waiting) =>
  on === 'invalid' && !(source?.matches(':invalid') && isDisplayed(source));

const NOTHING_TO_SEE = { say: undefined, perform: undefined, goto: undefined, tour: undefined };

/** Milliseconds after which it would make no sense any more. One with a single turn waits all the same. */
const patienceOf = (reaction: Waiting) =>
  isInPassing(reaction) ? TIME_TO_SEE : reaction.on === 'load' ? Infinity : LONGEST_WAIT;

/** Whether it happened in a dialog, a drawer or a popover, where it is answered. */
const isOverPage = ({ source }: Waiting) =>
  !!source && isDisplayed(source) && lineage(source).some((at) => getComputedStyle(at).position === 'fixed');

export class Delivery {
  /** Those whose target has been waited for. */
  readonly #searched = new WeakSet<Waiting>();
  #isBusy = false;
  /** A line has gone up in this round, and no other may take its place. */
  #hasSpoken = false;

  constructor(
    private readonly engine: Engine,
    private readonly stage: Stage,
    private readonly homeFile: HomeFile | undefined,
    private readonly queue: ReactionQueue,
    private readonly guide: { trips: Trips; tours: Tours; cues: Cues },
  ) {}

  /** Call whenever something may have become possible. */
  readonly deliver = (): void => {
    const { waiting } = this.queue;
    if (this.#isBusy || document.hidden) return;
    this.#isBusy = true;
    this.#hasSpoken = false;
    try {
      for (const firstRound of [true, false]) {
        for (const reaction of waiting) {
          if (this.engine.signal.aborted || (firstRound && !reaction.cutsIn)) continue;
          if (this.#deliver(reaction)) waiting.delete(reaction);
          else if (!reaction.held) reaction.cutsIn = false;
        }
      }
    } finally {
      this.#isBusy = false;
    }
  };

  /** Returns whether nothing is left of it. One with a single turn is delivered whole or not at all. */
  #deliver(reaction: Waiting): boolean {
    const { engine } = this;
    if (reaction.once && isSpent(engine, reaction.once)) return true;
    const gifts = this.#giftsOf(reaction);
    const { once, signal, node, held, tour, on, eventPath } = reaction;
    const nodes = node === undefined ? this.guide.cues.nodesFor(on, eventPath) : [node];
    if ((once && isSpent(engine, once)) || isMended(reaction)) return true;
    if (!once && Date.now() - reaction.at > patienceOf(reaction)) Object.assign(reaction, NOTHING_TO_SEE);
    if (tour && this.guide.tours.isAtStep && !held) reaction.tour = false;
    const canShow = !isVisual(reaction) || this.#canShow(reaction);
    if (once && !(canShow && gifts && !(held && signal))) return false;

    // A tour's turn is spent by its first step.
    if (once && !tour && (isVisual(reaction) || signal || gifts?.length)) spend(engine, once);
    if (gifts) reaction.gifts = undefined;
    if (gifts?.length) engine.send('unlock', { gifts, source: 'markup' });
    if (held && (isVisual(reaction) || signal || nodes.length > 0)) return false;
    reaction.signal = reaction.node = reaction.eventPath = undefined;
    if (signal) engine.send('signal', { name: signal.normalize() });
    for (const node of nodes) engine.send('enter', { node });
    if (!canShow) return false;
    this.#show({ ...reaction });
    Object.assign(reaction, NOTHING_TO_SEE);
    return !!gifts;
  }

  /** Their ids, or nothing while the home file that may name them is missing. Other names are reported and dropped. */
  #giftsOf(reaction: Waiting): string[] | undefined {
    const { homeFile, engine } = this;
    const names = reaction.gifts ?? [];
    const errors: unknown[] = [];
    const ids = names.flatMap((name) => {
      try {
        return WITH_HOME ? giftIds([name], homeFile?.ids) : [];
      } catch (error) {
        errors.push(error);
        return [];
      }
    });
    if (WITH_HOME && errors.length > 0 && engine.site.home && (homeFile!.loading || !homeFile!.art)) {
      if (reaction.cutsIn && !homeFile!.loading) homeFile!.load();
      return undefined;
    }
    if (!WITH_HOME && names.length > 0) warnOfNoGarden('data-pet-gift');
    for (const error of errors) engine.host.report(error);
    // The rest of it gets a turn of its own, so that the gift can still be had on a page that knows it.
    if (reaction.once && (errors.length > 0 || (!WITH_HOME && names.length > 0)))
      reaction.once += '\nno gift';
    return (reaction.gifts = ids);
  }

  #canShow(reaction: Waiting): boolean {
    const { stage } = this;
    const { tours } = this.guide;
    const { say, goto, tour, cutsIn, source } = reaction;
    if (reaction.held || (stage.yielding && !isOverPage(reaction))) return false;
    if ((say ?? tour) && (this.#hasSpoken || (stage.notices.hasLine && !cutsIn))) return false;
    // A tour works without the pet.
    if (tour) return !tours.isOn;
    if (!stage.inSight(true)) return false;
    // During a tour the pet answers what the visitor means to do, and does not leave its step for it.
    if (tours.isOn && (!tours.isAtStep || goto || isGreeting(reaction) || isInPassing(reaction)))
      return false;
    if (reaction.on === 'view' && !reaction.once && source?.isConnected) {
      const box = pageBox(source);
      if (!overlaps({ ...box, width: box.width + 1, height: box.height + 1 }, stage.layer.screen.box))
        return false;
    }
    return !goto || this.#hasTarget(reaction, goto);
  }

  /** False while it is being waited for. One that never comes is dropped, and the rest is shown without it. */
  #hasTarget(reaction: Waiting, target: string): boolean {
    const fault = faultOf(target);
    if (!fault && findTarget(target)) return true;
    if (fault || this.#searched.has(reaction)) {
      warn(`In data-pet-goto, ${fault || `"${target}" is not on show.`}`);
      reaction.goto = undefined;
      return true;
    }
    this.#searched.add(reaction);
    reaction.held = true;
    void waitFor(this.engine.signal, () => findTarget(target), patienceFor(target)).then(() => {
      reaction.held = false;
      this.deliver();
    });
    return false;
  }

  #show(reaction: Waiting): void {
    const { engine, queue } = this;
    const { trips, tours } = this.guide;
    const { say, perform, goto, tour, once } = reaction;
    const report = (error: unknown) => engine.host.report(error);
    if (tour) return void tours.begin(undefined, reaction.on === 'click', once).catch(report);
    if (goto) void trips.goTo(goto);
    if (say) this.#say(reaction, say);
    if (perform) trips.perform(perform).catch(report);
    // Words bear repeating on the next page, unless this is the next page.
    if (reaction.travels && reaction.source && (say ?? perform))
      queue.lastAnswer = { say, perform, at: Date.now() };
  }

  #say(reaction: Waiting, text: string): void {
    const { engine, stage } = this;
    const { source } = reaction;
    const [shownAt, life] = [Date.now(), new AbortController()];
    const isOver = () => (isOverPage(reaction) ? source : undefined);
    // Where the pet has made way for a modal, the bubble points at what it answers.
    const anchor = () => (stage.yielding && isOver() ? seenBox(source!, stage.layer.screen.box) : undefined);
    const look = () => {
      if (isMended(reaction)) return stage.notices.say('pet', '');
      stage.layer.raise(life, isOver());
      stage.placeNotices();
    };
    const isFollowed = reaction.on === 'invalid' || isOver();
    const gone = () => {
      life.abort();
      stage.layer.raise(life, undefined);
      const hasOneChance =
        (isGreeting(reaction) || reaction.once) && !reaction.isRepeat && !isMended(reaction);
      if (hasOneChance && Date.now() - shownAt < TIME_TO_SEE)
        this.queue.waiting.add({ say: text, at: Date.now(), on: 'load', isRepeat: true });
    };
    this.#hasSpoken = true;
    void showLine(engine, stage, text, { anchor: isFollowed ? anchor : undefined, gone }).then(this.deliver);
    if (!isFollowed || life.signal.aborted) return;
    // In the next frame, when the page's own checks have run.
    const lookSoon = () => requestAnimationFrame(() => life.signal.aborted || look());
    listen(window, 'input', life.signal, lookSoon, OVERHEAR);
    watchPage(life.signal, look)(source!);
    look();
  }
}
