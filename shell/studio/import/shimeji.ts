// Shimeji image sets: shime1.png and so on, in which each number is a known pose that faces left.
import { type Entry, fileName, folderOf, Refusal } from './entry';
import { type Animation, standing } from './pack';
import { decode } from './pixels';

const POSES = {
  idle: [1],
  walk: [1, 2, 1, 3],
  fall: [4],
  held: [5, 6, 7, 8, 9, 10],
  sit: [11],
  wall: [12, 13, 14],
  land: [18, 19],
  jump: [22],
};

const numberOf = ({ path }: Entry) => Number(/^shime(\d+)\.png$/i.exec(fileName(path))?.[1]);

/** The images of each set, the first set first. */
export function shimejiSets(entries: readonly Entry[]): Entry[][] {
  const images = entries.filter((entry) => numberOf(entry) > 0);
  const folders = [...new Set(images.map(({ path }) => folderOf(path)))];
  return folders.map((folder) => images.filter(({ path }) => folderOf(path) === folder));
}

/** Poses whose images are missing are left out. */
export async function readShimeji(set: readonly Entry[]): Promise<Animation[]> {
  const path = set[0]?.path ?? '';
  if (!set.some((entry) => numberOf(entry) === 1)) {
    throw new Refusal(path, 'a Shimeji set needs shime1.png. Add all of its images together.');
  }
  const used = set.filter((entry) => Object.values(POSES).flat().includes(numberOf(entry)));
  const { width, frames } = standing(await Promise.all(used.map(decode)));
  const frameOf = new Map(used.map((entry, index) => [numberOf(entry), frames[index]]));
  return Object.entries(POSES)
    .map(([name, numbers]) => ({
      name,
      path,
      width,
      frames: numbers.flatMap((number) => frameOf.get(number) ?? []),
      flip: true,
    }))
    .filter((animation) => animation.frames.length > 0);
}
