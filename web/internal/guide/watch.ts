// Tells when something on the page may have moved, come or gone. It runs no timer.
import { listen, OVERHEAR, until } from '../base/dom';
import { framesRound } from './target';
import { lineage } from '../page/elements';

const ON_WINDOW = ['resize', 'popstate', 'hashchange', 'pageshow'] as const;
/** These do not leave their frame or shadow root. */
const IN_ROOT = 'scroll load toggle close transitionrun transitionend animationstart animationend'.split(' ');

/**
 * Calls `look` at most once a frame. While it returns true, for something that is on the move, it is called in the
 * next frame too. Returns what adds an element, with the frames and shadow roots that it lies in.
 */
export function watchPage(signal: AbortSignal, look: () => boolean | void): (element: Element) => void {
  let isDue = false;
  function lookSoon(): void {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      if (!signal.aborted && look()) lookSoon();
    });
  }
  const changes = until(signal, new MutationObserver(lookSoon));
  const sizes = until(signal, new ResizeObserver(lookSoon));
  const watched = new WeakSet<Element>();
  function watch(element: Element): void {
    if (signal.aborted || watched.has(element)) return;
    watched.add(element);
    sizes.observe(element);
    const line = [element, ...framesRound(element)].flatMap(lineage);
    for (const root of new Set(line.map((at) => at.getRootNode()))) {
      changes.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
      for (const type of IN_ROOT) listen(root, type as 'scroll', signal, lookSoon, OVERHEAR);
    }
  }
  for (const type of ON_WINDOW) listen(window, type, signal, lookSoon);
  for (const type of ['resize', 'scroll'] as const) listen(visualViewport!, type, signal, lookSoon);
  watch(document.body ?? document.documentElement);
  return watch;
}

/** Asks after each change of the page, until there is an answer or time is up. Once `signal` aborts it never settles. */
export function waitFor<Found>(signal: AbortSignal, look: () => Found, patience: number): Promise<Found> {
  return new Promise((resolve) => {
    const first = look();
    if (first || !patience) return resolve(first);
    const life = new AbortController();
    const settle = (found: Found) => (life.abort(), resolve(found));
    const timer = setTimeout(() => settle(look()), patience);
    life.signal.addEventListener('abort', () => clearTimeout(timer));
    listen(signal, 'abort', life.signal, () => life.abort());
    watchPage(life.signal, () => {
      const found = look();
      if (found) settle(found);
    });
  });
}
