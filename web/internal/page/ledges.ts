// The ledges in view, measured now. Pets that ask for the same surfaces share one survey.
import type { Box, Ledge } from '../core/protocol';
import { NARROWEST, type Survey, survey } from './survey';

/** A fixed box that covers more of the viewport than this is a backdrop, and hides nothing. */
const LARGEST_COVER = 0.9;

const surveys = new Map<string, Survey & { at: number }>();

/** When the page was last surveyed for this selector, by `performance.now()`. */
export const surveyedAt = (selector: string) => surveys.get(selector)?.at ?? -Infinity;

/** Lets go of the page's elements. */
export const forgetSurveys = () => surveys.clear();

export function measureLedges(selector: string, view: Box, afresh: boolean): Ledge[] {
  if (selector === 'none') return [];
  let known = surveys.get(selector);
  if (afresh || !known) surveys.set(selector, (known = { ...survey(selector, view), at: performance.now() }));

  const boxes = new Map<Element, DOMRect>();
  const boxOf = (element: Element) => {
    if (!boxes.has(element)) boxes.set(element, element.getBoundingClientRect());
    return boxes.get(element)!;
  };
  const covers = known.covers.filter((cover) => {
    const { width, height } = boxOf(cover);
    return width * height < LARGEST_COVER * view.width * view.height;
  });

  return known.surfaces.flatMap(({ id, element, inset, clippers }) => {
    const box = element.getBoundingClientRect();
    const top = box.top + inset.top;
    let left = box.left + inset.left;
    let right = box.right - inset.right;
    for (const clip of clippers.map(boxOf)) {
      if (top < clip.top - 1 || top >= clip.bottom) return [];
      left = Math.max(left, clip.left);
      right = Math.min(right, clip.right);
    }
    const isUnder = (cover: Element) => {
      const over = boxOf(cover);
      const across = over.left <= left && over.right >= right;
      return across && top > over.top && top < over.bottom && !cover.contains(element);
    };
    if (right - left < NARROWEST || top < 0 || top >= view.height || covers.some(isUnder)) return [];
    return { id, x: left, y: top, width: right - left, height: box.bottom - inset.bottom - top };
  });
}
