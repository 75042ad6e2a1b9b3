// One tour: which step is up, and how it gets to the next, on this page or another.
import type { Target, TourEnd, TourStep } from '../../public/guide';
import { warn } from '../base/advice';
import { isFlat } from '../base/boxes';
import { listen } from '../base/dom';
import { endOfPage } from '../page/guest';
import { sleep } from '../base/tasks';
import type { Escort } from './escort';
import type { Engine } from '../engine/contract';
import type { Stage } from '../view/stage';
import { findTarget, patienceFor, reveal, seenBox, waitFor } from './target';

/** Milliseconds for a page to come, and between looks at whether the step still makes sense. */
const [PATIENCE_FOR_PAGE, CHECK_EVERY] = [15_000, 250];

export interface Step extends TourStep {
  /** The address at which it was shown, for Back to return to. */
  shownAt?: string;
  /** It is not waited for a second time. */
  missed?: boolean;
}

/** All that the next page needs to go on with it. */
export interface TourState {
  steps: Step[];
  index: number;
  /** 1, or -1 after Back. */
  direction: number;
  takesFocus: boolean;
  /** The tour itself has asked for another page, and takes whichever a redirect makes of that. */
  leaving?: boolean;
}

const pageOf = (path: string) => path.replace(/(\/index)?(\.html?|\/)?$/, '');

function isHere(address: string | undefined): boolean {
  const url = address && new URL(address);
  return (
    !!url &&
    pageOf(url.pathname) === pageOf(location.pathname) &&
    (!url.hash.startsWith('#/') || url.hash === location.hash)
  );
}

/** A click lets the site's router take it, and most routers hear only of their own links. */
function navigate(href: string): void {
  const own = [...document.links].find((link) => link.href === href && !link.target);
  const link = own ?? endOfPage().appendChild(Object.assign(document.createElement('a'), { href }));
  link.click();
  if (!own) link.remove();
}

export class Tour {
  readonly ended: Promise<TourEnd>;
  readonly #engine: Engine;
  readonly #stage: Stage;
  readonly #escort: Escort;
  readonly #life = new AbortController();
  #settle!: (how: TourEnd) => void;
  /** Between two steps. */
  #busy = true;
  #shown = false;

  constructor(
    engine: Engine,
    stage: Stage,
    escort: Escort,
    readonly state: TourState,
  ) {
    this.#stage = stage;
    this.#engine = engine;
    this.#escort = escort;
    escort.touring = true;
    this.ended = new Promise((resolve) => (this.#settle = resolve));
    const { signal } = this.#life;
    listen(window, 'keydown', signal, (event) => this.#key(event));
    engine.signal.addEventListener('abort', () => this.end('dismissed'), { signal });
    const timer = setInterval(() => this.#busy || this.#check(), CHECK_EVERY);
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  get over(): boolean {
    return this.#life.signal.aborted;
  }

  begin(): void {
    void this.#go(0, 1);
  }

  /** Goes on from where the page before left off. */
  resume(): void {
    const { index, direction, leaving } = this.state;
    if (leaving) void this.#go(index, direction, true);
    else this.#check(true);
  }

  end(how: TourEnd): void {
    if (this.over) return;
    this.#life.abort();
    this.#escort.touring = false;
    this.#stage.notices.endTour();
    if (!this.#engine.signal.aborted) {
      this.#enter(null);
      this.#escort.release();
    }
    this.#settle(how);
    this.#report(how);
  }

  #report(action: string): void {
    const { index, steps } = this.state;
    this.#engine.host.emit('tour', { action, index, count: steps.length });
  }

  #key({ key, defaultPrevented }: KeyboardEvent): void {
    if (key === 'Escape' && !defaultPrevented) this.end('dismissed');
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && this.#stage.layer.root.activeElement?.closest('.tour')) this.#move(by);
  }

  #move(by: number): void {
    const index = this.state.index + by;
    if (!this.#busy && index >= 0) void this.#go(index, by);
  }

  /** The visitor may have gone to another page by themselves, or the page may have taken the target away. */
  #check(lost?: boolean): void {
    const { steps, index } = this.state;
    const { target, shownAt } = steps[index]!;
    const left = !isHere(shownAt);
    lost ??= !!target && !findTarget(target);
    if (left && isHere(steps[index + 1]?.path)) void this.#go(index + 1, 1);
    else if (lost && left) this.end('dismissed');
    else if (lost) void this.#go(index, 1, true);
  }

  /** Outside a modal dialog, the bubble would lie under it and take no clicks. */
  #enter(dialog: Element | null | undefined): void {
    const { host } = this.#stage.layer;
    if (dialog ? host.parentNode !== dialog : host.closest('dialog')) (dialog ?? endOfPage()).append(host);
  }

  async #go(index: number, direction: number, arrived = false): Promise<void> {
    const { state } = this;
    const step = state.steps[index];
    if (!step) return index < 0 ? this.#go(0, 1) : this.end('done');
    this.#busy = true;
    Object.assign(state, { index, direction });
    const address = step.path ?? (direction < 0 ? step.shownAt : undefined);
    if (address && !arrived && !isHere(address)) {
      const from = location.href;
      state.leaving = true;
      // The click that asked for this step must be over before a router hears another.
      await sleep(0);
      if (!this.over) navigate(address);
      await waitFor(() => this.over || location.href !== from, PATIENCE_FOR_PAGE);
    }
    state.leaving = false;

    const { target } = step;
    const shows = (target: Target) => {
      const element = findTarget(target);
      const { box } = this.#stage.layer.screen;
      if (element) reveal(element, box);
      return element && !isFlat(seenBox(element, box));
    };
    const found =
      !target || (await waitFor(() => this.over || shows(target), step.missed ? 0 : patienceFor(target)));
    if (this.over) return;
    step.missed = !found;
    if (found) return this.#show(step);
    warn(
      `Step ${index + 1} of the tour is skipped, since ${typeof target === 'string' ? `"${target}"` : 'its target'} is not on show.`,
    );
    this.#report('skip');
    if (!this.over) return this.#go(index + direction, direction);
  }

  #show(step: Step): void {
    const stage = this.#stage;
    const { label, send } = this.#engine;
    const { steps, index, takesFocus } = this.state;
    const action = (id: 'back' | 'next', key: string = id) => ({ id, label: label(`tour.${key}`) });
    step.shownAt = location.href;
    this.#enter(step.target ? findTarget(step.target)?.closest('dialog:modal') : null);
    stage.notices.say('pet', '');
    stage.notices.showStep(
      step.text,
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
      takesFocus && !this.#shown,
    );
    this.#shown = true;
    this.#busy = false;
    send('talk', {});
    void this.#escort.goTo(step.target);
    this.#report('step');
  }
}
