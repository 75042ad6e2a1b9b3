// petdex: a sheet of 8 columns and 9 or 11 rows, at any scale, and a pet.json that may say more.
import type { Animation, Sheet } from '../draft';
import { fileName, findFile, folderName, folderOf, Refusal, type Source } from '../entry';
import { type Fields, fieldsOf, listOf, textOf } from '../fields';
import { boxOfCell, type Grid, gridOf } from '../grid';
import { inkIn, type Pixels } from '../images/pixels';
import type { Json } from '../json';
import { plainName } from '../names';
import type { Finding, Reading } from '../reading';

const COLUMNS = 8;
const CELL = { width: 192, height: 208 };
const MOST_FRAMES = 1024;

const steady = (count: number, each: number, last: number) => [...Array<number>(count - 1).fill(each), last];

/** What pet.json calls each row, the sprites that it makes, and its timing. src/graph/check/sheets.hpp agrees. */
const ROWS: [key: string, names: string[], milliseconds: number[]][] = [
  ['idle', ['idle'], [1680, 660, 660, 840, 840, 1920]],
  ['running-right', ['walk', 'run', 'run-e'], steady(8, 120, 220)],
  ['running-left', ['run-w'], steady(8, 120, 220)],
  ['waving', ['wave', 'happy'], steady(4, 140, 280)],
  ['jumping', ['jump'], steady(5, 140, 280)],
  ['failed', ['failed'], steady(8, 140, 240)],
  ['waiting', ['waiting'], steady(6, 150, 260)],
  ['running', ['working'], steady(6, 120, 220)],
  ['review', ['review'], steady(6, 150, 280)],
];

export const isPetdex = ({ fields }: Json): boolean =>
  ('spritesheetPath' in fields || 'displayName' in fields) &&
  !['nodes', 'sprites', 'skin', 'engines'].some((key) => key in fields);

/** Null unless the picture has the shape of a petdex sheet. */
export function petdexGrid(image: Pixels): Grid | null {
  const width = image.width / COLUMNS;
  const height = [9, 11]
    .map((rows) => image.height / rows)
    .find((side) => Math.abs(side - (width * CELL.height) / CELL.width) < 1);
  return height && Number.isInteger(width) && Number.isInteger(height) ? gridOf(image, width, height) : null;
}

/** `frames` lists cells or, beside a `row`, counts that row's or lists its columns. */
function cellsOf({ row, frames, durations }: Fields, grid: Grid, usual: number): number[] {
  if (row === undefined) return listOf(frames).map(Number);
  const count = Math.min(grid.columns, Number(frames ?? (listOf(durations).length || usual)));
  const columns = Array.isArray(frames) ? frames.map(Number) : Array.from({ length: count }, (_, at) => at);
  return columns.map((column) => (column < grid.columns ? Number(row) * grid.columns + column : NaN));
}

function animationsOf({ path, image }: Sheet, grid: Grid, given: Fields, reading: Reading): Animation[] {
  const keys = new Set([...ROWS.slice(0, grid.rows).map(([key]) => key), ...Object.keys(given)]);
  const usedRows = new Set<number>();
  const animations = [...keys].flatMap((key) => {
    const row = ROWS.findIndex(([known]) => known === key);
    const [, names = [plainName(key) || 'sprite'], usual = []] = ROWS[row] ?? [];
    const own = fieldsOf(given[key]);
    const cells = cellsOf(
      'frames' in own || row < 0 ? own : { row, ...own },
      grid,
      usual.length || grid.columns,
    );
    const isOnSheet = (cell: number) =>
      Number.isInteger(cell) && cell >= 0 && cell < grid.columns * grid.rows;
    if (cells.length > MOST_FRAMES || !cells.every(isOnSheet)) {
      throw new Refusal(path, `the animation “${key}” names frames that are not on the sheet.`);
    }
    const shown = [...cells.entries()].filter(([, cell]) => inkIn(image, boxOfCell(grid, cell)));
    if (shown.length === 0) reading.leaveOut(`the animation “${key}”`, 'its frames are empty');
    for (const cell of cells) usedRows.add(Math.floor(cell / grid.columns));
    const frames = shown.map(([, cell]) => ({ image, source: boxOfCell(grid, cell), x: 0, y: 0 }));
    // A row's usual timing is made for its usual frames.
    const isUsual = !Array.isArray(own.frames) && cells.length === usual.length;
    const milliseconds = shown.map(([at]) => {
      const lengths = [
        Number(listOf(own.durations)[at]),
        1000 / Number(own.fps),
        isUsual ? Number(usual[at]) : NaN,
      ];
      return lengths.find((length) => length > 0 && length < Infinity) ?? 125;
    });
    const anchor: Animation['anchor'] = [grid.width >> 1, grid.height];
    const animation = { label: key, path, width: grid.width, frames, milliseconds, anchor };
    return shown.length === 0 ? [] : names.map((name) => ({ ...animation, name, flip: name === 'run-w' }));
  });
  for (let row = 0; row < grid.rows; row++) {
    const isDrawn =
      !usedRows.has(row) && inkIn(image, { ...boxOfCell(grid, row * grid.columns), width: image.width });
    if (isDrawn) reading.leaveOut(`row ${row + 1} of ${fileName(path)}`, 'no animation plays it');
  }
  return animations;
}

export function findPetdex(file: Source, { fields }: Json, pictures: readonly Source[]): Finding {
  const named = textOf(fields.spritesheetPath) || 'spritesheet.webp';
  const beside = pictures.filter(({ path }) => folderOf(path) === folderOf(file.path));
  // The site serves a sheet under another name than pet.json gives.
  const sheet =
    findFile(beside, named) ??
    beside.find(({ path }) => /^sprite/i.test(fileName(path))) ??
    (beside.length === 1 ? beside[0] : findFile(pictures, named, file.path));
  const name = textOf(fields.displayName);
  return {
    name: textOf(fields.id) || name || folderName(file.path),
    format: 'petdex',
    files: sheet ? [file, sheet] : [file],
    async read(reading) {
      reading.used.add(file);
      if (!sheet)
        throw new Refusal(file.path, `its sheet is missing. Add it and ${fileName(named)} together.`);
      const image = await reading.picture(sheet);
      const { width, height } = fieldsOf(fields.frame ?? fields.cell);
      const isSide = (side: unknown): side is number => Number.isInteger(side) && (side as number) >= 8;
      const own = isSide(width) && isSide(height) && gridOf(image, width, height);
      // A sheet that was scaled down keeps the pet.json of the full size.
      const usual = petdexGrid(image);
      const grid = own && !(usual && width === CELL.width && height === CELL.height) ? own : usual;
      if (!grid || grid.columns * grid.rows === 0) {
        throw new Refusal(
          sheet.path,
          `it is ${image.width}×${image.height}, which is not petdex’s grid of 8×9 or 8×11 frames.`,
        );
      }
      return {
        name,
        animations: animationsOf({ path: sheet.path, image }, grid, fieldsOf(fields.animations), reading),
      };
    },
  };
}
