// The studio's own instance of the C++ core. The live pet has another, in its frame.
import { type Core, loadCore } from '../../../web/internal/core/core';
import { dataBytes, imageSize } from '../../../web/internal/pet-file/bytes';
import {
  type ImageReport,
  MAX_FILE_BYTES,
  TOO_LARGE,
  type Verdict,
} from '../../../web/internal/pet-file/checker';
import { isEmbedded } from '../model/images';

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
  if (((address.length - address.indexOf(',') - 3) * 3) / 4 > MAX_FILE_BYTES) return TOO_LARGE;
  const head = address.slice(0, address.indexOf(',') + 1 + HEADER_LENGTH);
  const [width, height] = imageSize(dataBytes(head)) ?? imageSize(dataBytes(address)) ?? [];
  return { width, height };
}

/** The checker's verdict on a file's text, and the images that its sprites count from. `beside` has images by path. */
export function check(text: string, beside?: ReadonlyMap<string, string>): Verdict & { images: string[] } {
  const bytes = new TextEncoder().encode(text);
  const first = core().check(bytes, {});
  const images = first.unmeasured.map((address) => beside?.get(address) ?? address);
  return { ...(images.length > 0 ? core().check(bytes, { images: images.map(measure) }) : first), images };
}
