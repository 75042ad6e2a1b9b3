// Rectangles on the screen, in viewport pixels.
import type { Box } from './core/protocol';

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
export const pageBox = (measured: Element | Range | DOMRect) =>
  scaled('x' in measured ? measured : measured.getBoundingClientRect(), pageScale);

/** The same for something in the layer, which is never zoomed. */
export const layerBox = (element: Element) => scaled(element.getBoundingClientRect());
