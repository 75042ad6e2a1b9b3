// What an importer makes of another program's pet, for the author to correct before it becomes a pet file.
import type { Box } from '../internal/core/protocol';
import type { Entry } from './entry';
import type { Fields } from './fields';
import type { Pixels } from './images/pixels';

export const FORMAT_NAMES = {
  gardenling: 'Gardenling pet file',
  esheep: 'eSheep',
  shimeji: 'Shimeji',
  'vscode-pets': 'vscode-pets',
  oneko: 'oneko',
  petdex: 'petdex',
  aseprite: 'Aseprite',
  pictures: 'pictures',
} as const;

export type Format = keyof typeof FORMAT_NAMES;

export type Pair = [x: number, y: number];

/** The `scale` at which a pixel of an image is by default a pixel of the page, as it was of the desktop. */
export const LIFE_SIZE = 0.5;

/** `source` of `image`, which lies at `x`, `y` in its frame. */
export interface Frame {
  image: Pixels;
  source: Box;
  x: number;
  y: number;
}

export interface Animation {
  /** The sprite's name, which is its role if it has one. */
  name: string;
  /** What its source calls it. */
  label: string;
  /** The file that it came from. */
  path: string;
  /** Of a frame. Its middle is the pet's. */
  width: number;
  /** As played. One that is played twice is stored once. */
  frames: Frame[];
  /** For each of `frames`. */
  milliseconds?: number[];
  /** Drawn facing left. */
  flip?: boolean;
  /** The feet, where the source says. Such frames keep their margins, and share pictures with other sprites. */
  anchor?: Pair;
  /** Where a wall and a ceiling touch it, if not at its edges. */
  grip?: Pair;
  scale?: number;
}

export interface Sheet {
  path: string;
  image: Pixels;
}

export interface LeftOut {
  name: string;
  why: string;
}

export interface Draft {
  format: Format;
  /** The pet's own name, if its source has one. */
  name: string;
  animations: Animation[];
  /** Empty for the built-in graph. */
  nodes: Fields[];
  /** Only the author can say how these are cut. */
  sheets: Sheet[];
  /** A guess from the sheet's size. To overrule it, cut the sheet. */
  skin?: { url: string; sheet: Sheet };
  /** A pet file, which needs no importer. */
  petFile?: Entry;
  /** Those that the pet file names, or all that were handed over as plain pictures. */
  pictures: Entry[];
  /** A whole pet, and not more sprites for one. */
  isWhole: boolean;
  /** Roles and facing were guessed from names. */
  isGuessed: boolean;
  leftOut: LeftOut[];
}

/** One pet, or one colour of a pet, among the files. */
export interface Variant {
  name: string;
  format: Format;
  /** Throws a Refusal if it cannot be used. */
  read(): Promise<Draft>;
}
