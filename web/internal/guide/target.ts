// The element that the pet is sent to: finding it, measuring what is seen of it, and scrolling to it.
import type { Target } from '../../public/guide';
import { bottomOf, boxBetween, isFlat, overlapOf, overlaps, pageBox, rightOf, scaled } from '../base/boxes';
import { clamp } from '../base/dom';
import type { Box } from '../core/protocol';
import { elementsAt, isPinned, lineage, scrolls } from '../page/elements';

const matchesIn = (root: Document | null, selector: string): Element[] =>
  root
    ? [
        ...root.querySelectorAll(selector),
        ...[...root.querySelectorAll('iframe')].flatMap((frame) =>
          matchesIn(frame.contentDocument, selector),
        ),
      ]
    : [];

/** A selector's matches in the page come first, and then those in its frames of the same origin. */
export const matchesOf = (target: Target) =>
  typeof target === 'string' ? matchesIn(document, target) : [target];

/** The frames between an element and this page, the innermost first. */
export function framesRound({ ownerDocument }: Element): Element[] {
  const frame = ownerDocument !== document && ownerDocument.defaultView?.frameElement;
  return frame ? [frame, ...framesRound(frame)] : [];
}

/** Its box in its own frame. One that has none, as with `display: contents`, lies where its content does. */
function ownBox(element: Element): Box {
  const box = pageBox(element);
  if (!isFlat(box) || getComputedStyle(element).overflow !== 'visible') return box;
  const range = element.ownerDocument.createRange();
  range.selectNodeContents(element);
  const content = pageBox(range as unknown as Element);
  return isFlat(content) ? box : content;
}

export const isDisplayed = (element: Element): boolean =>
  [element, ...framesRound(element)].every(
    (at) =>
      (at.getClientRects().length > 0 || !isFlat(ownBox(at))) &&
      getComputedStyle(at).visibility === 'visible' &&
      // What is folded away keeps its box.
      !at.matches(
        'details:not([open]) > :not(summary), details:not([open]) > :not(summary) *, [hidden=until-found] *',
      ),
  );

/** Sites often hold one copy of a menu for phones and another for desktops, so a hidden match is passed over. */
export const findTarget = (target: Target) => matchesOf(target).find(isDisplayed);

/** The part of `box` within `area`. If there is none, it is flat, and on the nearest edge. */
function cutTo(box: Box, area: Box): Box {
  const across = (x: number) => clamp(x, area.x, rightOf(area));
  const down = (y: number) => clamp(y, area.y, bottomOf(area));
  return boxBetween(across(box.x), down(box.y), across(rightOf(box)), down(bottomOf(box)));
}

const isRoot = (element: Element) => element.matches('html,body');

/** Cuts off what overflows the elements that hold it. A positioned one escapes those below its containing block. */
function clipped(element: Element, box: Box): Box {
  let escapesTo: Element | null | undefined;
  for (const at of lineage(element)) {
    if (escapesTo !== undefined && at !== escapesTo) continue;
    const { overflowX, overflowY, position, display } = getComputedStyle(at);
    if (at !== element && !isRoot(at) && !/^(inline|contents)$/.test(display)) {
      const cut = cutTo(box, pageBox(at));
      if (overflowX !== 'visible') box = { ...box, x: cut.x, width: cut.width };
      if (overflowY !== 'visible') box = { ...box, y: cut.y, height: cut.height };
    }
    const isPositioned = position === 'absolute' || position === 'fixed';
    escapesTo = at.matches(':is(:modal,:popover-open)')
      ? null
      : isPositioned
        ? (at as HTMLElement).offsetParent
        : undefined;
  }
  return box;
}

