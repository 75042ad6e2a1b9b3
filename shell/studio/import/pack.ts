// Every import ends here: its frames become one small PNG and an entry of `sprites`.
import { MAX_IMAGES } from '../../../web/generated/catalogue';
import type { Box } from '../../../web/internal/core/protocol';
import { MAX_IMAGE_SIDE } from '../../../web/internal/pet-file/checker';
import { type Fields, freeName, patched } from '../model/fields';
import { checkPixels, checkSides } from './budget';
import { Refusal } from './entry';
import { inkIn, newSurface, wholeOf } from './pixels';

/** `source` of `image`, which lies at `x`, `y` in its frame. */
export interface Frame {
  image: ImageData;
  source: Box;
  x: number;
  y: number;
}

export interface Animation {
  name: string;
  /** The file that it came from. */
  path: string;
  /** Of a frame. Its middle is the pet's. */
  width: number;
  /** As played. One that is played twice is the same object, and is stored once. */
  frames: Frame[];
  /** For each of `frames`. */
  milliseconds?: number[];
  flip?: boolean;
}

/** Whole pictures of any size as frames that stand on one line. */
export function standing(images: readonly ImageData[]): Pick<Animation, 'width' | 'frames'> {
  const width = Math.max(...images.map((image) => image.width));
  const place = (image: ImageData) => ({ x: (width - image.width) >> 1, y: -image.height });
  return { width, frames: images.map((image) => ({ image, source: wholeOf(image), ...place(image) })) };
}

/** A pet is sized by its frame and stands on that frame's bottom, so clear margins would shrink and lift it. */
function cropOf({ path, name, width }: Animation, frames: Frame[]): Box {
  const inks = frames.flatMap(({ image, source, x, y }) => {
    const ink = inkIn(image, source);
    return ink ? { ...ink, x: ink.x - source.x + x, y: ink.y - source.y + y } : [];
  });
  if (inks.length === 0) throw new Refusal(path, `there is nothing to see in “${name}”.`);
  const margin = Math.min(...inks.map((ink) => Math.min(ink.x, width - ink.x - ink.width)));
  const top = Math.min(...inks.map((ink) => ink.y));
  const bottom = Math.max(...inks.map((ink) => ink.y + ink.height));
  return { x: margin, y: top, width: width - 2 * margin, height: bottom - top };
}

function timingOf(milliseconds: number[] = []): Fields {
  const [first] = milliseconds;
  if (!first) return {};
  const isEven = milliseconds.every((length) => length === first);
  return isEven ? { fps: Number((1000 / first).toPrecision(4)) } : { durations: milliseconds };
}

function pack(animation: Animation): Fields {
  const distinct = [...new Set(animation.frames)];

  const crop = cropOf(animation, distinct);
  const { width, height } = crop;
  const columns = Math.max(1, Math.min(distinct.length, Math.floor(MAX_IMAGE_SIDE / width)));
  const rows = Math.ceil(distinct.length / columns);
  checkPixels(animation.path, distinct.length * width * height);
  checkSides(animation.path, columns * width, rows * height);

  const cell = newSurface(width, height);
  const sheet = newSurface(columns * width, rows * height);
  distinct.forEach(({ image, source, x, y }, index) => {
    const [left, top] = [x - source.x - crop.x, y - source.y - crop.y];
    cell.clearRect(0, 0, width, height);
    cell.putImageData(image, left, top, source.x, source.y, source.width, source.height);
    sheet.drawImage(cell.canvas, (index % columns) * width, Math.floor(index / columns) * height);
  });

  const playsAll = animation.frames.length === distinct.length && distinct.length === columns * rows;
  return patched(timingOf(animation.milliseconds), {
    cell: [width, height],
    frames: playsAll ? undefined : animation.frames.map((frame) => distinct.indexOf(frame)),
    flip: animation.flip || undefined,
    image: sheet.canvas.toDataURL(),
  });
}

/** Sprites by name. Many may be cut from one picture, so they are held to the limits again before any is made. */
export function packAll(animations: readonly Animation[]): Map<string, Fields> {
  let pixels = 0;
  for (const [index, { path, frames }] of animations.entries()) {
    if (index >= MAX_IMAGES) throw new Refusal(path, `it would make over ${MAX_IMAGES} sprites. Use fewer.`);
    for (const { source } of new Set(frames)) checkPixels(path, (pixels += source.width * source.height));
  }
  const sprites = new Map<string, Fields>();
  for (const animation of animations) sprites.set(freeName(animation.name, sprites.keys()), pack(animation));
  return sprites;
}
