// Strips and grids: a first guess at how a sheet is cut, which the author can then correct.
import type { Box } from '../../../web/internal/core/protocol';
import { freeName } from '../model/fields';
import { stemOf } from './entry';
import { animationIn, spriteName } from './names';
import type { Animation } from './pack';
import { hasInk, inkIn } from './pixels';

export interface Sheet {
  path: string;
  image: ImageData;
}

export interface Grid {
  width: number;
  height: number;
  columns: number;
  rows: number;
}

export interface Cut {
  name: string;
  /** Counted row by row from 0, in the order played. */
  cells: number[];
}

const SMALLEST_CELL = 8;
/** More than a person could pick from. */
export const MOST_CELLS = 1024;

export const gridOf = (image: ImageData, width: number, height: number): Grid => ({
  width,
  height,
  columns: Math.floor(image.width / width),
  rows: Math.floor(image.height / height),
});

export const boxOfCell = ({ width, height, columns }: Grid, cell: number): Box => ({
  x: (cell % columns) * width,
  y: Math.floor(cell / columns) * height,
  width,
  height,
});

/** The finest even division of one side that cuts through no drawing and leaves no gap between drawings. */
function cellLength(inked: boolean[]): number {
  for (let length = SMALLEST_CELL; length < inked.length; length++) {
    if (inked.length % length !== 0) continue;
    const starts = Array.from({ length: inked.length / length }, (_, index) => index * length);
    if (starts.some((start) => inked[start] && inked[start - 1])) continue;
    const filled = starts.map((start) => inked.slice(start, start + length).includes(true));
    const count = filled.filter(Boolean).length;
    if (2 * count > filled.length && !filled.slice(0, count).includes(false)) return length;
  }
  return inked.length;
}

export function guessGrid(image: ImageData): Grid {
  const across = new Array<boolean>(image.width).fill(false);
  const down = new Array<boolean>(image.height).fill(false);
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) if (hasInk(image, x, y)) across[x] = down[y] = true;
  }
  let [width, height] = [cellLength(across), cellLength(down)];
  // Drawings that touch leave no gaps to go by. Such frames are mostly squares.
  if (width % height === 0) width = height;
  else if (height === image.height && height % width === 0 && width < image.width) height = width;
  const grid = gridOf(image, width, height);
  return grid.columns * grid.rows > MOST_CELLS ? gridOf(image, image.width, image.height) : grid;
}

/** A sprite for each row, without its empty cells. A single column is one sprite. */
export function guessCuts({ path, image }: Sheet, grid: Grid, taken: readonly string[]): Cut[] {
  const perRow = grid.columns > 1 ? grid.columns : grid.rows;
  const rows = Array.from({ length: (grid.columns * grid.rows) / perRow }, (_, row) =>
    Array.from({ length: perRow }, (_, index) => row * perRow + index).filter((cell) =>
      inkIn(image, boxOfCell(grid, cell)),
    ),
  ).filter((cells) => cells.length > 0);
  const needed = ['idle', 'walk'].filter((name) => !taken.includes(name));
  const stem = stemOf(path);
  const names = [...taken];
  return rows.map((cells, row) => {
    const own = rows.length === 1 ? animationIn(stem) : undefined;
    const name =
      own ?? needed[row] ?? freeName(rows.length === 1 ? spriteName(stem) : `row-${row + 1}`, names);
    names.push(name);
    return { name, cells };
  });
}

export function cutOut({ path, image }: Sheet, grid: Grid, { name, cells }: Cut): Animation {
  const frames = new Map(cells.map((cell) => [cell, { image, source: boxOfCell(grid, cell), x: 0, y: 0 }]));
  return { name, path, width: grid.width, frames: cells.flatMap((cell) => frames.get(cell) ?? []) };
}
