// The element that the pet is sent to: finding it, measuring what is seen of it, and scrolling to it.
import type { Target } from '../../public/guide';
import { bottomOf, boxBetween, isFlat, pageBox, rightOf } from '../base/boxes';
import type { Box } from '../core/protocol';
import { clamp } from '../base/dom';
import { elementsAt, isPage, isPinned, lineage, scrolls } from '../page/elements';
import { sleep } from '../base/tasks';

/** What the site is told of a selector that does not parse; empty if it does. */
export function faultOf(selector: string): string {
  try {
    document.documentElement.matches(selector);
    return '';
  } catch {
    return `"${selector}" is not a CSS selector.`;
  }
}

/** Sites often hold one copy of a menu for phones and another for desktops, so a hidden match is passed over. */
export const findTarget = (target: Target) =>
  (typeof target === 'string' ? [...document.querySelectorAll(target)] : [target]).find(
    (element) => element.getClientRects?.().length > 0 && getComputedStyle(element).visibility === 'visible',
  );

/** The part of `box` within `area`. If there is none, it is flat, and on the nearest edge. */
function cutTo(box: Box, area: Box): Box {
  const across = (x: number) => clamp(x, area.x, rightOf(area));
  const down = (y: number) => clamp(y, area.y, bottomOf(area));
  return boxBetween(across(box.x), down(box.y), across(rightOf(box)), down(bottomOf(box)));
}

/** What is seen of it: on the screen, within its scrollers, and clear of sticky bars. */
export function seenBox(element: Element, screen: Box): Box {
  const line = lineage(element);
  let box = pageBox(element);
  // An empty anchor is a place too.
  box = { ...box, width: box.width || 1, height: box.height || 1 };
  for (const at of line) {
    const { overflow, position } = getComputedStyle(at);
    if (at !== element && !isPage(at) && /auto|scroll/.test(overflow)) box = cutTo(box, pageBox(at));
    if (position === 'fixed') break;
  }
  box = cutTo(box, screen);
  for (const atTop of [true, false]) {
    const [top] = elementsAt(box.x + box.width / 2, atTop ? box.y + 1 : bottomOf(box) - 1);
    const bar = lineage(top ?? null).find((at) => !line.includes(at) && isPinned(at, getComputedStyle(at)));
    if (!bar || element.contains(bar) || isFlat(box)) continue;
    const cover = pageBox(bar);
    // A veil or a see-through frame over the whole page is no bar.
    if (cover.height > screen.height / 2) continue;
    const [from, to] = atTop ? [bottomOf(cover), Infinity] : [screen.y, cover.y];
    box = cutTo(box, boxBetween(box.x, from, rightOf(box), to));
  }
  return box;
}

/** Scrolls, unless it is all seen already. */
export function reveal(element: Element, screen: Box): void {
  const [whole, seen] = [pageBox(element), seenBox(element, screen)];
  if (seen.height > whole.height - 1 && seen.width > whole.width - 1 && !isFlat(seen)) return;
  const scroller = lineage(element).find(
    (at) => at !== element && !isPage(at) && scrolls(at, getComputedStyle(at)),
  );
  const room = Math.min(scroller?.clientHeight ?? Infinity, screen.height);
  const tall = whole.height > room / 2;
  element.scrollIntoView({ block: tall ? 'start' : 'center', inline: 'nearest', behavior: 'instant' });
  // Its beginning matters most, with room above for a sticky bar and a bubble.
  const short = screen.y + room / 3 - pageBox(element).y;
  if (tall && short > 0 && !isPinned(element, getComputedStyle(element)))
    (scroller ?? window).scrollBy({ top: -short, behavior: 'instant' });
}

/** Milliseconds. */
const LOOK_EVERY = 100;

/** Asks until there is an answer, or time is up. */
export async function waitFor<Found>(look: () => Found, patience: number): Promise<Found> {
  for (const end = Date.now() + patience; ; await sleep(LOOK_EVERY)) {
    const found = look();
    if (found || Date.now() >= end) return found;
  }
}

/** Milliseconds for a target to be put in the page, and for one that is there to be displayed. */
const [PATIENCE_FOR_ABSENT, PATIENCE_FOR_HIDDEN] = [4000, 1200];

export const patienceFor = (target: Target) =>
  typeof target === 'string' && !document.querySelector(target) ? PATIENCE_FOR_ABSENT : PATIENCE_FOR_HIDDEN;
