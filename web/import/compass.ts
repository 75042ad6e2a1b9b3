// Knows a sheet whose rows, or whose columns, are one walk seen from four or eight sides.
import type { Box } from '../internal/core/protocol';
import { colorsOf, hasInk, type Pixels } from './images/pixels';

/** Of so many directions, so many pairs mirror each other. */
const PAIRS = new Map([
  [4, 1],
  [8, 3],
]);

/** How many pixels differ between the cells of two lines, with the second mirrored if so asked. */
function difference(image: Pixels, one: Box[], other: Box[], isMirrored = false): number[] {
  const colors = colorsOf(image);
  const at = (x: number, y: number) => (hasInk(image, x, y) ? colors[y * image.width + x] : 0);
  return one.map((cell, index) => {
    const twin = other[index] ?? cell;
    let count = 0;
    for (let y = 0; y < cell.height; y++) {
      for (let x = 0; x < cell.width; x++)
        if (at(cell.x + x, cell.y + y) !== at(twin.x + (isMirrored ? cell.width - 1 - x : x), twin.y + y))
          count++;
    }
    return count;
  });
}

const total = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);

/** Which of these lines of cells faces right, if they are directions. Sheets put the left before the right. */
export function rightwardOf(image: Pixels, lines: Box[][]): number | undefined {
  const [first = []] = lines;
  if (!PAIRS.has(lines.length) || first.length < 2) return undefined;
  const mirrors = (one: Box[], other: Box[]) => {
    const [asDrawn, mirrored] = [difference(image, one, other), difference(image, one, other, true)];
    if (asDrawn.includes(0) || 4 * total(mirrored) > total(asDrawn)) return false;
    // The left and right steps of a walk mirror each other too, but are more alike than two animations are.
    return total(difference(image, one.slice(1), one)) / (one.length - 1) < total(asDrawn) / one.length;
  };
  const twins = lines.flatMap((line, index) =>
    lines.slice(0, index).some((earlier) => mirrors(earlier, line)) ? index : [],
  );
  return twins.length === PAIRS.get(lines.length) ? twins[twins.length >> 1] : undefined;
}
