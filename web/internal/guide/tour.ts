// One tour: which step is up, and how it gets to the next, on this page or another.
import type { TourEnd } from '../../public/guide';
import { warn } from '../base/advice';
import { sleep } from '../base/tasks';
import type { Engine } from '../engine/contract';
import type { Stage } from '../view/stage';
import { isErrorPage } from './error-page';
import type { Step, TourState } from './reaction';
import {
  bringIntoView,
  captionOf,
  markedSteps,
  navigate,
  Nearness,
  nearnessTo,
  ringOf,
  wordsOf,
} from './steps';
import { findTarget, isDisplayed, PATIENCE_FOR_HIDDEN, patienceFor } from './target';
import { handleTourInput } from './tour-input';
import type { Trips } from './trips';
import { spend } from './turns';
import { waitFor, watchPage } from './watch';

/** Milliseconds for a page to come, and for a router that has changed the address to draw it. */
const [PATIENCE_FOR_PAGE, PATIENCE_FOR_ROUTER] = [15_000, 700];

const pageOf = (step: Step | undefined) => step?.path ?? step?.address;

/** Whether the very thing that the step was about is on this page too, as a site's header is. */
function hasSameTarget({ target, caption }: Step): boolean {
  const element = target && findTarget(target);
  return !!element && captionOf(element) === caption;
}

/** Whether the step may be shown on this page. */
function belongsHere(step: Step): boolean {
  const nearness = nearnessTo(pageOf(step));
  return (
    nearness >= Nearness.SamePage || ((!step.path || nearness === Nearness.SameFile) && hasSameTarget(step))
  );
}

function needsNavigation(step: Step, direction: number): boolean {
  const { path, target } = step;
  const nearness = nearnessTo(pageOf(step));
  if (!pageOf(step) || nearness === Nearness.SameAddress) return false;
  // An anchor may choose a tab, or only say how far the visitor has read.
  if (nearness === Nearness.SamePage) return !!path?.includes('#') || (!!target && !findTarget(target));
  return !!path || direction < 0 || !hasSameTarget(step);
}

export class Tour {
  readonly ended: Promise<TourEnd>;
  /** False between two steps. */
  isAtStep = false;
  readonly #life = new AbortController();
  readonly #watch: (element: Element) => void;
  readonly #hearEscapeIn: (frame: Document) => void;
  #settle!: (how: TourEnd) => void;
  /** The target of the step whose bubble is up, and the address at which that was last found to belong. */
  #element: Element | undefined;
  #address = '';
  #isUp = false;

