// One timer for all of a page's pets. It sleeps until the first of them has something new to show.
import { TICKS_PER_SECOND } from '../base/ticks';

const TICKS_PER_MS = TICKS_PER_SECOND / 1000;

/** Due at the next animation frame. */
export const NEXT_FRAME = -1;

export const ticksIn = (milliseconds: number) => Math.floor(milliseconds * TICKS_PER_MS);

/** The page's own clock, on which pets say when they are due. */
export const pageTick = () => ticksIn(performance.now());

const sleepers = new Map<() => void, number>();
let timer: ReturnType<typeof setTimeout> | undefined;
let timerDue = Infinity;
let frame = 0;
let waking: false | 'timer' | 'frame' = false;

export const isInTimer = () => waking === 'timer';

function wakeThoseDue(inFrame: boolean): void {
  // A coarse clock may read a little short of the time that the timer was set for.
  const now = inFrame ? pageTick() : Math.max(pageTick(), timerDue);
  if (inFrame) frame = 0;
  else timerDue = Infinity;
  waking = inFrame ? 'frame' : 'timer';
  const ready: (() => void)[] = [];
  sleepers.forEach((due, wake) => due <= now && (inFrame || due !== NEXT_FRAME) && ready.push(wake));
  for (const wake of ready) {
    // An earlier one's listener may have removed it.
    if (!sleepers.delete(wake)) continue;
    try {
      wake();
    } catch (error) {
      reportError(error);
    }
  }
  waking = false;
  arm();
}

function arm(): void {
  let soonest = Infinity;
  sleepers.forEach((due) => (soonest = Math.min(soonest, due)));
  if (soonest === NEXT_FRAME) {
    frame ||= requestAnimationFrame(() => wakeThoseDue(true));
  } else if (frame) {
    cancelAnimationFrame(frame);
    frame = 0;
  }
  // While frames run they serve everyone.
  const due = frame ? Infinity : soonest;
  if (due === timerDue) return;
  if (timerDue < Infinity) clearTimeout(timer);
  timerDue = due;
  if (due < Infinity)
    timer = setTimeout(wakeThoseDue, Math.ceil(due / TICKS_PER_MS - performance.now()), false);
}

/** Calls `wake` once, at a page tick or at NEXT_FRAME, in place of any earlier wish. Infinity cancels. */
export function schedule(wake: () => void, due: number): void {
  if (due < Infinity) sleepers.set(wake, due);
  else sleepers.delete(wake);
  if (!waking) arm();
}
