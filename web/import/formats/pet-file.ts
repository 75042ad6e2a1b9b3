// Gardenling's own pet files need no importer, only the pictures that they name.
import { findFile, type Source, stemOf } from '../entry';
import { type Fields, fieldsOf, keyword, textOf } from '../fields';
import type { Json } from '../json';
import { type Finding, load } from '../reading';

const member = (fields: Fields, name: string) =>
  Object.entries(fields).find(([key]) => keyword(key) === name)?.[1];

export const isPetFile = ({ fields }: Json): boolean =>
  ['nodes', 'sprites', 'skin'].some((key) => member(fields, key) != null);

function addressesIn(fields: Fields): string[] {
  const sprites = Object.values(fieldsOf(member(fields, 'sprites'))).map((sprite) =>
    member(fieldsOf(sprite), 'image'),
  );
  const shared = Object.values(fieldsOf(member(fields, 'images')));
  const all = [member(fields, 'skin'), fields.spritesheetPath, ...sprites, ...shared].map(textOf);
  return [...new Set(all)].filter((address) => /^\s*(?!data:)[^\s#]/i.test(address));
}

/** `json` is null for a text that could not be parsed. The checker has the words for that. */
export function findPetFile(file: Source, json: Json | null, pictures: readonly Source[]): Finding {
  const named = new Set(
    addressesIn(json?.fields ?? {}).flatMap((address) => findFile(pictures, address, file.path) ?? []),
  );
  return {
    name: stemOf(file.path),
    format: 'gardenling',
    files: [file, ...named],
    async read(reading) {
      reading.used.add(file);
      const loaded = [];
      for (const picture of named) loaded.push(await reading.loadImage(picture));
      return { petFile: await load(file), pictures: loaded };
    },
  };
}
