// How long a bubble or a toast stays. It fades by animation, which needs no timer, and its time counts only while
// it can be seen and the focus is not in it.

/** Milliseconds. */
const FADE = 160;

export interface Notice {
  element: HTMLElement;
  /** Harmless when repeated. */
  dismiss: () => void;
  setSeen: (seen: boolean) => void;
  /** Milliseconds. */
  seenFor: () => number;
}

/** Calls `remove` once: after `life`, or on `dismiss`. */
export function fading(element: HTMLElement, life: number, remove: () => void): Notice {
  const fade = life < Infinity ? element.animate({ opacity: [1, 0] }, { delay: life, duration: FADE }) : null;
  let [gone, seen, focused] = [false, true, false];
  const dismiss = () => {
    if (gone) return;
    gone = true;
    // A fade that is left waiting would keep its element, and the pet, in memory.
    fade?.cancel();
    remove();
  };
  const keepTime = () => {
    const runs = seen && !focused;
    if (!gone && fade?.playState === (runs ? 'paused' : 'running')) fade[runs ? 'play' : 'pause']();
  };
  if (fade) fade.onfinish = dismiss;
  for (const type of ['focusin', 'focusout'])
    element.addEventListener(type, () => ((focused = type === 'focusin'), keepTime()));
  return {
    element,
    dismiss,
    setSeen: (now) => ((seen = now), keepTime()),
    seenFor: () => Number(fade?.currentTime),
  };
}
