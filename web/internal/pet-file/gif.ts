// Takes a GIF apart, so that the browser can decode each frame. Safari has no ImageDecoder.

export interface GifFrame {
  /** A GIF of its own, of the same size, which is clear outside `area`. */
  file: Blob;
  area: [x: number, y: number, width: number, height: number];
  milliseconds: number;
  /** 2 clears its area afterwards, and 3 brings back what was there. */
  disposal: number;
}

const EXTENSION = 0x21;
const CONTROL = 0xf9;
const IMAGE = 0x2c;

/** None if it is no GIF. */
export function gifFrames(bytes: Uint8Array<ArrayBuffer>): GifFrame[] {
  const word = (at: number) => bytes[at]! + 256 * bytes[at + 1]!;
  const afterPalette = (flags: number) => flags + 1 + (bytes[flags]! & 128 ? 6 << (bytes[flags]! & 7) : 0);
  const frames: GifFrame[] = [];
  const headEnd = afterPalette(10) + 2;
  let control = bytes.subarray(0, 0);
  for (let at = headEnd; bytes[0] === 0x47 && (bytes[at] === EXTENSION || bytes[at] === IMAGE);) {
    const start = at;
    at = bytes[at] === IMAGE ? afterPalette(at + 9) + 1 : at + 2;
    while (bytes[at]) at += bytes[at]! + 1;
    const block = bytes.subarray(start, ++at);
    if (block[0] === IMAGE) {
      const hundredths = control[4]! + 256 * control[5]!;
      frames.push({
        file: new Blob([bytes.subarray(0, headEnd), control, block, ';']),
        area: [word(start + 1), word(start + 3), word(start + 5), word(start + 7)],
        // As browsers play it.
        milliseconds: hundredths > 1 ? 10 * hundredths : 100,
        disposal: (control[3]! >> 2) & 7,
      });
      control = bytes.subarray(0, 0);
    } else if (block[1] === CONTROL) control = block;
  }
  return frames;
}
