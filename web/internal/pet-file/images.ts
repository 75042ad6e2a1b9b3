// Loads and decodes a pet file's images. The checker is told only their sizes and some coarse samples.
import { make, readPixels } from '../base/dom';
import type { ImageReport, Sample } from './checker';
import { type Attempt, download, explain, LoadFailure } from './download';
import { measureImages } from './measure';

/** A bitmap's pixels can be read. An element's may be shown, but perhaps not read. */
export type Picture = ImageBitmap | HTMLImageElement;

/** Works where `fetch` may not: on file://, under `img-src` alone, and across origins. */
const loadElement = (url: URL, signal: AbortSignal) =>
  new Promise<HTMLImageElement | null>((resolve) => {
    if (signal.aborted) return resolve(null);
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    signal.addEventListener('abort', () => {
      if (!image.complete) image.removeAttribute('src');
      resolve(null);
    });
    image.src = url.href;
  });

/** `first` is the first image's file, if it could be read. */
export async function loadImages(
  addresses: readonly string[],
  base: string,
  attempt: Attempt,
): Promise<{ reports: ImageReport[]; pictures: Picture[]; first?: Uint8Array<ArrayBuffer> }> {
  const pictures: Picture[] = [];
  let first;
  // The size of the picture, since a JPEG may have been turned on its side.
  function keep(picture: Picture, index: number): ImageReport {
    pictures[index] = picture;
    return { width: picture.width, height: picture.height };
  }

  async function read(address: string, index: number) {
    const url = new URL(address, base);
    try {
      if (url.protocol !== 'file:') return (await download(url, attempt)).bytes;
    } catch (error) {
      if (error instanceof LoadFailure) return { code: error.code, message: error.message };
    }
    const element = await loadElement(url, attempt.signal);
    if (element) return keep(element, index);
    const { code, message } = await explain(null, url, attempt);
    return { code, message };
  }

  const reports = await measureImages(addresses, read, async (bytes, index) => {
    if (index === 0) first = bytes;
    return keep(await createImageBitmap(new Blob([bytes])), index);
  });
  return { reports, pictures, first };
}

/** The RGBA of each sample in turn, and then `file`. What may not be read is left clear. */
export function withSamples(file: Uint8Array, samples: Sample[], pictures: Picture[]): Uint8Array {
  const bytes = new Uint8Array(samples.reduce((sum, each) => sum + each[3] * each[4] * 4, file.length));
  const canvas = make('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  let length = 0;
  for (const [image, x, y, width, height, step] of samples) {
    Object.assign(canvas, { width, height });
    context.imageSmoothingEnabled = false;
    // The middle of an even square lies between two pixels.
    const nudge = step % 2 ? 0 : 0.5;
    context.drawImage(
      pictures[image]!,
      x + nudge,
      y + nudge,
      width * step,
      height * step,
      0,
      0,
      width,
      height,
    );
    bytes.set(readPixels(canvas)?.data ?? [], length);
    length += width * height * 4;
  }
  bytes.set(file, length);
  return bytes;
}
