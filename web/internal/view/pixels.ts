// Art pixels, and the screen's own.
import type { Size } from '../base/boxes';

/** Device pixels to an art pixel: the whole number nearest to this many CSS pixels, so that all are alike. */
export const zoomFor = (scale: number) => Math.max(1, Math.round(scale * devicePixelRatio));

/** A box of own art, in whole device pixels. `scale` is CSS pixels to one of the box's. */
export function deviceSize(box: Size, scale = 1): Size {
  const whole = (length: number) => Math.max(1, Math.round(length * scale * devicePixelRatio));
  return { width: whole(box.width), height: whole(box.height) };
}

/** Each pixel as a square of `zoom` a side. */
export function enlarged({ data, width, height }: ImageData, zoom: number): ImageData {
  const large = new ImageData(width * zoom, height * zoom);
  const [from, to] = [new Uint32Array(data.buffer), new Uint32Array(large.data.buffer)];
  for (let y = 0, at = 0; y < large.height; y++)
    for (let x = 0; x < large.width; x++)
      to[at++] = from[Math.floor(y / zoom) * width + Math.floor(x / zoom)]!;
  return large;
}

const OPAQUE = 32;

/** The opaque pixels as a CSS shape, for an element that is `width` by `height`. */
export function traced(pixels: ImageData, width: number, height: number): string {
  const [across, down] = [width / pixels.width, height / pixels.height];
  let path = '';
  for (let y = 0; y < pixels.height; y++) {
    const opaque = (x: number) => x < pixels.width && pixels.data[(y * pixels.width + x) * 4 + 3]! >= OPAQUE;
    for (let x = 0; x < pixels.width; x++) {
      const start = x;
      while (opaque(x)) x++;
      if (x > start) path += `M${start * across} ${y * down}H${x * across}v${down}H${start * across}z`;
    }
  }
  return `path('${path || 'M0 0'}')`;
}
