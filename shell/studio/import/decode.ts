// The browser's part in reading pictures.
import type { Decode, Pixels } from '../../../web/import';
import { canvasOf } from '../../../web/internal/base/dom';
import type { Box } from '../../../web/internal/core/protocol';

/** `source` of an image, at its own size or another. */
export function pixelsOf(
  image: CanvasImageSource,
  source: Box,
  width = source.width,
  height = source.height,
): Pixels {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const surface = canvas.getContext('2d', { willReadFrequently: true });
  if (!surface) throw new Error('The browser has no memory left for pictures.');
  surface.imageSmoothingQuality = 'high';
  surface.drawImage(image, source.x, source.y, source.width, source.height, 0, 0, width, height);
  return surface.getImageData(0, 0, width, height);
}

export function sizeWithin({ width, height }: Pick<Box, 'width' | 'height'>, side: number): [number, number] {
  const factor = Math.min(1, side / Math.max(width, height));
  return [Math.max(1, Math.round(width * factor)), Math.max(1, Math.round(height * factor))];
}

export async function decodeWithin(bytes: Parameters<Decode>[0], side: number): Promise<Pixels> {
  const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: 'none' });
  const { width, height } = bitmap;
  const pixels = pixelsOf(bitmap, { x: 0, y: 0, width, height }, ...sizeWithin(bitmap, side));
  bitmap.close();
  return pixels;
}

export const decode: Decode = (bytes) => decodeWithin(bytes, Infinity);

const canvases = new WeakMap<Pixels, HTMLCanvasElement>();

export function drawable(pixels: Pixels): HTMLCanvasElement {
  const canvas = canvases.get(pixels) ?? canvasOf(new ImageData(pixels.data, pixels.width));
  canvases.set(pixels, canvas);
  return canvas;
}
