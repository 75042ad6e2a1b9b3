// The pets in assets/pets, which the site serves beside the studio.
import { type LoadClip, wardrobeOf } from '../check/clips';
import type { Pet } from '../model/pet';
import { enqueue, openPet } from './apply';
import { fetchEntry, petFrom, readJson, withItsImages } from './pet-file';

async function fetchExample(name: string): Promise<Pet> {
  const url = new URL(`../pets/${name}.json`, document.baseURI);
  const entry = await fetchEntry(url);
  return withItsImages(petFrom(entry.path, readJson(entry).fields), new Map(), url);
}

export const openExample = (name: string): void => enqueue(async () => openPet(await fetchExample(name)));

export const exampleClip =
  (name: string, sprite: string): LoadClip =>
  () =>
    fetchExample(name).then(
      (pet) => wardrobeOf(pet).get(sprite)?.() ?? null,
      () => null,
    );