/** From a frame's own pixels to those of the document that holds it. `cut` keeps it within the frame. */
function outOfFrame(box: Box, frame: Element, cut?: boolean): Box {
  const outer = pageBox(frame);
  const scale = outer.width / (frame as HTMLElement).offsetWidth || 1;
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  const moved = scaled(box, scale);
  moved.x += outer.x + (frame.clientLeft + parseFloat(paddingLeft)) * scale;
  moved.y += outer.y + (frame.clientTop + parseFloat(paddingTop)) * scale;
  return cut ? clipped(frame, cutTo(moved, outer)) : moved;
}

const wholeBox = (element: Element) =>
  framesRound(element).reduce((box, frame) => outOfFrame(box, frame), ownBox(element));

const isOpaque = (element: Element) => {
  const { backgroundColor, opacity } = getComputedStyle(element);
  return !/^rgba|\/|transparent/.test(backgroundColor) && opacity === '1';
};

/** What is seen of it: on the screen, within its scrollers and frames, and clear of sticky bars and dialogs. */
export function seenBox(element: Element, screen: Box): Box {
  const frames = framesRound(element);
  const own = ownBox(element);
  // An empty anchor is a place too.
  let box = clipped(element, { ...own, width: own.width || 1, height: own.height || 1 });
  for (const frame of frames) box = outOfFrame(box, frame, true);
  box = cutTo(box, screen);
  const outermost = frames.at(-1) ?? element;
  const line = lineage(outermost);
  for (const atTop of [true, false]) {
    const over = lineage(elementsAt(box.x + box.width / 2, atTop ? box.y + 1 : bottomOf(box) - 1)[0] ?? null);
    const bar = over.find((at) => !line.includes(at) && isPinned(at, getComputedStyle(at)));
    if (!bar || over.includes(outermost) || isFlat(box) || !overlaps(pageBox(bar), box)) continue;
    const isBar = pageBox(bar).height <= screen.height / 2;
    // What is larger may be a veil, or a see-through frame round a dialog. Only its solid parts hide anything.
    const solid = isBar ? bar : over.slice(0, over.indexOf(bar) + 1).findLast(isOpaque);
    if (!solid) continue;
    const cover = pageBox(solid);
    if (!isBar && overlapOf(cover, box).width < box.width - 1) continue;
    const [from, to] = atTop ? [bottomOf(cover), Infinity] : [screen.y, cover.y];
    box = cutTo(box, boxBetween(box.x, from, rightOf(box), to));
  }
  return box;
}

/** Scrolls, unless it is all seen already. */
export function reveal(element: Element, screen: Box): void {
  const [whole, seen] = [wholeBox(element), seenBox(element, screen)];
  if (seen.height > whole.height - 1 && seen.width > whole.width - 1 && !isFlat(seen)) return;
  const view = element.ownerDocument.defaultView!;
  const scroller = lineage(element).find(
    (at) => at !== element && !isRoot(at) && scrolls(at, getComputedStyle(at)),
  );
  const room = Math.min(scroller?.clientHeight ?? view.innerHeight, screen.height);
  const tall = whole.height > room / 2;
  const boxed = element.getClientRects().length > 0 ? element : element.firstElementChild;
  const isCutAcross = seen.width < Math.min(whole.width, screen.width) - 1;
  boxed?.scrollIntoView({
    block: tall ? 'start' : 'center',
    // A carousel would snap back from the nearest place.
    inline: isCutAcross && whole.width <= screen.width ? 'center' : 'nearest',
    behavior: 'instant',
  });
  // Its beginning matters most, with room above for a sticky bar and a bubble.
  const short = screen.y + room / 3 - wholeBox(element).y;
  if (tall && short > 0 && !isPinned(element, getComputedStyle(element)))
    (scroller ?? window).scrollBy({ top: -short, behavior: 'instant' });
}

/** Milliseconds for a target to be put in the page, and for one that is there to be displayed. */
const PATIENCE_FOR_ABSENT = 4000;
export const PATIENCE_FOR_HIDDEN = 1200;

export const patienceFor = (target: Target) =>
  matchesOf(target).length > 0 ? PATIENCE_FOR_HIDDEN : PATIENCE_FOR_ABSENT;