  /** `over` is called as it ends, before the site hears of that. */
  constructor(
    private readonly engine: Engine,
    private readonly stage: Stage,
    private readonly trips: Trips,
    private readonly state: TourState,
    private readonly over: () => void,
  ) {
    const { signal } = this.#life;
    this.ended = new Promise((resolve) => (this.#settle = resolve));
    const dismiss = () => this.end('dismissed');
    engine.signal.addEventListener('abort', dismiss, { signal });
    // This also puts off the pet's hello, which would come while the first step is looked for.
    trips.stay();
    this.#watch = watchPage(signal, () => this.#look());
    this.#hearEscapeIn = handleTourInput(stage, signal, { move: (by) => this.#move(by), dismiss });
  }

  begin(fromMarkup: boolean): void {
    if (fromMarkup) this.state.steps = markedSteps();
    this.stage.notices.say('pet', '');
    void this.#go(0, 1);
  }

  resume(): void {
    const { steps, index, direction, leaving, shown } = this.state;
    const step = steps[index];
    if (!step) return this.begin(true);
    if (!leaving) return pageOf(step) ? this.#followVisitor() : void this.#go(index, direction);
    this.#noteArrival(step);
    // The visitor has come back, or was sent back, and is not to be sent away again at once.
    const isBack =
      step.unreachable && shown !== undefined && nearnessTo(pageOf(steps[shown])) >= Nearness.SamePage;
    void (isBack ? this.#go(shown, 1, true) : this.#go(index, direction, true));
  }

  /** With no `how`, nobody is told. */
  end(how?: TourEnd): void {
    if (this.#life.signal.aborted) return;
    this.#life.abort();
    this.over();
    this.#takeDown();
    this.trips.endTour();
    if (!how) return;
    this.#settle(how);
    this.#report(how);
  }

  #report(action: string): void {
    const { index, steps } = this.state;
    this.engine.host.emit('tour', { action, index, count: steps.length });
  }

  #takeDown(): void {
    this.#isUp = false;
    this.stage.notices.endTour();
    this.stage.layer.raise(this, undefined);
  }

  /** Only the visitor's Done, on the last step, finishes a tour. */
  #move(by: number): void {
    const { state } = this;
    const index = state.index + by;
    state.takesFocus = true;
    if (!this.isAtStep || index < 0) return;
    if (index === state.steps.length) return this.end('done');
    this.stage.notices.say('pet', '');
    void this.#go(index, by);
  }

  /** Keeps the ring on its target. Returns whether that is on the move. */
  #look(): boolean {
    const { state, stage } = this;
    if (!this.#isUp) return false;
    if (location.href !== this.#address) {
      this.#address = location.href;
      if (this.isAtStep) this.#followVisitor();
      else if (!belongsHere(state.steps[state.shown!]!)) this.#takeDown();
      if (!this.#isUp) return false;
    }
    const step = state.steps[state.shown!]!;
    if (step.target && !(this.#element && isDisplayed(this.#element))) {
      this.#element = findTarget(step.target);
      // A router may change the address first, and the page a moment later.
      if (this.isAtStep && !belongsHere(step)) this.#followVisitor();
      else if (this.isAtStep && !this.#element) void this.#go(state.index, 1, true, PATIENCE_FOR_HIDDEN);
      if (!this.#isUp) return false;
    }
    const element = this.#element;
    if (element) this.#watch(element);
    stage.layer.raise(this, element ?? null);
    return this.trips.moveRing(element ? ringOf(element, stage.layer.screen.box) : null);
  }

  /** The visitor has reloaded, or has gone somewhere without the tour. */
  #followVisitor(): void {
    const { steps, index } = this.state;
    const step = steps[index]!;
    const isAt = (address: string | undefined) =>
      nearnessTo(address) >= Nearness.SamePage &&
      nearnessTo(address) > nearnessTo(pageOf(step)) &&
      !isErrorPage();
    const isAtNext = isAt(steps[index + 1]?.path);
    if (!isAtNext && belongsHere(step)) return this.isAtStep ? undefined : void this.#go(index, 1, true);
    this.#takeDown();
    if (isAtNext) void this.#go(index + 1, 1, true);
    else if (isAt(pageOf(steps[index - 1]))) void this.#go(index - 1, -1, true);
    else this.end('dismissed');
  }

  #noteArrival(step: Step): void {
    this.state.leaving = false;
    step.unreachable = nearnessTo(pageOf(step)) < Nearness.SamePage || isErrorPage();
  }

  /** Returns only if a router took the click, or nothing came of it. */
  async #travel(step: Step): Promise<void> {
    const { signal } = this.#life;
    const [from, isAnchor] = [location.href, nearnessTo(pageOf(step)) === Nearness.SamePage];
    const describe = () => {
      const element = step.target && findTarget(step.target);
      return element ? [element, captionOf(element)] : [];
    };
    const before = describe();
    this.state.leaving = true;
    // The click that asked for this step must be over before a router hears another.
    await sleep(0);
    if (signal.aborted) return;
    navigate(pageOf(step)!);
    await waitFor(signal, () => location.href !== from, PATIENCE_FOR_PAGE);
    // What fitted the selector on the old page is not the target, unless it stays.
    const isRedrawn = () => describe().some((part, at) => part !== before[at]) || isErrorPage();
    if (!isAnchor && before.length > 0) await waitFor(signal, isRedrawn, PATIENCE_FOR_ROUTER);
    this.#noteArrival(step);
  }

  /** `stays` looks for the step on this page, without going to its own. */
  async #go(index: number, direction: number, stays = false, patience?: number): Promise<void> {
    const { state, stage } = this;
    const { signal } = this.#life;
    const step = state.steps[index];
    if (!step) return index < 0 ? this.#go(0, 1) : this.end('dismissed');
    this.isAtStep = false;
    Object.assign(state, { index, direction });
    if (!stays && !step.unreachable && needsNavigation(step, direction)) await this.#travel(step);
    if (signal.aborted) return;

    // A step that names no page is on that of the step before.
    const owner = step.address ? step : state.steps.slice(0, index + 1).findLast(pageOf);
    if (owner?.unreachable) {
      step.unreachable = true;
      return this.#skip(`its page, ${pageOf(owner)}, was not reached`);
    }
    const { target } = step;
    const from = (step.address = location.href);
    const look = () =>
      (belongsHere(step) || location.href === from) && bringIntoView(target!, stage.layer.screen.box);
    const element =
      target && (await waitFor(signal, look, patience ?? (step.missed ? 0 : patienceFor(target))));
    if (signal.aborted) return;
    step.missed = !!target && !element;
    if (!step.missed) return this.#show(step, element || undefined);
    if (nearnessTo(from) < Nearness.SamePage) return this.#followVisitor();
    // A router draws its error page some time after it has changed the address.
    step.unreachable = !!step.path && isErrorPage();
    return this.#skip(`${typeof target === 'string' ? `"${target}"` : 'its target'} is not on show`);
  }

  async #skip(why: string): Promise<void> {
    const { index, direction } = this.state;
    warn(`Step ${index + 1} of the tour is skipped, since ${why}.`);
    this.#report('skip');
    if (!this.#life.signal.aborted) await this.#go(index + direction, direction);
  }

  #show(step: Step, element: Element | undefined): void {
    const { stage, state } = this;
    const { label, send } = this.engine;
    const { steps, index, takesFocus } = state;
    const action = (id: 'back' | 'next', key: string = id) => ({ id, label: label(`tour.${key}`) });
    // A step that is only shown again leaves the focus where the visitor has put it.
    const isNew = !this.#isUp || state.shown !== index;
    state.shown = index;
    step.caption = element && captionOf(element);
    this.#element = element;
    this.#address = location.href;
    this.#isUp = this.isAtStep = true;
    if (element) this.#watch(element);
    if (element) this.#hearEscapeIn(element.ownerDocument);
    stage.layer.raise(this, element ?? null);
    stage.notices.showStep(
      (step.remote && element && wordsOf(element)) || step.text,
      {
        actions: [
          ...(index > 0 ? [action('back')] : []),
          action('next', index + 1 < steps.length ? 'next' : 'done'),
        ],
        count: label('tour.count', { count: index + 1, total: steps.length }),
        name: label('tour.name'),
        close: label('tour.close'),
        choose: (id) => (id ? this.#move(id === 'next' ? 1 : -1) : this.end('dismissed')),
      },
      takesFocus && isNew,
    );
    this.trips.toStep(element ? ringOf(element, stage.layer.screen.box) : null);
    send('talk', {});
    if (state.once) state.once = void spend(this.engine, state.once);
    if (!this.#life.signal.aborted) this.#report('step');
  }
}
