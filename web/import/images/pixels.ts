// Pictures as the importers handle them.
import type { Box } from '../../internal/core/protocol';
import type { Pixels } from '../../internal/pet-file/cutout';
import type { Bytes } from '../entry';

export type { Pixels };

/** Decodes a PNG, WebP or JPEG that holds still. The browser and Node each have their own way. */
export type Decode = (bytes: Bytes) => Promise<Pixels>;

export const blank = (width: number, height: number): Pixels => ({
  width,
  height,
  data: new Uint8ClampedArray(4 * width * height),
});

export const copyOf = ({ width, height, data }: Pixels): Pixels => ({ width, height, data: data.slice() });

export const wholeOf = ({ width, height }: Pixels): Box => ({ x: 0, y: 0, width, height });

/** One number for each pixel, in the image's own memory. */
export const colorsOf = ({ data }: Pixels): Uint32Array =>
  new Uint32Array(data.buffer, data.byteOffset, data.length / 4);

export const hasInk = ({ data, width }: Pixels, x: number, y: number): boolean =>
  (data[4 * (y * width + x) + 3] ?? 0) > 0;

/** The smallest box around what is not clear within an area; null if it is all clear. */
export function inkIn(image: Pixels, area: Box): Box | null {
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

export function clear(image: Pixels, area: Box): void {
  const right = Math.min(image.width, area.x + area.width);
  for (let y = area.y; y < Math.min(image.height, area.y + area.height); y++) {
    image.data.fill(0, 4 * (y * image.width + area.x), 4 * (y * image.width + right));
  }
}

/** Lays `source` of `image` over `target`, with its corner at `left`, `top`. What falls outside is lost. */
export function draw(target: Pixels, image: Pixels, source: Box, left: number, top: number): void {
  const [over, under] = [image.data, target.data];
  for (let y = Math.max(0, -top); y < Math.min(source.height, target.height - top); y++) {
    for (let x = Math.max(0, -left); x < Math.min(source.width, target.width - left); x++) {
      const from = 4 * ((source.y + y) * image.width + source.x + x);
      const to = 4 * ((top + y) * target.width + left + x);
      const alpha = over[from + 3] ?? 0;
      if (alpha === 0) continue;
      const showing = ((under[to + 3] ?? 0) * (255 - alpha)) / 255;
      for (let part = 0; part < 3; part++) {
        under[to + part] =
          ((over[from + part] ?? 0) * alpha + (under[to + part] ?? 0) * showing) / (alpha + showing);
      }
      under[to + 3] = alpha + showing;
    }
  }
}

export function withoutColor(image: Pixels, rgb: ArrayLike<number>): Pixels {
  const { data } = (image = copyOf(image));
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] === rgb[0] && data[at + 1] === rgb[1] && data[at + 2] === rgb[2]) data.fill(0, at, at + 4);
  }
  return image;
}

export function isOpaque({ data }: Pixels): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return false;
  return true;
}
