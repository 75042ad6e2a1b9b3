// Where in its corner the dock is out of the way. It steps over whatever the site has fixed there, and over what
// scrolling can no longer bring out from under it. Where content scrolls by, the little house tucks into the edge.
import { bottomOf, boxBetween, movedBy, overlaps, pageBox, rightOf } from '../base/boxes';
import { clamp } from '../base/dom';
import type { Box } from '../core/protocol';
import { elementsAt, isPage, isPainted, isPinned, lineage, scrollRoom, scrolls } from './elements';
import type { Thing } from './measure';

export interface Spot {
  /** Where the dock would be with nothing in its way. */
  box: Box;
  onRight: boolean;
  atTop: boolean;
  /** CSS pixels by which it may move away from its edge. */
  reach: number;
  /** CSS pixels to keep between it and an obstacle. */
  gap: number;
  /** A phone's sheet is soon closed again, and so lies over whatever scrolls. */
  kind: 'house' | 'dock' | 'sheet';
  /** CSS pixels of a tucked house that are seen, at least and at most. */
  tuck: [least: number, most: number];
}

export interface Berth {
  /** CSS pixels from its edge. */
  lift: number;
  /** How much of it shows, if it is tucked into the side. */
  shown?: number;
}

/** What it has had to do on this page. It keeps to that, so that giving way is no hopping about. */
export type Habit = Partial<Berth>;

const MOST_STEPS = 8;
/** Something fixed that is taller than this share of the screen is a page of its own, and not a bar or a card. */
const TALLEST = 0.75;
/** The share of its reach that it may go for what is not fixed. */
const FURTHEST = 0.5;

/** Distances from a corner at which to look. They lie closest together at the corner, where small things are. */
function distancesAlong(length: number): number[] {
  const distances = [length - 1];
  for (let distance = 1; distance < length - 8; distance += 14 + distance / 3) distances.push(distance);
  return distances;
}

/** The browser's hit test finds these, wherever they are in the document. */
function widgetAt(top: Element, atTop: boolean, screen: Box): Box | undefined {
  const line = lineage(top).filter((element) => !isPage(element));
  const styles = line.map((element) => getComputedStyle(element));
  const pinnedAt = line.findIndex((element, index) => isPinned(element, styles[index]!));
  const inside = line.slice(0, pinnedAt + 1);
  const scrollers = inside.filter((element, index) => scrolls(element, styles[index]!));
  const canScrollClear = roomToScroll({ scrollers, pinned: true }, atTop) > 2;
  const isLow = (element: Element) => pageBox(element).height < TALLEST * screen.height;
  const widget = inside.findLast(
    (element, index) =>
      isLow(element) &&
      pageBox(element).height > 0 &&
      (isLow(line[pinnedAt]!) || (!canScrollClear && isPainted(styles[index]!))),
  );
  return widget && pageBox(widget);
}

function widgetsIn(box: Box, { onRight, atTop }: Spot, screen: Box): Box[] {
  const tops = new Set<Element | undefined>();
  for (const across of distancesAlong(box.width)) {
    for (const down of distancesAlong(box.height)) {
      const x = box.x + (onRight ? box.width - across : across);
      tops.add(elementsAt(x, box.y + (atTop ? down : box.height - down))[0]);
    }
  }
  return [...tops].flatMap((top) => (top && widgetAt(top, atTop, screen)) ?? []);
}

/** CSS pixels that scrolling can still take something away from the top of the screen, or from its bottom. */
function roomToScroll(
  { scrollers, pinned }: Pick<Thing['patch'], 'scrollers' | 'pinned'>,
  atTop: boolean,
): number {
  return scrollers.reduce(
    (room, { scrollTop, scrollHeight, clientHeight }) =>
      room + (atTop ? scrollTop : scrollHeight - clientHeight - scrollTop),
    pinned ? 0 : scrollRoom()[atTop ? 'back' : 'on'],
  );
}

const scrollsBy = ({ patch }: Thing) => roomToScroll(patch, true) + roomToScroll(patch, false) > 2;

/** Null if it is clear nowhere on this side. */
export function berthFor(spot: Spot, screen: Box, things: readonly Thing[], habit: Habit): Berth | null {
  const { onRight, atTop, gap, kind } = spot;
  const lifted = (box: Box, lift: number) => movedBy(box, 0, atTop ? lift : -lift);
  const liftOver = (obstacles: Box[]) =>
    Math.ceil(
      gap +
        Math.max(
          ...obstacles.map((box) => (atTop ? bottomOf(box) - spot.box.y : bottomOf(spot.box) - box.y)),
        ),
    );

  function firstClear(box: Box, from: number, reach: number, inTheWay: (box: Box) => Box[]): number | null {
    for (let step = 0, lift = from; step < MOST_STEPS && lift <= reach; step++) {
      const there = lifted(box, lift);
      const obstacles = inTheWay(there).filter((obstacle) => overlaps(obstacle, there));
      if (obstacles.length === 0) return lift;
      lift = liftOver(obstacles);
    }
    return null;
  }

  const widgets = (box: Box) => widgetsIn(box, spot, screen);
  const base = firstClear(spot.box, 0, spot.reach, widgets);
  if (base === null || kind === 'sheet') return base === null ? null : { lift: base };

  const under = (box: Box) => things.filter((thing) => overlaps(thing, box));
  // An open dock at the top would otherwise sit in the middle of every page, for the sake of its heading.
  const matters = kind === 'dock' && atTop ? /control/ : /control|text/;
  const hiddenForGood = (box: Box) =>
    under(box).filter(({ kind, patch }) => matters.test(kind) && roomToScroll(patch, atTop) <= 2);

  function clearOfContent(box: Box): number | null {
    const hidden = hiddenForGood(lifted(box, base!));
    if (hidden.length === 0) return base;
    const from = liftOver(hidden);
    const reach = base! + FURTHEST * spot.reach;
    const clear = firstClear(box, from, reach, (there) => [...hiddenForGood(there), ...widgets(there)]);
    // What it then covers can be scrolled into the room that it has left.
    return clear ?? (hidden.every(scrollsBy) ? firstClear(box, from, spot.reach, widgets) : null);
  }

  const passing = under(lifted(spot.box, base)).filter(scrollsBy);
  const tucks = kind === 'house' && (!!habit.shown || passing.length > 0);
  let lift = tucks ? null : clearOfContent(spot.box);
  if (lift === null && kind === 'house') {
    const gapTo = (box: Box) => (onRight ? rightOf(screen) - rightOf(box) : box.x - screen.x);
    const gutter = Math.min(...things.filter(({ kind }) => kind !== 'picture').map(gapTo));
    const shown = (habit.shown = Math.floor(clamp(Math.min(gutter, habit.shown ?? gutter), ...spot.tuck)));
    const left = onRight ? rightOf(screen) - shown : screen.x;
    lift = clearOfContent(boxBetween(left, spot.box.y, left + shown, bottomOf(spot.box))) ?? base;
  }
  if (lift === null) return null;
  // Every page begins at its top, so there it decides once.
  if (atTop && lift > base) habit.lift = Math.max(lift, habit.lift ?? 0);
  return { lift: Math.max(lift, habit.lift ?? 0), shown: habit.shown };
}
