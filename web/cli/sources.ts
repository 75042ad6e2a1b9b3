// The files at the paths on the command line, as the importers take them.
import { readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { MOST_FILES, Refusal, type Source } from '../import';
import { isLitter } from '../import/entry';

/** Links to folders are not followed, and the walk stops once the importers would refuse the count. */
export function sourcesAt(paths: readonly string[], except: string): Source[] {
  const sources: Source[] = [];

  function visit(onDisk: string, path: string, mayEnter: boolean): void {
    const found = statSync(onDisk, { throwIfNoEntry: false });
    if (found?.isFile())
      sources.push({ path, size: found.size, read: async () => new Uint8Array(await readFile(onDisk)) });
    if (!found?.isDirectory() || !mayEnter) return;
    for (const entry of readdirSync(onDisk, { withFileTypes: true })) {
      const inner = join(onDisk, entry.name);
      if (sources.length > MOST_FILES) return;
      if (!isLitter(entry.name) && inner !== except)
        visit(inner, `${path}/${entry.name}`, entry.isDirectory());
    }
  }

  for (const path of paths) {
    const before = sources.length;
    try {
      visit(resolve(path), basename(resolve(path)), true);
    } catch (error) {
      throw new Refusal(resolve(path), `it could not be read (${(error as NodeJS.ErrnoException).code}).`);
    }
    if (sources.length === before)
      throw new Refusal(resolve(path), 'there is no such file, or it is an empty folder.');
  }
  return sources;
}
