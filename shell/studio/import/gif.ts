// Animated GIFs. Each frame is a patch on those before it, so they are played through in order.
import { decompressFrame, parseGIF } from 'gifuct-js';
import { canvasOf } from '../../../web/internal/dom';
import { checkPixels } from './budget';
import { type Entry, Refusal, startsWith, stemOf } from './entry';
import { spriteName } from './names';
import { type Animation, standing } from './pack';
import { newSurface, pixelsOf } from './pixels';

const MOST_FRAMES = 1024;
const CLEAR_AFTER = 2;
const RESTORE_AFTER = 3;
/** Browsers play a frame with a shorter delay, or none, for the usual time. */
const SHORTEST_MS = 20;
const USUAL_MS = 100;

function play({ path, bytes }: Entry): Animation | null {
  const gif = parseGIF(bytes.slice().buffer);
  const packed = gif.frames.filter((frame) => 'image' in frame);
  if (packed.length < 2) return null;
  if (packed.length > MOST_FRAMES) throw new Refusal(path, 'it has over 1,024 frames. Shorten it.');
  const { width, height } = gif.lsd;
  const areas = packed.map(({ image: { descriptor } }) => descriptor.width * descriptor.height);
  checkPixels(
    path,
    areas.reduce((sum, area) => sum + Math.max(area, width * height), 0),
  );

  const screen = newSurface(width, height);
  const images: ImageData[] = [];
  const milliseconds: number[] = [];
  for (const frame of packed) {
    const { patch, dims, delay, disposalType } = decompressFrame(frame, gif.gct, true);
    const before = disposalType === RESTORE_AFTER && pixelsOf(screen);
    screen.drawImage(canvasOf(new ImageData(new Uint8ClampedArray(patch), dims.width)), dims.left, dims.top);
    images.push(pixelsOf(screen));
    milliseconds.push(delay >= SHORTEST_MS ? delay : USUAL_MS);
    if (disposalType === CLEAR_AFTER) screen.clearRect(dims.left, dims.top, dims.width, dims.height);
    if (before) screen.putImageData(before, 0, 0);
  }
  return { name: spriteName(stemOf(path)), path, ...standing(images), milliseconds };
}

/** Null for anything else, a GIF that holds still included. */
export function readAnimatedGif(entry: Entry): Animation | null {
  try {
    return startsWith(entry.bytes, 'GIF8') ? play(entry) : null;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(entry.path, 'the GIF is damaged. Save it again.');
  }
}
