// Writes the pictures of a pet file.
import { encode } from 'fast-png';
import type { Bytes } from '../entry';
import { colorsOf, type Pixels } from './pixels';

/** With a palette if 256 colours are enough, which about halves pixel art. */
export function encodePng(image: Pixels): Bytes {
  const { width, height, data } = image;
  const colors = colorsOf(image);
  // Clear leads, since the encoder lists the colours that show through from the front.
  const numbers = new Map([[0, 0]]);
  const palette = [[0, 0, 0, 0]];
  const indices = new Uint8Array(colors.length);
  for (let at = 0; at < colors.length; at++) {
    const color = colors[at] ?? 0;
    let number = numbers.get(color);
    if (number === undefined) {
      if (palette.length === 256 || data[4 * at + 3] !== 255) return encode({ width, height, data }) as Bytes;
      numbers.set(color, (number = palette.push([...data.subarray(4 * at, 4 * at + 4)]) - 1));
    }
    indices[at] = number;
  }
  return encode({ width, height, data: indices, channels: 1, palette }) as Bytes;
}
