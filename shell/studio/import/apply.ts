// Puts what an import has made into the work, as one step of undo, and says what happened.
import { Refusal, warningsOf } from '../../../web/import';
import { wardrobeOf } from '../check/clips';
import { withArtOf } from '../model/art-edits';
import { counted, type Fields, fieldsOf, listOf } from '../model/fields';
import { withPositions } from '../model/layout';
import { dismissNews, type Notice, notices, notify } from '../model/notices';
import { BLANK, hasArt, isBlank, nameKey, nameOf, newNode, type Pet, withFile } from '../model/pet';
import { addPet } from '../model/shelf';
import { edit, openings, work } from '../model/work';
import type { Merging } from './questions';

const KEPT = 'What you had is in My pets.';
/** More names than these would fill the canvas. */
const MOST_NAMED = 12;

let queue = Promise.resolve();
let isImporting = false;

work.subscribe(() => isImporting || dismissNews());

/** Imports wait for each other, so that a slow one cannot land on top of a later one. */
export function enqueue(task: () => Promise<void> | void): void {
  queue = queue.then(async () => {
    notices.set([]);
    isImporting = true;
    try {
      await task();
    } catch (error) {
      notify({
        text: error instanceof Refusal ? error.message : `The import failed: ${String(error)}`,
        isRefusal: true,
      });
    }
    isImporting = false;
  });
}

export function openPet(pet: Pet, news = ''): void {
  const text = `${news} ${isBlank(work.value.pet) ? '' : KEPT}`.trim();
  addPet(pet);
  if (text) notify({ text });
}

function told(verb: string, names: string[]): string[] {
  if (names.length === 0) return [];
  return [`${verb} ${names.length > MOST_NAMED ? counted(names.length, 'sprite') : names.join(', ')}.`];
}

/** `file` is a pet file. To replace is to begin a new pet. Its graph is taken unless that would be added to another. */
export function takeIn(file: Fields, merging: Merging, notice: Partial<Notice> = {}): void {
  const before = work.value.pet;
  const base = merging === 'replace' ? BLANK : before;
  const had = hasArt(base) ? wardrobeOf(base) : new Map();
  const nodes = listOf(file.nodes).map(fieldsOf).map(newNode);
  const takesGraph = nodes.length > 0 && base.nodes.length === 0;
  let pet = withArtOf(base, file);
  if (takesGraph) pet = withPositions({ ...pet, nodes });
  if (file.name && !nameOf(pet)) pet = withFile(pet, { [nameKey(pet)]: file.name });

  // Adding may overwrite sprites too, but only those that the author has just seen named.
  if (merging === 'replace') addPet(pet, before);
  else edit(() => pet);
  if (takesGraph) openings.set(openings.value + 1);

  const names = Object.keys(fieldsOf(file.sprites));
  const isOneDrawing = [...wardrobeOf(pet).keys()].join() === 'idle';
  const news = [
    notice.text ?? [],
    told(
      'Added',
      names.filter((name) => !had.has(name)),
    ),
    told(
      'Replaced',
      names.filter((name) => had.has(name)),
    ),
    nodes.length > 0 && !takesGraph ? 'Your graph stays, and the one that came with them is left out.' : [],
    takesGraph || isOneDrawing ? [] : warningsOf([...wardrobeOf(pet).keys()]),
    merging === 'replace' ? KEPT : [],
  ];
  notify({ ...notice, text: news.flat().join(' ') });
}
