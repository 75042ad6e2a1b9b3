// Opens a pet file in any form that the checker reads, and takes its images in.
import { getNodeValue, parseTree, stripComments } from 'jsonc-parser';
import {
  Budget,
  checkLength,
  dataUrlOf,
  type Entry,
  findImage,
  isImage,
  jsonText,
  Refusal,
} from '../../../web/import';
import { attempt, download } from '../../../web/internal/pet-file/download';
import { core } from '../check/core';
import { imagesOf, isEmbedded, withImages } from '../model/images';
import { type Fields, fieldsOf, isFields, listOf } from '../model/fields';
import { withPositions } from '../model/layout';
import { newNode, type Pet } from '../model/pet';
import { tidy, tidyHome } from '../model/tidy';

/** With one of these the checker has not read the file through, and the editor has nothing to show. */
const UNREADABLE = [
  ...['file-too-large', 'empty-file', 'html-page', 'bad-encoding', 'curly-quotes', 'syntax'],
  ...['too-deep', 'too-many-values', 'too-many-nodes', 'newer-version'],
];

export interface Json {
  fields: Fields;
  hasComments: boolean;
}

/** The checker goes first: it keeps the limits, and has the words for what is wrong. */
export function readJson({ path, bytes }: Entry): Json {
  const fault = core()
    .check(bytes, {})
    .problems.find(({ code }) => UNREADABLE.includes(code));
  if (fault) {
    throw new Refusal(
      path,
      `${fault.line ? `line ${fault.line}, column ${fault.column}. ` : ''}${fault.message}`,
    );
  }
  const text = jsonText(bytes);
  const tree = parseTree(text, [], { allowTrailingComma: true });
  const fields: unknown = tree && JSON.parse(JSON.stringify(getNodeValue(tree)));
  if (!tree || !isFields(fields)) throw new Refusal(path, 'it is JSON, but not a pet file.');
  const read = text.slice(0, tree.offset + tree.length);
  return { fields, hasComments: stripComments(read) !== read };
}

export const isPetFile = (fields: Fields): boolean =>
  ['nodes', 'sprites', 'skin', 'spritesheetPath'].some((key) => key in tidy(fields));

export const isHomeFile = (fields: Fields): boolean =>
  !isPetFile(fields) && ['gifts', 'scenery'].some((key) => key in tidyHome(fields));

export function petFrom(path: string, fields: Fields): Pet {
  const { nodes = [], ...file } = tidy(fields);
  if (!Array.isArray(nodes) || !nodes.every(isFields)) {
    throw new Refusal(path, 'its "nodes" must be a list, in [ ], of objects, in { }.');
  }
  if (!isFields(file.sprites ?? {}) || !Object.values(fieldsOf(file.sprites)).every(isFields)) {
    throw new Refusal(path, 'its "sprites", and each sprite, must be an object, in { }.');
  }
  return withPositions({ file, nodes: listOf(nodes).map(fieldsOf).map(newNode) });
}

export const missingImages = (pet: Pet): string[] => imagesOf(pet).filter((address) => !isEmbedded(address));

async function fetchEntry(url: URL): Promise<Entry> {
  const { bytes } = await attempt(undefined, (shared) => download(url, shared));
  checkLength(url.pathname, bytes.length);
  return { path: url.pathname, bytes };
}

/** The images among `entries` that a pet lacks, by the address that it knows each by. */
export const imagesAtHand = (pet: Pet, entries: readonly Entry[], from = ''): Map<string, Entry> =>
  new Map(
    missingImages(pet).flatMap((address) => {
      const entry = findImage(entries, address, from);
      return entry ? [[address, entry] as const] : [];
    }),
  );

/** Those that can be had from the web. Any other stays missing, which the checker reports on its sprite. */
async function fetchImages(addresses: readonly string[]): Promise<Map<string, Entry>> {
  const budget = new Budget();
  const images = new Map<string, Entry>();
  for (const address of addresses.filter((written) => /^\s*https?:/i.test(written))) {
    try {
      const entry = await fetchEntry(new URL(address));
      budget.spendBytes(address, entry.bytes.length);
      budget.admit(entry, address);
      if (isImage(entry)) images.set(address, entry);
    } catch (error) {
      if (error instanceof Refusal) throw error;
    }
  }
  return images;
}

/** Gives the edit that puts these images into a pet. */
export function embedding(images: ReadonlyMap<string, Entry>): (pet: Pet) => Pet {
  const urls = new Map([...images].map(([address, entry]) => [address, dataUrlOf(entry)]));
  return (pet) => withImages(pet, urls);
}

export async function withItsImages(pet: Pet, atHand: ReadonlyMap<string, Entry>): Promise<Pet> {
  const elsewhere = missingImages(pet).filter((address) => !atHand.has(address));
  const embed = embedding(new Map([...atHand, ...(await fetchImages(elsewhere))]));
  return embed(pet);
}
