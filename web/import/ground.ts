// Takes away the ground that art is drawn on, from the edges inwards, so that white eyes stay.
import { clearGround, cutOut, spread, WORKING_SIDE } from '../internal/pet-file/cutout';
import { boxOfCell, guessGrid } from './grid';
import { colorsOf, copyOf, inkIn, isOpaque, type Pixels, wholeOf, withoutColor } from './images/pixels';
import { shrunk } from './images/shrink';

/** Magenta and lime are chosen because no drawing has them, so they go wherever they are. */
const KEYS = ['255,0,255', '0,255,0'];

/** A sheet drawn on one colour, with that made clear from the edges of each cell. Null if it has no such ground. */
export function withoutGround(image: Pixels): Pixels | null {
  const { width } = image;
  const given = colorsOf(image);
  const [ground, ...corners] = [0, width - 1, -width, -1].map((index) => given.at(index));
  if (!isOpaque(image) || corners.some((color) => color !== ground)) return null;
  if (given.every((color) => color === ground)) return null;
  const keyed = withoutColor(image, image.data);
  if (KEYS.includes(image.data.subarray(0, 3).join())) return keyed;

  const cleared = copyOf(image);
  const colors = colorsOf(cleared);
  const clears = (at: number) => colors[at] === ground && !(colors[at] = 0);
  const edges: number[] = [];
  const reach = (x: number, y: number) => x >= 0 && x < width && edges.push(y * width + x);
  const grid = guessGrid(keyed);
  const cells = Array.from({ length: grid.columns * grid.rows }, (_, cell) => boxOfCell(grid, cell));
  for (const box of [wholeOf(image), ...cells]) {
    for (let x = box.x; x < box.x + box.width; x++)
      for (const y of [box.y, box.y + box.height - 1]) reach(x, y);
    for (let y = box.y; y < box.y + box.height; y++)
      for (const x of [box.x, box.x + box.width - 1]) reach(x, y);
  }
  spread(image, edges.filter(clears), clears);
  return cleared;
}

/** One frame without a ground that may be uneven, as a JPEG's is. Null if it has none, or nothing else. */
export function withoutUnevenGround(image: Pixels): Pixels | null {
  if (!isOpaque(image)) return null;
  const cleared = copyOf(image);
  return clearGround(cleared) && inkIn(cleared, wholeOf(cleared)) ? cleared : null;
}

/** A photograph, shrunk and without its paper. Null if it has none, or nothing else. */
export const withoutPaper = (image: Pixels): Pixels | null =>
  withoutUnevenGround(shrunk(image, Math.floor(Math.sqrt(image.width * image.height) / WORKING_SIDE)));

/** The one drawing in a picture, with no ground and no margins, and at most `side` pixels a side. */
export function drawingIn(image: Pixels, side: number): Pixels | null {
  const longer = ({ width, height }: Pixels) => Math.max(width, height);
  const drawing = cutOut(isOpaque(image) ? shrunk(image, longer(image) / WORKING_SIDE) : image);
  return drawing && shrunk(drawing, longer(drawing) / side);
}
