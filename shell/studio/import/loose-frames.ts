// One picture for each frame: walk1.png, walk2.png, or 1.png, 2.png in a folder named walk.
import { type Entry, fileName, folderOf, stemOf } from './entry';
import { animationIn, spriteName } from './names';
import { type Animation, standing } from './pack';
import { decode } from './pixels';

const NUMBER = /[\s_.-]*\(?\d+\)?$/;

/** Pictures whose names differ only in a final number, in the order given. */
export function runsOf(images: readonly Entry[]): Entry[][] {
  const runs = new Map<string, Entry[]>();
  for (const image of images) {
    const run = folderOf(image.path) + stemOf(image.path).replace(NUMBER, '').toLowerCase();
    runs.set(run, [...(runs.get(run) ?? []), image]);
  }
  return [...runs.values()];
}

export async function readRun(run: readonly Entry[]): Promise<Animation> {
  const path = run[0]?.path ?? '';
  const stem = stemOf(path).replace(NUMBER, '');
  const folder = fileName(folderOf(path).slice(0, -1));
  const name = animationIn(stem) ?? animationIn(folder) ?? spriteName(stem || folder);
  return { name, path, ...standing(await Promise.all(run.map(decode))) };
}
