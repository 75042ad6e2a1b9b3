// Opens Gardenling's own files: a pet file, a home file, and pictures that either still lacks.
import { type Entry, fileName, type LeftOut, type Source } from '../../../web/import';
import { findFile, textIn } from '../../../web/import/entry';
import type { Inventory } from '../../../web/import/inventory';
import { load, Reading } from '../../../web/import/reading';
import { counted } from '../model/fields';
import { notify } from '../model/notices';
import { BLANK, hasHome, type Pet } from '../model/pet';
import { tidyHome } from '../model/tidy';
import { edit, turnTo, work } from '../model/work';
import { openPet } from './apply';
import { decode } from './decode';
import {
  embedding,
  imagesAtHand,
  isHomeFile,
  isPetFile,
  missingImages,
  petFrom,
  readJson,
  withItsImages,
} from './pet-file';

const MOST_NAMED = 5;

const listed = (names: string[]) =>
  names.slice(0, MOST_NAMED).join(', ') +
  (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '');

function newsOf(paths: string[], hasComments: boolean, pet: Pet, leftOut: string[]): string {
  const missing = missingImages(pet).map(fileName);
  const news = [
    `Opened ${paths.map(fileName).join(' and ')}.`,
    hasComments && 'Its comments will not be exported.',
    missing.length > 0 && `Now add its pictures: ${listed(missing)}.`,
    leftOut.length > 0 && `Left out ${listed(leftOut.map(fileName))}.`,
  ];
  return news.filter(Boolean).join(' ');
}

export async function openPetFile(file: Entry, pictures: Entry[], leftOut: LeftOut[]): Promise<void> {
  const { fields, hasComments } = readJson(file);
  const written = petFrom(file.path, fields);
  const pet = await withItsImages(written, imagesAtHand(written, pictures, file.path));
  openPet(
    pet,
    newsOf(
      [file.path],
      hasComments,
      pet,
      leftOut.map(({ name }) => name),
    ),
  );
}

/** Loads those of `pictures` that the pet lacks. */
async function lackedAmong(
  pictures: readonly Source[],
  pet: Pet,
  reading: Reading,
  from = '',
): Promise<Map<string, Entry>> {
  const lacked = new Map<string, Entry>();
  for (const address of missingImages(pet)) {
    const picture = findFile(pictures, address, from);
    if (picture) lacked.set(address, await reading.loadImage(picture));
  }
  return lacked;
}

const unused = ({ all }: Inventory, { used }: Reading) =>
  all.filter((file) => !used.has(file)).map(({ path }) => path);

/** False if the files hold nothing that the open pet lacks, or something more than pictures. */
export async function fillInPictures(inventory: Inventory): Promise<boolean> {
  if (inventory.json.length + inventory.xml.length > 0) return false;
  const reading = new Reading(decode);
  const lacked = await lackedAmong(inventory.pictures, work.value.pet, reading);
  if (lacked.size === 0) return false;
  edit(embedding(lacked));
  const others = unused(inventory, reading).map(fileName);
  const leftOut = others.length > 0 ? ` Left out ${listed(others)}.` : '';
  notify({ text: `Filled in ${counted(reading.used.size, 'missing picture')}.${leftOut}` });
  return true;
}

/** The first JSON file that has one of some keys, and passes a test. */
async function findJson({ json }: Inventory, keys: RegExp, test: typeof isPetFile) {
  for (const source of json) {
    const entry = await load(source).catch(() => null);
    const read = entry && keys.test(textIn(entry.bytes)) && readJson(entry);
    if (read && test(read.fields)) return { source, path: source.path, ...read };
  }
  return undefined;
}

/** A home goes with the pet file beside it, or else to the open pet. False if there is none among the files. */
export async function openHome(inventory: Inventory): Promise<boolean> {
  const home = await findJson(inventory, /"\s*(gifts|scenery)\s*"\s*:/i, isHomeFile);
  if (!home) return false;
  const petFile = await findJson(inventory, /"\s*(nodes|sprites|skin|spritesheetPath)\s*"\s*:/i, isPetFile);
  const files = petFile ? [petFile, home] : [home];
  const reading = new Reading(decode);
  for (const { source } of files) reading.used.add(source);
  const complete = async (written: Pet, path: string) =>
    withItsImages(written, await lackedAmong(inventory.pictures, written, reading, path));
  const homeAlone = await complete({ ...BLANK, home: tidyHome(home.fields) }, home.path);
  const owner = petFile
    ? await complete(petFrom(petFile.path, petFile.fields), petFile.path)
    : work.value.pet;
  const pet = { ...owner, home: homeAlone.home };
  const hasComments = files.some((file) => file.hasComments);
  const text = newsOf(
    files.map(({ path }) => path),
    hasComments,
    pet,
    unused(inventory, reading),
  );
  if (petFile || hasHome(owner)) {
    openPet(pet, text);
  } else {
    edit(() => pet);
    notify({ text });
  }
  if (!petFile) turnTo('home');
  return true;
}
