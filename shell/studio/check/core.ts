// The studio's own instance of the C++ core. The live pet has another, in its frame.
import { type Core, loadCore } from '../../../web/internal/core/core';
import { dataBytes, imageSize } from '../../../web/internal/pet-file/bytes';
import {
  type HomeVerdict,
  type ImageReport,
  MAX_FILE_BYTES,
  TOO_LARGE,
  type Verdict,
} from '../../../web/internal/pet-file/checker';
import { isEmbedded, withImagesApart } from '../model/images';
import { BLANK, type Pet } from '../model/pet';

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

type Checked<Result> = Result & { images: string[] };

function checkWith<Result extends Pick<Verdict, 'unmeasured'>>(
  checker: (bytes: Uint8Array, request: { images?: ImageReport[]; args: true }) => Result,
  text: string,
  beside?: ReadonlyMap<string, string>,
): Checked<Result> {
  const bytes = new TextEncoder().encode(text);
  const first = checker(bytes, { args: true });
  const images = first.unmeasured.map((address) => beside?.get(address) ?? address);
  return {
    ...(images.length > 0 ? checker(bytes, { images: images.map(measure), args: true }) : first),
    images,
  };
}

/**
 * The checker's verdict on a pet file's text, and the images that its sprites count from. `beside` has images by
 * path, and `gifts` are the home's own.
 */
export const check = (
  text: string,
  beside?: ReadonlyMap<string, string>,
  gifts: string[] = [],
): Checked<Verdict> =>
  checkWith((bytes, request) => core().check(bytes, { ...request, gifts }), text, beside);

/** The same for a pet's home file, which becomes the one that the core read last. */
export function checkHome({ home = {} }: Pet): Checked<HomeVerdict> {
  const { pet, images } = withImagesApart({ ...BLANK, home });
  return checkWith(core().checkHome, JSON.stringify(pet.home), images);
}
