// A file that the author has handed over, and the ways in which one is refused.
import { imageSize } from '../../../web/internal/pet-file/bytes';

export interface Entry {
  /** With its folders, if it came in one or in a zip. */
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Its message is shown to the author. */
export class Refusal extends Error {
  constructor(path: string, why: string) {
    super(`${fileName(path)} cannot be used: ${why}`);
  }
}

export const fileName = (path: string): string => path.split(/[/\\]/).at(-1) ?? '';
export const folderOf = (path: string): string => path.slice(0, path.length - fileName(path).length);
export const stemOf = (path: string): string => fileName(path).replace(/\.[^.]*$/, '');

export const startsWith = (bytes: Uint8Array, text: string): boolean =>
  String.fromCharCode(...bytes.subarray(0, text.length)) === text;

export const isImage = ({ bytes }: Entry): boolean => imageSize(bytes) !== undefined;

/** What operating systems leave in folders and zips. */
export const isLitter = (path: string): boolean => /(^|[/\\])(__MACOSX[/\\]|\.[^./\\])/.test(path);

export function dataUrlOf({ bytes }: Entry): Promise<string> {
  const types = Object.entries({ '\x89PNG': 'png', GIF8: 'gif', RIFF: 'webp' });
  const type = types.find(([magic]) => startsWith(bytes, magic))?.[1] ?? 'jpeg';
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('An image could not be read.'));
    reader.readAsDataURL(new Blob([bytes], { type: `image/${type}` }));
  });
}

function decodedPath(address: string): string {
  try {
    return decodeURIComponent(address.replace(/[?#].*/, ''));
  } catch {
    return address;
  }
}

/** The image that a file at `from` means by `address`: the one at that path, or else one of that name. */
export function findImage(entries: readonly Entry[], address: string, from = ''): Entry | undefined {
  const images = entries.filter(isImage);
  const wanted = decodedPath(address.trim()).replace(/^\.\//, '').normalize().toLowerCase();
  const pathOf = (entry: Entry) => entry.path.normalize().toLowerCase();
  return (
    images.find((entry) => pathOf(entry) === folderOf(from).toLowerCase() + wanted) ??
    images.find((entry) => pathOf(entry).endsWith(`/${wanted}`)) ??
    images.find((entry) => fileName(pathOf(entry)) === fileName(wanted))
  );
}
