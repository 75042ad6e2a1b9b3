// Plays any picture through, from its first frame to its last.
import { imageSize } from '../../internal/pet-file/bytes';
import type { Budget } from '../budget';
import { type Bytes, type Entry, Refusal, startsWith } from '../entry';
import { pngPatches } from './apng';
import { gifPatches } from './gif';
import type { Patch } from './patch';
import { blank, clear, copyOf, type Decode, draw, type Pixels, wholeOf } from './pixels';
import { webpPatches } from './webp';

export interface Film {
  images: [Pixels, ...Pixels[]];
  milliseconds: number[];
}

const MOST_FRAMES = 1024;
/** Browsers play a frame with no longer a delay for the usual time. */
const TOO_SHORT_MS = 10;
const USUAL_MS = 100;

function patchesOf(bytes: Bytes, decode: Decode): Patch[] {
  if (startsWith(bytes, 'GIF8')) return gifPatches(bytes);
  if (startsWith(bytes, 'RIFF')) return webpPatches(bytes, decode);
  return startsWith(bytes, '\x89PNG') ? pngPatches(bytes, decode) : [];
}

/** `budget` has paid for one frame already. */
export async function playFilm({ path, bytes }: Entry, decode: Decode, budget: Budget): Promise<Film> {
  const patches = patchesOf(bytes, decode);
  if (patches.length > MOST_FRAMES) throw new Refusal(path, 'it has over 1,024 frames. Shorten it.');
  const [width, height] = imageSize(bytes) ?? [0, 0];
  if (width * height === 0) throw new RangeError('The picture has no size.');
  patches.forEach(({ area }, index) => {
    budget.spendPixels(
      path,
      Math.max(area.width * area.height, width * height) - (index ? 0 : width * height),
    );
  });

  let screen = blank(width, height);
  const images: Pixels[] = [];
  for (const patch of patches) {
    const { area, afterwards } = patch;
    const before = afterwards === 'restore' && copyOf(screen);
    const pixels = await patch.pixels();
    if (patch.replaces) clear(screen, area);
    draw(screen, pixels, wholeOf(pixels), area.x, area.y);
    images.push(patches.length > 1 ? copyOf(screen) : screen);
    if (afterwards === 'clear' && patches.length > 1) clear(screen, area);
    if (before) screen = before;
  }
  const [first = await decode(bytes), ...rest] = images;
  return {
    images: [first, ...rest],
    milliseconds: patches.map(({ milliseconds }) => (milliseconds > TOO_SHORT_MS ? milliseconds : USUAL_MS)),
  };
}
