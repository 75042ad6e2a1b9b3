// From a picture of any size to a sprite: cropped, shrunk, and pixelated if wanted.
import { blank, draw, inkIn, type Pixels, wholeOf } from '../../../web/import/images/pixels';
import { drawable, pixelsOf, sizeWithin } from './decode';

/** In art pixels: the tallest pet that fits the garden's rooms unshrunk. */
export const PET_SIDE = 32;
/** Enough for a pet of PET_SIDE on a dense screen. */
const SMOOTH_SIDE = 128;

const sideOf = ({ width, height }: Pixels) => Math.max(width, height);

export const shrunk = (image: Pixels, side: number): Pixels =>
  sideOf(image) > side ? pixelsOf(drawable(image), wholeOf(image), ...sizeWithin(image, side)) : image;

export function cropped(image: Pixels): Pixels {
  const ink = inkIn(image, wholeOf(image)) ?? { x: 0, y: 0, width: 1, height: 1 };
  const part = blank(ink.width, ink.height);
  draw(part, image, ink, 0, 0);
  return part;
}

type Rgb = Uint8ClampedArray;

const lightOf = ([red = 0, green = 0, blue = 0]: Rgb) => 2 * red + 4 * green + blue;

/** Colours that are this near become one, which takes the grain out of paint and paper. */
const ALIKE = 28;
/** A block takes a colour from this far along its own, darkest first. A mean would wash thin outlines out. */
const DARKER = 0.3;

function pixelated(image: Pixels, side: number): Pixels {
  const result = blank(...sizeWithin(image, side));
  const [across, down] = [image.width / result.width, image.height / result.height];
  const palette: Rgb[] = [];
  for (let at = 0; at < result.width * result.height; at++) {
    const [column, row] = [at % result.width, Math.floor(at / result.width)];
    const block: Rgb[] = [];
    for (let y = Math.round(row * down); y < Math.round((row + 1) * down); y++) {
      for (let x = Math.round(column * across); x < Math.round((column + 1) * across); x++) {
        const from = 4 * (y * image.width + x);
        if ((image.data[from + 3] ?? 0) >= 128) block.push(image.data.subarray(from, from + 3));
      }
    }
    const colour = block.sort((a, b) => lightOf(a) - lightOf(b))[Math.floor(block.length * DARKER)];
    if (!colour || block.length < across * down * DARKER) continue;
    const alike = palette.find((old) =>
      old.every((part, index) => Math.abs(part - (colour[index] ?? 0)) <= ALIKE),
    );
    if (!alike) palette.push(colour);
    result.data.set([...(alike ?? colour), 255], 4 * at);
  }
  return result;
}

/** `pixels` is the longer side of a pixelated result. A small picture stays as it is, at the usual scale. */
export function fitted(whole: Pixels, pixels?: number): { image: Pixels; scale?: number } {
  const image = cropped(whole);
  if (pixels) return { image: cropped(pixelated(image, pixels)), scale: 1 };
  return sideOf(image) > SMOOTH_SIDE
    ? { image: shrunk(image, SMOOTH_SIDE), scale: PET_SIDE / SMOOTH_SIDE }
    : { image };
}
