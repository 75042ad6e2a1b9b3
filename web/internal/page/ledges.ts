// The ledges and controls in view, measured now. Pets that ask for the same surfaces share one survey.
import { bottomOf, isFlat, overlaps, pageBox, rightOf } from '../base/boxes';
import type { Box, Ledge } from '../core/protocol';
import { elementsAt, lineage } from './elements';
import { NARROWEST, type Surface, type Survey, survey } from './survey';

/** A stretch of an edge, from left to right. */
type Stretch = [left: number, right: number];

const surveys = new Map<string, Survey & { at: number }>();

/** When the page was last surveyed for this selector, by `performance.now()`. */
export const surveyedAt = (selector: string) => surveys.get(selector)?.at ?? -Infinity;

/** Lets go of the page's elements. */
export const forgetSurveys = () => surveys.clear();

const without = (stretches: Stretch[], box: Box) =>
  stretches.flatMap(([left, right]): Stretch[] => [
    [left, Math.min(right, box.x)],
    [Math.max(left, rightOf(box)), right],
  ]);

/** Only the browser knows which of two boxes is in front, and it is asked once. */
function isBehind({ element, behind }: Surface, cover: Element, x: number, y: number): boolean {
  if (!behind.has(cover)) {
    const stack = cover.contains(element) || element.contains(cover) ? [] : elementsAt(x, y);
    const first = stack.find((at) => at === cover || lineage(at).includes(element));
    behind.set(cover, first === cover);
  }
  return behind.get(cover)!;
}

/** `ours` is what the dock takes up, which hides the page as the site's own covers do. */
export function measurePage(selector: string, view: Box, ours: Box[], afresh: boolean) {
  let known = surveys.get(selector);
  if (afresh || !known) surveys.set(selector, (known = { ...survey(selector, view), at: performance.now() }));
  const { surfaces, covers, controls } = known;

  const boxes = new Map<Element, Box>();
  const boxOf = (element: Element) => {
    if (!boxes.has(element)) boxes.set(element, pageBox(element));
    return boxes.get(element)!;
  };

  function ledgesOn(surface: Surface): Ledge[] {
    const { id, element, edge, size, clippers } = surface;
    const box = boxOf(element);
    const y = box.y + edge.y;
    let left = box.x + edge.x;
    let right = left + edge.width + box.width - size.width;
    for (const clip of clippers.map(boxOf)) {
      if (y < clip.y - 1 || y >= bottomOf(clip)) return [];
      left = Math.max(left, clip.x);
      right = Math.min(right, rightOf(clip));
    }
    if (isFlat(box) || y < 0 || y >= view.height) return [];
    const crosses = (over: Box) => y > over.y && y < bottomOf(over) && over.x < right && rightOf(over) > left;
    const hiding = covers.filter((cover) => {
      const over = boxOf(cover);
      const middle = (Math.max(left, over.x) + Math.min(right, rightOf(over))) / 2;
      return crosses(over) && isBehind(surface, cover, middle, Math.min(y + 1, bottomOf(over) - 0.5));
    });
    let stretches: Stretch[] = [[left, right]];
    for (const over of [...hiding.map(boxOf), ...ours].filter(crosses))
      stretches = without(stretches, over).filter(([left, right]) => right - left >= NARROWEST);
    const height = edge.height + box.height - size.height;
    // A later stretch must not take the id of the element's next run of words.
    return stretches
      .filter(([left, right]) => right - left >= NARROWEST)
      .map(([left, right], index) => ({ id: id + 64 * index, x: left, y, width: right - left, height }));
  }

  const avoid = controls.flatMap((control) => [...control.getClientRects()].map(pageBox));
  return {
    ledges: selector === 'none' ? [] : surfaces.flatMap(ledgesOn),
    avoid: [...ours, ...avoid].filter((box) => overlaps(box, view)),
  };
}
