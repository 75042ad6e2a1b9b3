// How large the dock's garden is shown.
import type { Box } from '../core/protocol';
import { VIEW_SIZES } from './garden';
import { zoomFor } from './picture';

/** CSS pixels that the frame adds to the garden, outline included. Keep in step with dock.css. */
const FRAME = { width: 12, height: 40 };
/** What the dock leaves free at the viewport's edges, by default. */
const MARGINS = 24;
const LARGEST_SHARE = 0.15;
/** CSS pixels to an art pixel. Below this the buttons no longer fit, and the pet is a speck. */
const SMALLEST_SCALE = 0.65;

/** The scale of the window that follows the pet; 0 if the viewport has no room for one. */
export function followingScale(wanted: number, viewport: Box): number {
  const { width, height } = VIEW_SIZES.follow;
  for (let zoom = zoomFor(wanted); zoom / devicePixelRatio >= SMALLEST_SCALE; zoom--) {
    const scale = zoom / devicePixelRatio;
    const [across, down] = [width * scale + FRAME.width, height * scale + FRAME.height];
    const fits = across + MARGINS <= viewport.width && down + MARGINS <= viewport.height;
    if (fits && across * down <= LARGEST_SHARE * viewport.width * viewport.height) return scale;
  }
  return 0;
}

export function openScale(wanted: number, viewport: Box): number {
  const { width, height } = VIEW_SIZES.whole;
  const across = (viewport.width - MARGINS - FRAME.width) / width;
  const fitting = Math.max(Math.min(across, (viewport.height - MARGINS - FRAME.height) / height), 0.25);
  const even = Math.min(zoomFor(wanted), Math.floor(fitting * devicePixelRatio)) / devicePixelRatio;
  // On a phone, size matters more than that all pixels are alike.
  return even < 1 ? Math.min(fitting, wanted) : even;
}
