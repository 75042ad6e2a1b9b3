// A phone stores a photograph as its sensor saw it, and says in Exif which way is up. Browsers heed that.
import { blank, colorsOf, type Pixels } from '../import/images/pixels';

const ORIENTATION = 0x112;
const ENTRY_BYTES = 12;

/** From 1, which is upright, to 8. `exif` is as jpeg-js gives it: one byte, and then a TIFF header. */
function orientationOf(exif: Uint8Array): number {
  const tiff = new DataView(exif.buffer, exif.byteOffset + 1, exif.length - 1);
  const isLittle = exif[1] === 0x49;
  const first = tiff.getUint32(4, isLittle) + 2;
  const count = first <= tiff.byteLength ? tiff.getUint16(first - 2, isLittle) : 0;
  const end = Math.min(first + count * ENTRY_BYTES, tiff.byteLength);
  for (let at = first; at + ENTRY_BYTES <= end; at += ENTRY_BYTES)
    if (tiff.getUint16(at, isLittle) === ORIENTATION) return tiff.getUint16(at + 8, isLittle);
  return 1;
}

export function upright(image: Pixels, exif?: Uint8Array): Pixels {
  const orientation = exif && exif.length > 8 ? orientationOf(exif) : 1;
  if (orientation < 2 || orientation > 8) return image;
  const { width, height } = image;
  const isTurned = orientation > 4;
  const [reversesX, reversesY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const result = isTurned ? blank(height, width) : blank(width, height);
  const colors = colorsOf(result);
  colorsOf(image).forEach((color, at) => {
    const [column, row] = [at % width, Math.floor(at / width)];
    const [x, y] = [reversesX ? width - 1 - column : column, reversesY ? height - 1 - row : row];
    colors[isTurned ? x * height + y : y * width + x] = color;
  });
  return result;
}
