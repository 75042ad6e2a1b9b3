// Loads and decodes a pet file's images. They never enter wasm memory: the checker is told only their sizes.
import { imageSize, isCutShort } from './bytes';
import { type ImageReport, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE, MAX_FILE_BYTES, TOO_LARGE } from './checker';
import { type Attempt, download, explain, LoadFailure } from './download';

/** A bitmap's pixels can be read. An element's may be shown, but perhaps not read. */
export type Picture = ImageBitmap | HTMLImageElement;

/** Bounds the bytes that are held at one time. */
const DOWNLOADS_AT_ONCE = 6;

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

export async function loadImages(
  addresses: readonly string[],
  base: string,
  attempt: Attempt,
): Promise<{ reports: ImageReport[]; pictures: Picture[] }> {
  const reports = addresses.map((): ImageReport => ({}));
  const pictures: Picture[] = [];
  let pixels = 0;

  async function load(address: string, index: number): Promise<ImageReport> {
    const url = new URL(address, base);
    let bytes, picture;
    try {
      if (url.protocol !== 'file:') ({ bytes } = await download(url, attempt));
    } catch (error) {
      if (error instanceof LoadFailure) return { code: error.code, message: error.message };
    }
    if (!bytes && !(picture = await loadElement(url, attempt.signal))) {
      const { code, message } = await explain(null, url, attempt);
      return { code, message };
    }
    if (bytes && bytes.length > MAX_FILE_BYTES) return TOO_LARGE;
    const [width = 0, height = 0] = picture
      ? [picture.width, picture.height]
      : (bytes && imageSize(bytes)) || [];
    if (!width || Math.max(width, height) > MAX_IMAGE_SIDE || (pixels += width * height) > MAX_IMAGE_PIXELS) {
      return { width, height };
    }
    if (bytes && isCutShort(bytes)) return {};
    picture = pictures[index] = picture ?? (await createImageBitmap(new Blob(bytes && [bytes])));
    // A JPEG may have been turned on its side.
    return { width: picture.width, height: picture.height };
  }

  const queue = addresses.entries();
  const work = async () => {
    for (const [index, address] of queue) {
      if (pixels <= MAX_IMAGE_PIXELS) reports[index] = await load(address, index).catch(() => ({}));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  return { reports, pictures };
}
