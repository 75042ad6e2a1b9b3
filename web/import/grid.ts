// Strips and grids: a first guess at how a sheet is cut, which the author can then correct.
import type { Box } from '../internal/core/protocol';
import { rightwardOf } from './compass';
import type { Animation, Sheet } from './draft';
import { stemOf } from './entry';
import { freeName } from './fields';
import { hasInk, inkIn, type Pixels } from './images/pixels';
import { animationIn, spriteName } from './names';

export interface Spacing {
  /** The margins before the first cell. */
  left: number;
  top: number;
  /** The gutters between cells. */
  gapX: number;
  gapY: number;
}

export interface Grid extends Spacing {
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
const WIDEST_GAP = 16;
/** More than a person could pick from. */
export const MOST_CELLS = 1024;

export function gridOf(image: Pixels, width: number, height: number, spacing: Partial<Spacing> = {}): Grid {
  const { left = 0, top = 0, gapX = 0, gapY = 0 } = spacing;
  const columns = Math.max(0, Math.floor((image.width - left + gapX) / (width + gapX)));
  const rows = Math.max(0, Math.floor((image.height - top + gapY) / (height + gapY)));
  return { width, height, columns, rows, left, top, gapX, gapY };
}

export const boxOfCell = ({ width, height, columns, left, top, gapX, gapY }: Grid, cell: number): Box => ({
  x: left + (cell % columns) * (width + gapX),
  y: top + Math.floor(cell / columns) * (height + gapY),
  width,
  height,
});

/** For each line of pixels along one side: whether it has ink, and how much of that runs on from the line before. */
interface Line {
  isInked: boolean;
  joins: number;
}

interface Division {
  length: number;
  margin: number;
  gap: number;
}

/** Neighbouring frames may touch here and there, but far less than the lines within a drawing do. */
const MOST_JOINS = 0.2;

const isInked = (line: Line) => line.isInked;
const meanJoins = (some: Line[]) => some.reduce((sum, { joins }) => sum + joins, 0) / some.length;

/** Whether a division runs between the drawings and leaves no empty cell among them. */
function fits(lines: Line[], count: number, { length, margin, gap }: Division, usualJoins: number): boolean {
  const starts = Array.from({ length: count }, (_, index) => margin + index * (length + gap));
  const isSpacingInked = (start: number, width: number) => lines.slice(start, start + width).some(isInked);
  if (isSpacingInked(0, margin) || starts.some((start) => isSpacingInked(start + length, gap))) return false;
  const filled = starts.map((start) => lines.slice(start, start + length).some(isInked));
  const used = filled.filter(Boolean).length;
  if (2 * used <= count || filled.slice(0, used).includes(false)) return false;
  return meanJoins(starts.slice(1, used).flatMap((start) => lines[start] ?? [])) <= MOST_JOINS * usualJoins;
}

/** The divisions of one side into the most cells that fit, the narrowest gutters first. */
function divisionsOf(lines: Line[]): Division[] {
  const usual = meanJoins(lines.filter(isInked));
  for (let count = Math.floor(lines.length / SMALLEST_CELL); count > 1; count--) {
    const found: Division[] = [];
    for (let gap = 0; gap <= WIDEST_GAP; gap++) {
      for (const margin of new Set([0, gap])) {
        const length = (lines.length - 2 * margin - (count - 1) * gap) / count;
        const division = { length, margin, gap };
        const isSound = Number.isInteger(length) && length >= Math.max(SMALLEST_CELL, 2 * gap);
        if (isSound && fits(lines, count, division, usual)) found.push(division);
      }
    }
    if (found.length > 0) return found;
  }
  return [{ length: lines.length, margin: 0, gap: 0 }];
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

/** Several divisions often fit. Square cells with even gutters are the likeliest, and then no gutters. */
function likeliest(across: Division[], down: Division[], image: Pixels): [Division, Division] {
  const oddness = ([x, y]: [Division, Division]) => {
    const isOneLine = y.length === image.height || x.length === image.width;
    const isEven = isOneLine || (x.gap === y.gap && x.margin === y.margin);
    if (x.gap + y.gap === 0) return x.length === y.length ? 0 : 50;
    return (x.length === y.length ? 0 : 100) + (isEven ? 0 : 200) + x.gap + y.gap;
  };
  const pairs = across.flatMap((x) => down.map((y): [Division, Division] => [x, y]));
  return pairs.reduce((best, pair) => (oddness(pair) < oddness(best) ? pair : best));
}

export function guessGrid(image: Pixels): Grid {
  const columns = linesOf(image.width, image.height, (x, y) => hasInk(image, x, y));
  const across = divisionsOf(columns);
  const down = divisionsOf(linesOf(image.height, image.width, (y, x) => hasInk(image, x, y)));
  const [x, y] = likeliest(across, down, image);
  let [width, height] = [x.length, y.length];
  const inked = columns.slice(columns.findIndex(isInked), columns.findLastIndex(isInked) + 1);
  const isOneDrawing = inked.every(isInked) && columns.findIndex(isInked) >= height / 4;
  // Drawings that touch leave no gaps to go by. Such frames are mostly squares.
  if (width === image.width && width % height === 0 && !isOneDrawing) width = height;
  else if (height === image.height && height % width === 0 && width < image.width) height = width;
  const grid = gridOf(image, width, height, { left: x.margin, top: y.margin, gapX: x.gap, gapY: y.gap });
  return grid.columns * grid.rows > MOST_CELLS ? gridOf(image, image.width, image.height) : grid;
}

/** If the rows or the columns are directions, the one that faces right walks, and its first frame stands. */
function compassCuts(image: Pixels, grid: Grid): Cut[] | undefined {
  const lines = (count: number, length: number, cellAt: (line: number, along: number) => number) =>
    Array.from({ length: count }, (_, line) => Array.from({ length }, (_, along) => cellAt(line, along)));
  const ways = {
    row: lines(grid.rows, grid.columns, (row, column) => row * grid.columns + column),
    column: lines(grid.columns, grid.rows, (column, row) => row * grid.columns + column),
  };
  for (const [way, all] of Object.entries(ways)) {
    const boxes = all.map((cells) => cells.map((cell) => boxOfCell(grid, cell)));
    const right = rightwardOf(image, boxes);
    if (right === undefined || !boxes.flat().every((box) => inkIn(image, box))) continue;
    const cuts = all.map((cells, line) => ({ name: line === right ? 'walk' : `${way}-${line + 1}`, cells }));
    return [{ name: 'idle', cells: all[right]?.slice(0, 1) ?? [] }, ...cuts];
  }
  return undefined;
}

/** A sprite for each row, without its empty cells. A single column is one sprite. */
export function guessCuts({ path, image }: Sheet, grid: Grid, taken: readonly string[]): Cut[] {
  const compass = !taken.includes('walk') && compassCuts(image, grid);
  if (compass) return compass.filter(({ name }) => !taken.includes(name));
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

/** Carries cuts over to another grid. Every name stays; cells that were picked by hand keep their row and column. */
export function recut(sheet: Sheet, from: Grid, to: Grid, cuts: readonly Cut[]): Cut[] {
  const [before, after] = [guessCuts(sheet, from, []), guessCuts(sheet, to, [])];
  const moved = cuts.map(({ name, cells }) => {
    const row = before.findIndex((guess) => guess.cells.join() === cells.join());
    if (row >= 0) return { name, cells: after[row]?.cells ?? [] };
    const kept = cells.flatMap((cell) => {
      const [column, line] = [cell % from.columns, Math.floor(cell / from.columns)];
      return column < to.columns && line < to.rows ? line * to.columns + column : [];
    });
    return { name, cells: kept };
  });
  // New rows go first to names that had lost theirs.
  for (const { name, cells } of after.slice(before.length)) {
    const waiting = moved.find((cut) => cut.cells.length === 0);
    if (waiting) waiting.cells = cells;
    else
      moved.push({
        name: freeName(
          name,
          moved.map((cut) => cut.name),
        ),
        cells,
      });
  }
  return moved;
}

export function cutOut({ path, image }: Sheet, grid: Grid, { name, cells }: Cut): Animation {
  const frames = new Map(cells.map((cell) => [cell, { image, source: boxOfCell(grid, cell), x: 0, y: 0 }]));
  return {
    name,
    label: name,
    path,
    width: grid.width,
    frames: cells.flatMap((cell) => frames.get(cell) ?? []),
  };
}
