// Finds the palette's colours in a picture.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { inCheckout } from './server.mjs';

const PALETTE = readFileSync(inCheckout('assets/palette.txt'), 'utf8');

/** The share of a PNG's pixels, or of those in a box, that have the colour of this name. */
export function shareOf(png, name, box) {
  const colour = parseInt(PALETTE.match(new RegExp(`(\\w{6}) ${name} `))[1], 16);
  const image = PNG.sync.read(png);
  const { x, y, width, height } = box ?? { x: 0, y: 0, width: image.width, height: image.height };
  let count = 0;
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++)
      if (image.data.readUIntBE((row * image.width + column) * 4, 3) === colour) count++;
  }
  return count / (width * height);
}
