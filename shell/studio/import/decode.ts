// The browser's part in reading pictures.
import type { Decode, Pixels } from '../../../web/import';
import { canvasOf } from '../../../web/internal/base/dom';

export const decode: Decode = async (bytes) => {
  const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: 'none' });
  const { width, height } = bitmap;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const surface = canvas.getContext('2d', { willReadFrequently: true });
  if (!surface) throw new Error('The browser has no memory left for pictures.');
  surface.drawImage(bitmap, 0, 0);
  bitmap.close();
  return surface.getImageData(0, 0, width, height);
};

const canvases = new WeakMap<Pixels, HTMLCanvasElement>();

export function drawable(pixels: Pixels): HTMLCanvasElement {
  const canvas = canvases.get(pixels) ?? canvasOf(new ImageData(pixels.data, pixels.width));
  canvases.set(pixels, canvas);
  return canvas;
}
