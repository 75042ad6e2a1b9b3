// The studio's own instance of the C++ core. The live pet has another, in its frame.
import { type Core, loadCore } from '../../../web/internal/core/core';
import { dataBytes, imageSize } from '../../../web/internal/pet-file/bytes';
import type { ImageReport, Verdict } from '../../../web/internal/pet-file/checker';
import { isEmbedded } from '../model/art-edits';

let loaded: Core | undefined;

export async function startCore(): Promise<void> {
  loaded = await loadCore();
}

export function core(): Core {
  if (!loaded) throw new Error('The core is used before startCore() has finished.');
  return loaded;
}

/** Enough base64 for any header but a JPEG's, which may follow a thumbnail. */
const HEADER_LENGTH = 256;

function measure(address: string): ImageReport {
  if (!isEmbedded(address)) {
    return { code: 'image-missing', message: 'it is not in the studio yet. Drop that file here.' };
  }
  const head = address.slice(0, address.indexOf(',') + 1 + HEADER_LENGTH);
  const [width, height] = imageSize(dataBytes(head)) ?? imageSize(dataBytes(address)) ?? [];
  return { width, height };
}

/** The checker's verdict on a file's text, and the images that its sprites count from. */
export function check(text: string): Verdict & { images: string[] } {
  const bytes = new TextEncoder().encode(text);
  const first = core().check(bytes, {});
  const images = first.unmeasured;
  return { ...(images.length > 0 ? core().check(bytes, { images: images.map(measure) }) : first), images };
}
