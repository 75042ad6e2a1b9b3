// The sheets that are known by their shape alone. src/graph/check/art_reader.cpp cuts them.
import type { Pixels } from '../images/pixels';
import { petdexGrid } from './petdex';

/** 8 by 4 squares of a multiple of 32 pixels, with or without a line between and around them. */
function isOneko({ width, height }: Pixels): boolean {
  return [
    [0, 0],
    [7, 3],
    [8, 4],
    [9, 5],
  ].some(
    ([across = 0, down = 0]) =>
      height > down && width - across === 2 * (height - down) && (height - down) % 128 === 0,
  );
}

export const skinFormat = (image: Pixels): 'oneko' | 'petdex' | undefined =>
  isOneko(image) ? 'oneko' : petdexGrid(image) ? 'petdex' : undefined;
