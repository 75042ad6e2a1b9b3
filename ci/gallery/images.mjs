// Cuts, compares and encodes images that have `width`, `height` and RGBA `data`.
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import { FRAMES_A_SECOND } from './camera.mjs';

const pixelsOf = ({ data }) => new Uint32Array(new Uint8Array(data).buffer);

/** A part of the image, with each pixel as a square of `scale` pixels a side. */
export function enlarge(image, scale, box = { x: 0, y: 0, ...image }) {
  const [width, height] = [box.width * scale, box.height * scale];
  const from = pixelsOf(image);
  const to = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = (box.y + Math.floor(y / scale)) * image.width + box.x;
    for (let x = 0; x < width; x++) to[y * width + x] = from[row + Math.floor(x / scale)];
  }
  return { width, height, data: Buffer.from(to.buffer) };
}

/** The places at which two images differ. */
export function differences(one, other) {
  const others = pixelsOf(other);
  const places = [];
  for (const [at, pixel] of pixelsOf(one).entries()) {
    if (pixel !== others[at]) places.push({ x: at % one.width, y: Math.floor(at / one.width) });
  }
  return places;
}

export const encodePng = (image) =>
  PNG.sync.write(image, { colorType: 2, filterType: 0, deflateStrategy: 0 });

/** A looping GIF in the frames' exact colours. Each frame stores only what has changed. */
export function encodeGif(frames, scale) {
  const UNCHANGED = 0;
  const indices = new Map();
  const pictures = [];
  let before = [];
  for (const [frame, image] of frames.entries()) {
    const pixels = pixelsOf(enlarge(image, scale));
    const changes = new Uint8Array(pixels.length);
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] === before[at]) continue;
      if (!indices.has(pixels[at])) indices.set(pixels[at], indices.size + 1);
      changes[at] = indices.get(pixels[at]);
    }
    if (changes.some((index) => index !== UNCHANGED)) pictures.push({ frame, changes });
    before = pixels;
  }
  if (indices.size > 255) throw new Error(`${indices.size} colours do not fit a GIF`);

  const palette = [
    [0, 0, 0],
    ...Array.from(indices.keys(), (pixel) => [0, 8, 16].map((bit) => (pixel >> bit) & 255)),
  ];
  // A GIF counts in hundredths of a second; rounding moments, not delays, keeps the pace true.
  const milliseconds = (frame) => 10 * Math.round((100 * frame) / FRAMES_A_SECOND);
  const gif = gifenc.GIFEncoder();
  for (const [index, { frame, changes }] of pictures.entries()) {
    gif.writeFrame(changes, frames[0].width * scale, frames[0].height * scale, {
      palette: index === 0 ? palette : undefined,
      colorDepth: Math.max(2, Math.ceil(Math.log2(palette.length))),
      delay: milliseconds(pictures[index + 1]?.frame ?? frames.length) - milliseconds(frame),
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1, // Draw the next frame over this one.
    });
  }
  gif.finish();
  return gif.bytes();
}
