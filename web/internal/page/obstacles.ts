// What the dock must step over: whatever the site has fixed in its corner, and any control that scrolling can no
// longer bring out from under it. The browser's hit test finds them, wherever they are in the document.
import { bottomOf, overlaps, pageBox } from '../base/boxes';
import type { Box } from '../core/protocol';
import { CONTROL, elementsAt, isPage, isPainted, isPinned, lineage, scrollRoom, scrolls } from './elements';

export interface Spot {
  /** Where the dock would be with nothing in its way. */
  box: Box;
  onRight: boolean;
  atTop: boolean;
  /** CSS pixels by which it may move away from its edge. */
  reach: number;
  /** CSS pixels to keep between it and an obstacle. */
  gap: number;
}

const MOST_STEPS = 8;
/** Something fixed that is taller than this share of the screen is a page of its own, and not a bar or a card. */
const TALLEST = 0.75;

/** Distances from a corner at which to look. They lie closest together at the corner, where small things are. */
function distancesAlong(length: number): number[] {
  const distances = [length - 1];
  for (let distance = 1; distance < length - 8; distance += 14 + distance / 3) distances.push(distance);
  return distances;
}

function obstacleAt(top: Element, atTop: boolean, screen: Box): Box | undefined {
  const line = lineage(top).filter((element) => !isPage(element));
  const styles = line.map((element) => getComputedStyle(element));
  const pinnedAt = line.findIndex((element, index) => isPinned(element, styles[index]!));
  const moving = pinnedAt < 0 ? line : line.slice(0, pinnedAt + 1);
  const canScrollClear = moving.some((element, index) => {
    const { scrollTop, scrollHeight, clientHeight } = element;
    return (
      scrolls(element, styles[index]!) && (atTop ? scrollTop : scrollHeight - clientHeight - scrollTop) > 2
    );
  });
  if (pinnedAt >= 0) {
    const isLow = (element: Element) => pageBox(element).height < TALLEST * screen.height;
    const widget = moving.findLast(
      (element, index) =>
        isLow(element) &&
        pageBox(element).height > 0 &&
        (isLow(line[pinnedAt]!) || (!canScrollClear && isPainted(styles[index]!))),
    );
    if (widget) return pageBox(widget);
  }
  if (canScrollClear || (pinnedAt < 0 && scrollRoom()[atTop ? 'back' : 'on'] > 2)) return undefined;
  const control = line.find((element) => element.matches(CONTROL));
  return control && pageBox(control);
}

function obstaclesIn(box: Box, { onRight, atTop }: Spot, screen: Box): Box[] {
  const tops = new Set<Element | undefined>();
  for (const across of distancesAlong(box.width)) {
    for (const down of distancesAlong(box.height)) {
      const x = box.x + (onRight ? box.width - across : across);
      tops.add(elementsAt(x, box.y + (atTop ? down : box.height - down))[0]);
    }
  }
  return [...tops].flatMap((top) => (top && obstacleAt(top, atTop, screen)) ?? []);
}

/** How far the dock must move from its edge to be clear; null if it is clear nowhere within reach. */
export function liftFor(spot: Spot, screen: Box): number | null {
  const { box, atTop, reach, gap } = spot;
  let lift = 0;
  for (let step = 0; step < MOST_STEPS && lift <= reach; step++) {
    const lifted = { ...box, y: box.y + (atTop ? lift : -lift) };
    const lifts = obstaclesIn(lifted, spot, screen)
      .filter((obstacle) => overlaps(obstacle, lifted))
      .map((obstacle) => gap + (atTop ? bottomOf(obstacle) - box.y : bottomOf(box) - obstacle.y));
    if (lifts.length === 0) return lift;
    lift = Math.ceil(Math.max(...lifts));
  }
  return null;
}
