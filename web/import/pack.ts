// Every import ends here: its frames become PNGs and entries of `sprites`.
import { MAX_FRAMES, MAX_IMAGES, MAX_SPRITES } from '../generated/catalogue';
import type { Box } from '../internal/core/protocol';
import { MAX_IMAGE_SIDE } from '../internal/pet-file/checker';
import { checkPixels, checkSides } from './budget';
import type { Animation, Frame, Pair } from './draft';
import { dataUrlOf, grouped, Refusal } from './entry';
import { type Fields, freeName, patched } from './fields';
import { blank, draw, inkIn, type Pixels, wholeOf } from './images/pixels';
import { encodePng } from './images/png';

/** Whole pictures of any size as frames that stand on one line. */
export function standing(images: readonly Pixels[]): Pick<Animation, 'width' | 'frames'> {
  const width = Math.max(...images.map((image) => image.width));
  const place = (image: Pixels) => ({ x: (width - image.width) >> 1, y: -image.height });
  return { width, frames: images.map((image) => ({ image, source: wholeOf(image), ...place(image) })) };
}

function around(boxes: readonly Box[]): Box {
  const least = (of: (box: Box) => number) => boxes.reduce((low, box) => Math.min(low, of(box)), Infinity);
  const [x, y] = [least((box) => box.x), least((box) => box.y)];
  return {
    x,
    y,
    width: -least((box) => -box.x - box.width) - x,
    height: -least((box) => -box.y - box.height) - y,
  };
}

/** The box around all that an animation shows; null if that is nothing. */
export function inkOf({ frames }: Pick<Animation, 'frames'>): Box | null {
  const inks = [...new Set(frames)].flatMap(({ image, source, x, y }) => {
    const ink = inkIn(image, source);
    return ink ? { ...ink, x: ink.x - source.x + x, y: ink.y - source.y + y } : [];
  });
  return inks.length > 0 ? around(inks) : null;
}

/** A pet is sized by its frame and stands on that frame's bottom, so clear margins would shrink and lift it. */
function cropOf(animation: Animation): Box {
  const { path, name, width, frames, anchor } = animation;
  if (anchor) return around(frames.map(({ source, x, y }) => ({ ...source, x, y })));
  const ink = inkOf(animation);
  if (!ink) throw new Refusal(path, `there is nothing to see in “${name}”.`);
  // A wall touches the frame's edge.
  if (name.startsWith('wall')) return ink;
  const margin = Math.min(ink.x, width - ink.x - ink.width);
  return { ...ink, x: margin, width: width - 2 * margin };
}

function timingOf(milliseconds: number[] = []): Fields {
  const [first] = milliseconds;
  if (!first) return {};
  const isEven = milliseconds.every((length) => length === first);
  return isEven ? { fps: Number((1000 / first).toPrecision(6)) } : { durations: milliseconds };
}

/** A picture in the making, whose cells are all of one size. A frame that is added twice gets one cell. */
class Atlas {
  readonly #cells = new Map<string, Frame & { number: number }>();
  readonly #images = new Map<Pixels, number>();

  constructor(
    private readonly path: string,
    private readonly cell: Box,
  ) {}

  get pixels(): number {
    return this.#cells.size * this.cell.width * this.cell.height;
  }

  get columns(): number {
    return Math.max(1, Math.min(this.#cells.size, Math.floor(MAX_IMAGE_SIDE / this.cell.width)));
  }

  add({ image, source, ...frame }: Frame, crop: Box): number {
    if (!this.#images.has(image)) this.#images.set(image, this.#images.size);
    const [x, y] = [frame.x - crop.x, frame.y - crop.y];
    const key = [this.#images.get(image), source.x, source.y, source.width, source.height, x, y].join();
    const cell = this.#cells.get(key) ?? { image, source, x, y, number: this.#cells.size };
    this.#cells.set(key, cell);
    return cell.number;
  }

  toDataUrl(): string {
    const { columns } = this;
    const { width, height } = this.cell;
    const rows = Math.ceil(this.#cells.size / columns);
    checkSides(this.path, columns * width, rows * height);
    const sheet = blank(columns * width, rows * height);
    for (const { image, source, x, y, number } of this.#cells.values()) {
      // What a crop cuts off is clear, so it leaves no mark on the next cell.
      draw(sheet, image, source, (number % columns) * width + x, Math.floor(number / columns) * height + y);
    }
    return dataUrlOf({ bytes: encodePng(sheet) });
  }
}

/** Many frames may be cut from one picture, so they are held to the limits again before any is looked at. */
function checkCounts(animations: readonly Animation[]): void {
  let [frames, pixels] = [0, 0];
  for (const [index, animation] of animations.entries()) {
    const { path, anchor } = animation;
    const most = anchor ? MAX_SPRITES : MAX_IMAGES;
    if (index >= most) throw new Refusal(path, `it would make over ${most} sprites. Use fewer.`);
    if ((frames += animation.frames.length) > MAX_FRAMES) throw new Refusal(path, 'it has too many frames.');
    if (anchor) continue;
    for (const { source } of new Set(animation.frames))
      checkPixels(path, (pixels += source.width * source.height));
  }
}

export interface Art {
  sprites: Map<string, Fields>;
  /** Pictures that several sprites share, by name. */
  images: Map<string, string>;
}

/** With a `prefix` for their names, pictures are shared where that helps. */
export function packArt(animations: readonly Animation[], prefix?: string): Art {
  checkCounts(animations);
  const cropped = animations.map((animation, index) => ({ animation, index, crop: cropOf(animation) }));
  const groups = grouped(cropped, ({ animation, index, crop }) =>
    prefix && animation.anchor ? `${prefix}-${crop.width}x${crop.height}` : String(index),
  );
  const packed: Fields[] = [];
  const images = new Map<string, string>();
  let pixels = 0;
  for (const [name, members] of groups) {
    const [first] = members;
    if (!first) continue;
    const atlas = new Atlas(first.animation.path, first.crop);
    const played = members.map(({ animation, crop }) =>
      animation.frames.map((frame) => atlas.add(frame, crop)),
    );
    checkPixels(first.animation.path, (pixels += atlas.pixels));
    const url = atlas.toDataUrl();
    if (members.length > 1) images.set(name, url);
    members.forEach(({ animation, index, crop }, member) => {
      const frames = played[member] ?? [];
      const playsAll =
        members.length === 1 &&
        frames.length % atlas.columns === 0 &&
        frames.every((cell, at) => cell === at);
      const within = (point?: Pair) => point && [point[0] - crop.x, point[1] - crop.y];
      packed[index] = patched(timingOf(animation.milliseconds), {
        cell: [crop.width, crop.height],
        frames: playsAll ? undefined : frames,
        flip: animation.flip || undefined,
        anchor: within(animation.anchor),
        grip: within(animation.grip),
        scale: animation.scale,
        image: members.length > 1 ? `#${name}` : url,
      });
    });
  }
  const sprites = new Map<string, Fields>();
  animations.forEach(({ name }, index) => sprites.set(freeName(name, sprites.keys()), packed[index] ?? {}));
  return { sprites, images };
}

/** Sprites by name, each with a picture of its own. */
export const packAll = (animations: readonly Animation[]): Map<string, Fields> => packArt(animations).sprites;
