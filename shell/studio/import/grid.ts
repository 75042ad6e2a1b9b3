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

/** For each line of pixels along one side: whether it has ink, and how much of that runs on from the line before. */
interface Line {
  isInked: boolean;
  joins: number;
}

/** Neighbouring frames may touch here and there, but far less than the lines within a drawing do. */
const MOST_JOINS = 0.2;

/** The finest even division of one side that runs between the drawings and leaves no empty cell among them. */
function cellLength(lines: Line[]): number {
  const meanJoins = (some: Line[]) => some.reduce((sum, { joins }) => sum + joins, 0) / some.length;
  const usual = meanJoins(lines.filter(({ isInked }) => isInked));
  for (let length = SMALLEST_CELL; length < lines.length; length++) {
    if (lines.length % length !== 0) continue;
    const cells = Array.from({ length: lines.length / length }, (_, index) =>
      lines.slice(index * length, (index + 1) * length),
    );
    const filled = cells.map((cell) => cell.some(({ isInked }) => isInked));
    const count = filled.filter(Boolean).length;
    if (2 * count <= cells.length || filled.slice(0, count).includes(false)) continue;
    const borders = cells.slice(1, count).flatMap(([first]) => first ?? []);
    if (meanJoins(borders) <= MOST_JOINS * usual) return length;
  }
  return lines.length;
}

function linesOf(count: number, length: number, inkAt: (line: number, along: number) => boolean): Line[] {
  return Array.from({ length: count }, (_, index) => {
    const line = { isInked: false, joins: 0 };
    for (let along = 0; along < length; along++) {
      if (!inkAt(index, along)) continue;
      line.isInked = true;
      if (index > 0 && inkAt(index - 1, along)) line.joins++;
    }
    return line;
  });
}

export function guessGrid(image: ImageData): Grid {
  let width = cellLength(linesOf(image.width, image.height, (x, y) => hasInk(image, x, y)));
  let height = cellLength(linesOf(image.height, image.width, (y, x) => hasInk(image, x, y)));
  // Drawings that touch leave no gaps to go by. Such frames are mostly squares.
  if (width === image.width && width % height === 0) width = height;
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
