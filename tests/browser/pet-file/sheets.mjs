// Sprite sheets whose cells can be told apart on screen, and the eye that tells them.
import { PNG } from 'pngjs';

const colourOf = (cell) => [20 + 2 * cell, 60, 200];
const NOSE = [255, 220, 0];

/** Each cell is a disc in a colour of its own, with a yellow nose on the side that it faces. */
function sheet(width, height, cellWidth, cellHeight, facesLeft) {
  const png = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = Math.floor(y / cellHeight) * (width / cellWidth) + Math.floor(x / cellWidth);
      const across = ((x % cellWidth) + 0.5) / cellWidth - 0.5;
      if (Math.hypot(across, ((y % cellHeight) + 0.5) / cellHeight - 0.5) > 0.5) continue;
      const isNose = (facesLeft(cell) ? -across : across) > 0.25;
      png.data.set([...(isNose ? NOSE : colourOf(cell)), 255], (y * width + x) * 4);
    }
  }
  return PNG.sync.write(png, { filterType: 0 });
}

export const onekoSheet = () =>
  sheet(256, 128, 32, 32, (cell) => [20, 28, 1, 9, 29, 14, 4, 12].includes(cell));
export const petdexSheet = () => sheet(1536, 1872, 192, 208, (cell) => cell >> 3 === 2);

/** The colours on screen across the middle of the pet: near its left edge, at its centre and near its right. */
export async function coloursOfPet(page) {
  const clip = await page.evaluate(() => pet.state.rect);
  const { width, height, data } = PNG.sync.read(await page.screenshot({ clip }));
  return [0.12, 0.45, 0.88].map((part) => {
    const at = ((height >> 1) * width + Math.floor(width * part)) * 4;
    return [...data.subarray(at, at + 3)];
  });
}

/** Which cell of a sheet is on screen, and which way its nose points. */
export async function cellShown(page) {
  const [left, [red, green], right] = await coloursOfPet(page);
  const isNose = (colour) => colour[2] < 50;
  if (Math.abs(green - 60) > 1 || isNose(left) === isNose(right))
    return { cell: null, left, red, green, right };
  return { cell: Math.round((red - 20) / 2), faces: isNose(left) ? 'left' : 'right' };
}

/** A graph that runs one node for ever. */
export const only = (node) => [
  { id: 'start', type: 'start', next: 'only' },
  { id: 'only', next: 'only', ...node },
];
