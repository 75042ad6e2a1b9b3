// Sorts the files that were handed over by kind, with zips opened. Nothing large is read but a zip.
import {
  type Entry,
  fileName,
  folderOf,
  isImage,
  isLitter,
  Refusal,
  type Source,
  startsWith,
  textIn,
} from './entry';
import { load } from './reading';
import { filesInZip, isZip, tooManyFiles } from './zip';

export const MOST_FILES = 20_000;
const MOST_ZIP_MEGABYTES = 256;

export interface Inventory {
  all: Source[];
  pictures: Source[];
  json: Source[];
  xml: Source[];
  /** Why a file that might have held a pet was not looked into. */
  shut: Map<Source, string>;
}

type Kind = 'pictures' | 'json' | 'xml';

const KINDS: [Kind, RegExp][] = [
  ['pictures', /\.(a?png|gif|webp|jpe?g)$/i],
  ['json', /\.json[c5]?$/i],
  ['xml', /\.xml$/i],
];

const unpackFirst = (what: string) =>
  `it is ${what}, and only zips can be unpacked here. Unpack it, and use its folder.`;

function whyShut(path: string, bytes: Uint8Array = new Uint8Array()): string | undefined {
  if (/\.rar$/i.test(path) || startsWith(bytes, 'Rar!')) return unpackFirst('a RAR archive');
  if (/\.7z$/i.test(path) || startsWith(bytes, '7z\xbc\xaf')) return unpackFirst('a 7z archive');
  if (/\.(tar|t?gz|xz)$/i.test(path)) return unpackFirst('a tar or gzip archive');
  if (/\.(aseprite|ase)$/i.test(path))
    return 'in Aseprite, choose Export Sprite Sheet, with JSON data. Add both files.';
  return undefined;
}

function kindOfContent(entry: Entry): Kind | undefined {
  if (isImage(entry)) return 'pictures';
  const start = textIn(entry.bytes.subarray(0, 4096));
  return /^<[?a-zマ!]/i.test(start) ? 'xml' : /^(\{|\/[/*])|```/.test(start) ? 'json' : undefined;
}

export async function takeInventory(handed: readonly Source[]): Promise<Inventory> {
  const inventory: Inventory = { all: [], pictures: [], json: [], xml: [], shut: new Map() };
  let zipBytes = 0;

  async function open(zip: Source): Promise<void> {
    if ((zipBytes += zip.size) > MOST_ZIP_MEGABYTES << 20) {
      throw new Refusal(
        zip.path,
        `it passes ${MOST_ZIP_MEGABYTES} MB of zips. Unzip it, and use one pet’s folder.`,
      );
    }
    const { bytes } = await load({ ...zip, size: 0 });
    if (!isZip(bytes)) throw new Refusal(zip.path, whyShut('', bytes) ?? 'it is not a zip inside.');
    for (const file of await filesInZip({ path: zip.path, bytes }, MOST_FILES)) await add(file, true);
  }

  async function add(file: Source, isZipped: boolean): Promise<void> {
    const { path } = file;
    const isLoose = !folderOf(path);
    if (!isLoose && isLitter(path.slice(path.indexOf('/')))) return;
    const isNamedZip = /\.zip$/i.test(path);
    if (isNamedZip && !isZipped) return open(file);
    let kind = KINDS.find(([, ending]) => ending.test(path))?.[0];
    let why = isNamedZip
      ? `it is a zip in a zip. Unzip the outer one, and use ${fileName(path)}.`
      : whyShut(path);
    // A file that was picked out by itself is known by its content, whatever its name.
    if (isLoose && !kind && !why) {
      const entry = await load(file);
      if (isZip(entry.bytes)) return open(file);
      [kind, why] = [kindOfContent(entry), whyShut('', entry.bytes)];
    }
    if (inventory.all.push(file) > MOST_FILES) throw tooManyFiles(path.split('/')[0] ?? '', MOST_FILES);
    if (why) inventory.shut.set(file, why);
    else if (kind) inventory[kind].push(file);
  }

  for (const file of handed) await add(file, false);
  const { compare } = new Intl.Collator('en', { numeric: true });
  for (const [kind] of KINDS) inventory[kind].sort((a, b) => compare(a.path, b.path));
  return inventory;
}
