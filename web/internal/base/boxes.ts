// Rectangles on the screen, in viewport pixels.
import type { Box } from '../core/protocol';

export type Size = Pick<Box, 'width' | 'height'>;

export const rightOf = (box: Box) => box.x + box.width;
export const bottomOf = (box: Box) => box.y + box.height;
export const isFlat = (box: Box) => box.width <= 0 || box.height <= 0;

export const boxBetween = (left: number, top: number, right: number, bottom: number): Box => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});

/** Flat if they do not meet. */
export const overlapOf = (a: Box, b: Box) =>
  boxBetween(
    Math.max(a.x, b.x),
    Math.max(a.y, b.y),
    Math.min(rightOf(a), rightOf(b)),
    Math.min(bottomOf(a), bottomOf(b)),
  );

export const overlaps = (a: Box, b: Box) => !isFlat(overlapOf(a, b));

export function sharedArea(a: Box, b: Box): number {
  const { width, height } = overlapOf(a, b);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** Where two of them lie over the same part of it, that counts twice. */
export const coveredArea = (box: Box, by: readonly (Box | null | undefined)[]) =>
  by.reduce((sum, other) => sum + (other ? sharedArea(box, other) : 0), 0);

export const unionOf = (a: Box, b: Box) =>
  boxBetween(
    Math.min(a.x, b.x),
    Math.min(a.y, b.y),
    Math.max(rightOf(a), rightOf(b)),
    Math.max(bottomOf(a), bottomOf(b)),
  );

export const movedBy = (box: Box, x: number, y: number): Box => ({ ...box, x: box.x + x, y: box.y + y });

export const scaled = ({ x, y, width, height }: Box, factor = 1): Box => ({
  x: x * factor,
  y: y * factor,
  width: width * factor,
  height: height * factor,
});

let pageScale = 1;

/** Safari measures a page that has CSS `zoom` as if it had none. This is what its figures must be multiplied by. */
export function correctPageBoxesBy(factor: number): void {
  pageScale = factor;
}

/** Where an element or some text of the page is seen. */
export function pageBox(measured: Element | DOMRect): Box {
  const { x, y, width, height } = measured instanceof DOMRect ? measured : measured.getBoundingClientRect();
  if (pageScale === 1) return { x, y, width, height };
  // Only its place in the document is out of scale, and not how far that is scrolled.
  const box = scaled({ x: x + scrollX, y: y + scrollY, width, height }, pageScale);
  return { ...box, x: box.x - scrollX, y: box.y - scrollY };
}

/** The same for something in the layer, which is never zoomed. */
export const layerBox = (element: Element) => scaled(element.getBoundingClientRect());

/** With each edge on the nearest whole pixel. */
export const snapped = (box: Box) =>
  boxBetween(Math.round(box.x), Math.round(box.y), Math.round(rightOf(box)), Math.round(bottomOf(box)));
