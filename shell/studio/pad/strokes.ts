// What the pad's tools do to pixels. A colour is a pixel's four bytes as one number.
import { colorsOf, type Pixels } from '../../../web/import/images/pixels';
import type { Point } from '../model/pet';

export const CLEAR = 0;

export function colourOf(hex: string): number {
  const [red = 0, green = 0, blue = 0] = hex.match(/\w\w/g)?.map((pair) => parseInt(pair, 16)) ?? [];
  return new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0] ?? CLEAR;
}

const bytesOf = (colour: number) => [...new Uint8Array(Uint32Array.of(colour).buffer)];

export const hexOf = (colour: number): string =>
  bytesOf(colour)
    .slice(0, 3)
    .reduce((hex, byte) => hex + byte.toString(16).padStart(2, '0'), '#');

const isOn = ({ width, height }: Pixels, { x, y }: Point) => x >= 0 && y >= 0 && x < width && y < height;

export const colourAt = (image: Pixels, at: Point): number =>
  isOn(image, at) ? (colorsOf(image)[at.y * image.width + at.x] ?? CLEAR) : CLEAR;

export interface Brush {
  colour: number;
  size: number;
  /** It paints the other half of the paper too. */
  mirrors: boolean;
}

export function drawLine(image: Pixels, from: Point, to: Point, { colour, size, mirrors }: Brush): void {
  const colours = colorsOf(image);
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  for (let step = 0; step <= steps; step++) {
    const left = Math.round(from.x + ((to.x - from.x) * step) / steps) - (size >> 1);
    const top = Math.round(from.y + ((to.y - from.y) * step) / steps) - (size >> 1);
    for (let y = top; y < top + size; y++) {
      for (let x = left; x < left + size; x++) {
        if (!isOn(image, { x, y })) continue;
        colours[y * image.width + x] = colour;
        if (mirrors) colours[(y + 1) * image.width - 1 - x] = colour;
      }
    }
  }
}

/** A photograph's areas are never of exactly one colour. The palette's nearest two are further apart than this. */
const SHADES_FILLED = 12;

function flood(image: Pixels, start: Point, colour: number): void {
  if (!isOn(image, start)) return;
  const { width, data } = image;
  const colours = colorsOf(image);
  const old = bytesOf(colourAt(image, start));
  const isAlike = (at: number) =>
    old.every((byte, part) => Math.abs(byte - (data[4 * at + part] ?? 0)) <= SHADES_FILLED);
  const seen = new Uint8Array(colours.length);
  const waiting = [start.y * width + start.x];
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    if (seen[at] !== 0 || !isAlike(at)) continue;
    seen[at] = 1;
    colours[at] = colour;
    waiting.push(at - width, at + width);
    if (at % width > 0) waiting.push(at - 1);
    if (at % width < width - 1) waiting.push(at + 1);
  }
}

export function fill(image: Pixels, at: Point, { colour, mirrors }: Brush): void {
  flood(image, at, colour);
  if (mirrors) flood(image, { x: image.width - 1 - at.x, y: at.y }, colour);
}

export function isSame(a: Pixels, b: Pixels): boolean {
  const others = colorsOf(b);
  return colorsOf(a).every((colour, at) => colour === others[at]);
}

/** The opaque colours of a picture, the most used first. */
export function coloursIn(image: Pixels): number[] {
  const counts = new Map<number, number>();
  colorsOf(image).forEach((colour, at) => {
    if (image.data[4 * at + 3] === 255) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  });
  return [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
}
