// Holds the pet that is taken to the limits of a pet file, before anything is decoded.
import { MAX_FILE_MEGABYTES } from '../generated/catalogue';
import { imageSize } from '../internal/pet-file/bytes';
import { MAX_FILE_BYTES, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE } from '../internal/pet-file/checker';
import { type Entry, Refusal } from './entry';

const MAX_FILES = 1024;
/** As much as the most pixels would take with no compression. */
const MAX_TOTAL_BYTES = 4 * MAX_IMAGE_PIXELS;

export function checkSides(path: string, width: number, height: number): void {
  if (Math.max(width, height) > MAX_IMAGE_SIDE) {
    throw new Refusal(
      path,
      `it is ${width}×${height}. Shrink it to ${MAX_IMAGE_SIDE.toLocaleString('en')} pixels a side at most.`,
    );
  }
}

export function checkPixels(path: string, pixels: number): void {
  if (pixels > MAX_IMAGE_PIXELS) {
    throw new Refusal(path, 'the pictures pass 16 million pixels in all. Shrink them, or use fewer frames.');
  }
}

export function checkLength(path: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw new Refusal(path, `it is over ${MAX_FILE_MEGABYTES} MB, the most that a file may be.`);
}

export class Budget {
  #files = 0;
  #bytes = 0;
  #pixels = 0;

  /** `source` is what a refusal names. */
  spendBytes(source: string, count: number): void {
    if ((this.#bytes += count) > MAX_TOTAL_BYTES) throw new Refusal(source, 'the files pass 64 MB in all.');
  }

  spendPixels(source: string, count: number): void {
    checkPixels(source, (this.#pixels += count));
  }

  admit({ path, bytes }: Entry, source: string): void {
    if (++this.#files > MAX_FILES)
      throw new Refusal(source, 'there are over 1,024 files. Pick out one pet’s.');
    const [width, height] = imageSize(bytes) ?? [];
    if (width === undefined || height === undefined) return;
    checkSides(path, width, height);
    this.spendPixels(source, width * height);
  }
}
