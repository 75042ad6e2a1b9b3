// What the C++ checker is asked and answers. src/protocol/pet_file_commands.hpp is the other side.

import { MAX_FILE_MEGABYTES, MAX_IMAGE_SIDE } from '../../generated/catalogue';

export interface Problem {
  severity: 'error' | 'warning';
  code: string;
  /** Such as `$.nodes[2].next`. */
  path: string;
  /** The id of the node that it is in. */
  node: string | null;
  message: string;
  /** From 1, for faults in the text itself. */
  line?: number;
  column?: number;
  /** If the request asks: what `message` was filled in with. `name` is one of the author's. Either may be empty. */
  args?: { name: string; detail: string };
}

/** An image's size, or why it could not be had. Neither means that it would not decode. */
export interface ImageReport {
  width?: number;
  height?: number;
  /** Of a drawing that has been cut out: the size of a frame, and each one's milliseconds. */
  cell?: [width: number, height: number];
  durations?: number[];
  code?: string;
  message?: string;
}

/** One of a file's own sprites. Lengths are in its image's pixels. */
export interface SpriteLayout {
  name: string;
  /** Index into the file's images. */
  image: number;
  /** `end` counts ticks from the start of the loop. */
  frames: [x: number, y: number, width: number, height: number, end: number][];
  anchor: [x: number, y: number];
  /** Art pixels to an image pixel on the page, as a fraction. */
  scale: [times: number, per: number];
  /** Drawn facing left. */
  flip: boolean;
  smooth: boolean;
  /** In its first frame: as the file says, or else as guessed. */
  marks?: {
    head: [x: number, y: number];
    hands: [x: number, y: number];
    eyes: [x: number, y: number, width: number, height: number][];
  };
}

/** The middle pixel of each square of `step` pixels, for so many squares across and down from `x` and `y`. */
export type Sample = [image: number, x: number, y: number, across: number, down: number, step: number];

export interface Verdict {
  ok: boolean;
  problems: Problem[];
  /** The addresses of its images as written, until the request reports on them. */
  unmeasured: string[];
  /** What it would see of the images, to guess the marks. */
  unsampled?: Sample[];
  name: string;
  /** False when it runs the built-in graph. */
  hasOwnGraph: boolean;
  /** Its only image is a skin that is no known sheet. */
  isDrawing?: boolean;
  sprites: SpriteLayout[];
  /** For a request for `texts`, which reads a file of labels: its keys and values by turns. */
  texts?: string[];
}

export interface HomeGift {
  id: string;
  /** These two may be empty. */
  name: string;
  hint: string;
  /** False for a built-in gift that the file repaints or renames. */
  own: boolean;
  /** Index into the file's sprites, or -1. */
  sprite: number;
}

/** A home file with errors is used for what is sound in it. */
export interface HomeVerdict extends Pick<Verdict, 'ok' | 'problems' | 'unmeasured' | 'sprites'> {
  /** It has a home file's keys, and none of a pet file's. */
  isHomeFile: boolean;
  /** Left out if nothing could be read. */
  gifts?: HomeGift[];
}

export type HomeChecker = (
  bytes: Uint8Array,
  request: { images?: ImageReport[]; args?: boolean },
) => HomeVerdict;

/** A file that passes becomes the one that was read last. */
export type Checker = (
  bytes: Uint8Array,
  request: {
    texts?: boolean;
    args?: boolean;
    skin?: string;
    images?: ImageReport[];
    /** So many bytes come before the file's: the RGBA of each of `unsampled`, in order. */
    sampled?: number;
    /** The home file's own, which nodes may name. If that file is missing they may name any. */
    gifts?: string[];
    homeIsMissing?: boolean;
  },
) => Verdict;

// The checker enforces these; hosts know them to stop before the memory is spent.
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES << 20;
export { MAX_IMAGE_SIDE };
export const MAX_IMAGE_PIXELS = MAX_IMAGE_SIDE ** 2;

/** The report on an image of more than MAX_FILE_BYTES. */
export const TOO_LARGE: ImageReport = {
  code: 'file-too-large',
  message: `It is over ${MAX_FILE_MEGABYTES} MB. Shrink it.`,
};

/** One line for a console: where, what and its code. */
export function describeProblem({ path, node, line, column, message, code }: Problem): string {
  const where = line
    ? `line ${line}, column ${column}`
    : node
      ? `${path} (node ${JSON.stringify(node)})`
      : path;
  return `${where === '$' ? '' : `${where}: `}${message} [${code}]`;
}
