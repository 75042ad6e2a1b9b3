// Holds a file's images to the limits before any is decoded. It has no DOM, since the npm command uses it too.
import { imageSize, isCutShort } from './bytes';
import { type ImageReport, MAX_FILE_BYTES, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE, TOO_LARGE } from './checker';

/** Bounds the bytes that are held at one time. */
const READS_AT_ONCE = 6;

/**
 * `read` gives an image's bytes, or else its size or why it cannot be had. `decode` rejects if the bytes are
 * damaged, and may correct their size.
 */
export async function measureImages(
  addresses: readonly string[],
  read: (address: string, index: number) => Promise<Uint8Array<ArrayBuffer> | ImageReport>,
  decode: (bytes: Uint8Array<ArrayBuffer>, index: number) => Promise<ImageReport | undefined>,
): Promise<ImageReport[]> {
  const reports = addresses.map((): ImageReport => ({}));
  let pixels = 0;
  const fits = (width = 0, height = 0) =>
    width && Math.max(width, height) <= MAX_IMAGE_SIDE && (pixels += width * height) <= MAX_IMAGE_PIXELS;

  async function measure(address: string, index: number): Promise<ImageReport> {
    const found = await read(address, index);
    if (!(found instanceof Uint8Array)) {
      fits(found.width, found.height);
      return found;
    }
    if (found.length > MAX_FILE_BYTES) return TOO_LARGE;
    const [width, height] = imageSize(found) ?? [0, 0];
    if (!fits(width, height)) return { width, height };
    return isCutShort(found) ? {} : ((await decode(found, index)) ?? { width, height });
  }

  const queue = addresses.entries();
  const work = async () => {
    for (const [index, address] of queue) {
      if (pixels <= MAX_IMAGE_PIXELS) reports[index] = await measure(address, index).catch(() => ({}));
    }
  };
  await Promise.all(Array.from({ length: READS_AT_ONCE }, work));
  return reports;
}
