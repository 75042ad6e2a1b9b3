// A file that the author has handed over, and the ways in which one is refused.
import { strFromU8 } from 'fflate';
import { encodingOf, imageSize } from '../internal/pet-file/bytes';

export type Bytes = Uint8Array<ArrayBuffer>;

/** A file that is read only if it is needed. */
export interface Source {
  /** With its folders, if it came in one or in a zip. */
  path: string;
  size: number;
  read(): Promise<Bytes>;
}

export interface Entry {
  path: string;
  bytes: Bytes;
}

/** Its message is shown to the author. */
export class Refusal extends Error {
  constructor(
    path: string,
    readonly why: string,
  ) {
    super(`${fileName(path)} cannot be used: ${why}`);
  }
}

export const fileName = (path: string): string => path.split(/[/\\]/).at(-1) ?? '';
export const folderOf = (path: string): string => path.slice(0, path.length - fileName(path).length);
export const folderName = (path: string): string => fileName(folderOf(path).slice(0, -1));
export const stemOf = (path: string): string => fileName(path).replace(/\.[^.]*$/, '');

export const startsWith = (bytes: Uint8Array, text: string, at = 0): boolean =>
  String.fromCharCode(...bytes.subarray(at, at + text.length)) === text;

export const isImage = ({ bytes }: Entry): boolean => imageSize(bytes) !== undefined;

/** What operating systems leave in folders and zips. */
export const isLitter = (path: string): boolean =>
  /(^|[/\\])(__MACOSX[/\\]|\.[^./\\]|(Thumbs\.db|desktop\.ini)$)/i.test(path);

export function dataUrlOf({ bytes }: Pick<Entry, 'bytes'>): string {
  const types = Object.entries({ '\x89PNG': 'png', GIF8: 'gif', RIFF: 'webp' });
  const type = types.find(([magic]) => startsWith(bytes, magic))?.[1] ?? 'jpeg';
  return `data:image/${type};base64,${btoa(strFromU8(bytes, true))}`;
}

export const textIn = (bytes: Uint8Array): string => new TextDecoder(encodingOf(bytes)).decode(bytes).trim();

function decodedPath(address: string): string {
  try {
    return decodeURIComponent(address.replace(/[?#].*/, ''));
  } catch {
    return address;
  }
}

export const comparable = (path: string): string => path.replaceAll('\\', '/').normalize().toLowerCase();

/** The file that one at `from` means by `address`: the one at that path, or else one of that name. */
export function findFile<T extends { path: string }>(
  files: readonly T[],
  address: string,
  from = '',
): T | undefined {
  const wanted = comparable(decodedPath(address.trim())).replace(/^\.\//, '');
  const folder = comparable(folderOf(from));
  const named = files.filter(({ path }) => comparable(fileName(path)) === fileName(wanted));
  const at = (test: (path: string) => boolean) => named.find(({ path }) => test(comparable(path)));
  return (
    at((path) => path === folder + wanted) ??
    at((path) => path === folder + fileName(wanted)) ??
    at((path) => path.endsWith(`/${wanted}`)) ??
    named[0]
  );
}

export const findImage = (entries: readonly Entry[], address: string, from = ''): Entry | undefined =>
  findFile(entries.filter(isImage), address, from);

/** The items that share each key, in the order in which the keys are first met. */
export function grouped<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
