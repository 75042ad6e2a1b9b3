// Pictures as the importers handle them.
import type { Box } from '../../../web/internal/core/protocol';
import { type Entry, Refusal } from './entry';

export type Surface = CanvasRenderingContext2D;

export function newSurface(width: number, height: number): Surface {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const surface = canvas.getContext('2d', { willReadFrequently: true });
  if (!surface) throw new Error('The browser has no memory left for pictures.');
  return surface;
}

export const pixelsOf = (surface: Surface): ImageData =>
  surface.getImageData(0, 0, surface.canvas.width, surface.canvas.height);

export async function decode({ path, bytes }: Entry): Promise<ImageData> {
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => {
    throw new Refusal(path, 'the picture is damaged. Save it again as PNG, WebP, GIF or JPEG.');
  });
  const surface = newSurface(bitmap.width, bitmap.height);
  surface.drawImage(bitmap, 0, 0);
  bitmap.close();
  return pixelsOf(surface);
}

export const wholeOf = ({ width, height }: ImageData): Box => ({ x: 0, y: 0, width, height });

export const hasInk = ({ data, width }: ImageData, x: number, y: number): boolean =>
  (data[4 * (y * width + x) + 3] ?? 0) > 0;

/** The smallest box around what is not clear within an area; null if it is all clear. */
export function inkIn(image: ImageData, area: Box): Box | null {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      if (!hasInk(image, x, y)) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** A sheet drawn on a plain colour, with that colour made clear. Null if it has no such ground. */
export function withoutGround(image: ImageData): ImageData | null {
  const colors = new Uint32Array(image.data.slice().buffer);
  const [ground, ...corners] = [0, image.width - 1, -image.width, -1].map((index) => colors.at(index));
  const isOpaque = image.data.every((value, index) => index % 4 !== 3 || value === 255);
  if (!isOpaque || corners.some((color) => color !== ground)) return null;
  const cleared = colors.map((color) => (color === ground ? 0 : color));
  return cleared.some(Boolean) ? new ImageData(new Uint8ClampedArray(cleared.buffer), image.width) : null;
}
