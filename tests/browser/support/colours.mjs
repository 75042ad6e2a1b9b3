// Finds the palette's colours in a picture.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { eventually } from '../engines/eventually.mjs';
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

/** Waits until a canvas of the page or frame has a pixel with these channels. Null stands for any value. */
export async function seesColour(frame, channels) {
  const shows = (canvases, channels) =>
    canvases.some((canvas) => {
      if (!canvas.width || !canvas.height) return false;
      // Reading the canvas itself more than once would draw a warning from the browser.
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
      const matches = (at) =>
        channels.every((value, channel) => (value ?? data[at + channel]) === data[at + channel]);
      return data.some((_, at) => at % 4 === 0 && matches(at));
    });
  await eventually(`the colour ${channels} is drawn`, () =>
    frame.locator('canvas').evaluateAll(shows, channels),
  );
}
