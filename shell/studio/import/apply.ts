// Puts what an import has made into the work, as one step of undo, and says what happened.
import { wardrobeOf } from '../check/clips';
import { withSprites, withStandIns } from '../model/art-edits';
import { counted } from '../model/fields';
import { dismissNews, type Notice, notices, notify } from '../model/notices';
import { hasArt, isBlank, type Pet } from '../model/pet';
import { Store } from '../model/store';
import { edit, NOTHING, selection, work } from '../model/work';
import { Refusal } from './entry';
import type { Sheet } from './grid';
import { type Animation, packAll } from './pack';

/** Sheets that wait for the author to say how they are cut. */
export const uncut = new Store<readonly Sheet[]>([]);

/** Counts the times that the whole graph was replaced, after each of which the canvas shows all of it. */
export const openings = new Store(0);

/** Runs one part of an import. If it fails, the author is told why, and the other parts go on. */
export async function reporting(part: () => Promise<void> | void): Promise<void> {
  try {
    await part();
  } catch (error) {
    const text = error instanceof Refusal ? error.message : `The import failed: ${String(error)}`;
    notify({ text, isRefusal: true });
  }
}

let queue = Promise.resolve();
let isImporting = false;

work.subscribe(() => isImporting || dismissNews());

/** Imports wait for each other, so that a slow one cannot land on top of a later one. */
export function enqueue(task: () => Promise<void>): void {
  queue = queue.then(async () => {
    notices.set([]);
    isImporting = true;
    await reporting(task);
    isImporting = false;
  });
}

export function replacePet(pet: Pet, news = ''): void {
  const losesWork = !isBlank(work.value.pet) && pet.file !== work.value.pet.file;
  edit(() => pet);
  selection.set(NOTHING);
  openings.set(openings.value + 1);
  const text = `${news}${losesWork ? ' Undo brings back what you had.' : ''}`.trim();
  if (text) notify({ text });
}

/** A pet's first art replaces all of the built-in sprites, so nodes that played those get stand-ins. */
export function changeArt(change: (pet: Pet) => Pet, notice: Notice): void {
  const before = work.value.pet;
  const changed = change(before);
  const after = hasArt(before) ? changed : withStandIns(changed, [...wardrobeOf(changed).keys()]);
  const recast = after.nodes.filter((node, index) => node !== changed.nodes[index]).length;
  edit(() => after);
  const also = ` ${counted(recast, 'node')} played a sprite that your art lacks, and got a stand-in.`;
  notify({ ...notice, text: notice.text + (recast > 0 ? also : '') });
}

export function addAnimations(animations: readonly Animation[]): void {
  if (animations.length === 0) return;
  const sprites = packAll(animations);
  const { pet } = work.value;
  const names = [...sprites.keys()];
  const replaced = hasArt(pet) ? names.filter((name) => wardrobeOf(pet).has(name)) : [];
  const added = names.filter((name) => !replaced.includes(name));
  const told = (verb: string, list: string[]) => (list.length > 0 ? [`${verb} ${list.join(', ')}.`] : []);
  const text = [...told('Added', added), ...told('Replaced', replaced)].join(' ');
  changeArt((current) => withSprites(current, Object.fromEntries(sprites)), { text });
}
