// Tells one drawing, which is cut out, from the art that the importers cut up.
import { type Draft, guessGrid, type Sheet, withoutGround } from '../../../web/import';
import type { Inventory } from '../../../web/import/inventory';
import { imageSize } from '../../../web/internal/pet-file/bytes';
import { MAX_FILE_BYTES, MAX_IMAGE_SIDE } from '../../../web/internal/pet-file/checker';
import { decode, decodeWithin } from './decode';

const MOST_PHOTO_BYTES = 40 << 20;
const MOST_PHOTO_PIXELS = 64e6;
const PHOTO_SIDE = 1024;

/** A phone's camera passes the limits on a pet's images, and its owner may have no way to shrink a picture. */
export async function oversizedPhoto({ all }: Inventory): Promise<Sheet | undefined> {
  const [file, ...others] = all;
  if (!file || others.length > 0 || !/\.jpe?g$/i.test(file.path) || file.size > MOST_PHOTO_BYTES)
    return undefined;
  const bytes = await file.read();
  const [width = 0, height = 0] = imageSize(bytes) ?? [];
  const isOversized = file.size > MAX_FILE_BYTES || Math.max(width, height) > MAX_IMAGE_SIDE;
  if (!isOversized || width === 0 || width * height > MOST_PHOTO_PIXELS) return undefined;
  return decodeWithin(bytes, PHOTO_SIDE).then(
    (image) => ({ path: file.path, image }),
    () => undefined,
  );
}

/** The picture as it was handed in, if it is alone, holds still, and shows no grid of frames. */
export async function loneDrawing({
  format,
  pictures,
  animations,
  sheets,
  leftOut,
}: Draft): Promise<Sheet | undefined> {
  const [entry, ...others] = pictures;
  const stills = sheets.length + animations.flatMap(({ frames }) => frames).length;
  if (!entry || format !== 'pictures' || others.length + leftOut.length > 0 || stills !== 1) return undefined;
  const image = await decode(entry.bytes);
  const cleared = withoutGround(image) ?? image;
  const isPhoto = cleared.data.every((value, at) => at % 4 !== 3 || value === 255);
  const grid = sheets.length > 0 && !isPhoto && guessGrid(cleared);
  return grid && grid.columns * grid.rows > 1 ? undefined : { path: entry.path, image };
}
