// Loads and decodes a pet file's images. They never enter wasm memory: the checker is told only their sizes.
import type { ImageReport } from './checker';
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

export async function loadImages(
  addresses: readonly string[],
  base: string,
  attempt: Attempt,
): Promise<{ reports: ImageReport[]; pictures: Picture[] }> {
  const pictures: Picture[] = [];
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

  const reports = await measureImages(addresses, read, async (bytes, index) =>
    keep(await createImageBitmap(new Blob([bytes])), index),
  );
  return { reports, pictures };
}
