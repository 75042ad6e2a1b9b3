// One drawing of a round creature with two eyes, at any size.
import { PNG } from 'pngjs';

export const SKIN = [120, 200, 90];
export const WHITE = [255, 255, 255];
export const PUPIL = [20, 10, 60];

/** Discs from front to back, in 24ths of its side: x, y, radius and colour. */
const DISCS = [
  [8, 10, 1, PUPIL],
  [16, 10, 1, PUPIL],
  [8, 10, 2.2, WHITE],
  [16, 10, 2.2, WHITE],
  [12, 13, 11, SKIN],
];

export function drawingBytes(side, ground = [0, 0, 0, 0]) {
  const png = new PNG({ width: side, height: side });
  for (let at = 0; at < side * side; at++) {
    const [x, y] = [at % side, Math.floor(at / side)].map((pixel) => ((pixel + 0.5) * 24) / side);
    const disc = DISCS.find(([across, down, radius]) => Math.hypot(x - across, y - down) < radius);
    png.data.set(disc ? [...disc[3], 255] : ground, at * 4);
  }
  return PNG.sync.write(png);
}

export const drawing = (side) => `data:image/png;base64,${drawingBytes(side).toString('base64')}`;
