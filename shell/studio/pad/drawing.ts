// A sprite laid out on the pad's paper, and back. The sprite is all that is stored, so any sprite can be drawn on.
import { packAll } from '../../../web/import';
import { blank, draw, type Pixels, wholeOf } from '../../../web/import/images/pixels';
import { inkOf } from '../../../web/import/pack';
import type { Box } from '../../../web/internal/core/protocol';
import { type Clip, framesOf, TICKS_PER_SECOND, wardrobeOf } from '../check/clips';
import { withSprites } from '../model/art-edits';
import { type Fields, fieldsOf, listOf, patched } from '../model/fields';
import { type Pet, type Point, spritesOf } from '../model/pet';

export interface Drawing {
  /** As played, each of the paper's size. One that is played twice is the same object. */
  frames: readonly Pixels[];
  /** Where the sprite's frame lies on the paper. */
  box: Box;
  /** Clear margins that it came with, which place it among the pet's other sprites. */
  kept?: Box;
  /** The fields that a skin's sprite needs to become one of the pet's own. */
  inherited?: Fields;
}

const SMALLEST_PAPER = 24;
const MARGIN = 2;
/** Each stroke encodes all of a sprite's frames again. */
const MOST_PIXELS = 2048 ** 2;

const inkIn = (frames: readonly Pixels[]) =>
  inkOf({ frames: [...new Set(frames)].map((image) => ({ image, source: wholeOf(image), x: 0, y: 0 })) });

function moved(frames: readonly Pixels[], width: number, height: number, { x, y }: Point): Pixels[] {
  const papers = new Map(frames.map((frame) => [frame, blank(width, height)]));
  for (const [frame, paper] of papers) draw(paper, frame, wholeOf(frame), x, y);
  return frames.flatMap((frame) => papers.get(frame) ?? []);
}

/** In the middle, so that the mirror's line is its own, and near the bottom. */
export function onPaper(frames: readonly Pixels[]): Drawing {
  const { width = 0, height = 0 } = frames[0] ?? {};
  const least = Math.max(SMALLEST_PAPER, width + 2 * MARGIN, height + 2 * MARGIN);
  const side = least + ((least - width) % 2);
  const box = { x: (side - width) / 2, y: side - height - MARGIN, width, height };
  return { frames: moved(frames, side, side, box), box };
}

export const blankDrawing = (): Drawing => onPaper([blank(2, 2)]);

export function withMorePaper(drawing: Drawing): Drawing {
  const { frames, box, kept } = drawing;
  const { width = 0, height = 0 } = frames[0] ?? {};
  const by = { x: 4, y: 8 };
  const shifted = (old: Box) => ({ ...old, x: old.x + by.x, y: old.y + by.y });
  const larger = moved(frames, width + 2 * by.x, height + by.y, by);
  return { ...drawing, frames: larger, box: shifted(box), kept: kept && shifted(kept) };
}

function fieldsOfSkin({ frames, layout }: Clip): Fields {
  const lengths = frames.map(({ end }, at) => end - (frames[at - 1]?.end ?? 0));
  const [times = 1, per = 1] = layout?.scale ?? [];
  return {
    durations: lengths.map((ticks) => Math.round((ticks * 1000) / TICKS_PER_SECOND)),
    flip: layout?.flip,
    anchor: layout?.anchor,
    smooth: layout?.smooth,
    scale: times / per,
  };
}

const spriteIn = (pet: Pet, name: string) => fieldsOf(spritesOf(pet)[name]);

/**
 * A sprite is cropped, and so forgets where on the paper it was. Undo must not move it, so its drawing is remembered.
 * The key is its `cell`, which outlasts changes to the sprite's other fields.
 */
const known = new WeakMap<object, { drawing: Drawing; sprite: Fields }>();

/** The key of the last sprite that had no `cell`. */
let uncut: { image?: unknown; images?: unknown } = {};

function keyOf(pet: Pet, name: string): object {
  const { cell, image } = spriteIn(pet, name);
  const { images } = pet.file;
  if (Array.isArray(cell)) return listOf(cell);
  if (image === undefined) return wardrobeOf(pet).get(name) ?? {};
  if (uncut.image !== image || uncut.images !== images) uncut = { image, images };
  return uncut;
}

export function knownDrawing(pet: Pet, name: string): Drawing | undefined {
  const { image, frames } = spriteIn(pet, name);
  const entry = known.get(keyOf(pet, name));
  return entry && entry.sprite.image === image && entry.sprite.frames === frames ? entry.drawing : undefined;
}

/** Afterwards it is known, unless the sprite has an error or is too large. */
export async function openDrawing(pet: Pet, name: string): Promise<void> {
  const key = keyOf(pet, name);
  const clip = await wardrobeOf(pet).get(name)?.();
  if (!clip) return;
  const cells = new Set(clip.frames.map(({ source }) => `${source.x} ${source.y}`)).size;
  if (cells * Math.max(clip.width, clip.height) ** 2 > MOST_PIXELS) return;
  const drawing = onPaper(framesOf(clip));
  const ink = inkIn(drawing.frames);
  if (ink && (ink.width < clip.width || ink.height < clip.height)) drawing.kept = drawing.box;
  if (!Object.hasOwn(spritesOf(pet), name)) drawing.inherited = fieldsOfSkin(clip);
  known.set(key, { drawing, sprite: spriteIn(pet, name) });
}

function cropOf({ frames, kept, box }: Drawing): Box {
  const ink = inkIn(frames);
  if (!ink || !kept) return ink ?? kept ?? { ...box, width: 2 - (box.width % 2), height: 1 };
  const [x, y] = [Math.min(ink.x, kept.x), Math.min(ink.y, kept.y)];
  const right = Math.max(ink.x + ink.width, kept.x + kept.width);
  return { x, y, width: right - x, height: Math.max(ink.y + ink.height, kept.y + kept.height) - y };
}

export const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));

/** The places that a sprite names stay on the same pixels when its frame changes, as far as it still has them. */
function placesOf(sprite: Fields, from: Box, to: Box): Fields {
  const shifted = (place: unknown) => {
    const [x = 0, y = 0, ...size] = listOf(place).map(Number);
    return [x + from.x - to.x, y + from.y - to.y, ...size];
  };
  const inside = (place: unknown) => {
    const [x = 0, y = 0, ...size] = shifted(place);
    const [width = 0, height = 0] = [Math.min(size[0] ?? 0, to.width), Math.min(size[1] ?? 0, to.height)];
    return [
      within(x, to.width - width),
      within(y, to.height - height),
      ...(size.length ? [width, height] : []),
    ];
  };
  const { anchor, grip, head, hands, eyes } = sprite;
  return {
    anchor: anchor && shifted(anchor),
    grip: grip && shifted(grip),
    head: head && inside(head),
    hands: hands && inside(hands),
    eyes: eyes && listOf(eyes).map(inside),
  };
}

/** Makes the drawing the sprite of this name. `changes` are to the sprite's other fields. */
export function withDrawing(pet: Pet, name: string, drawing: Drawing, changes: Fields = {}): Pet {
  const box = cropOf(drawing);
  const frames = drawing.frames.map((image) => ({ image, source: box, x: 0, y: 0 }));
  // With an anchor, the frames are packed as they are given.
  const packed = packAll([{ name, label: name, path: name, width: box.width, frames, anchor: [0, 0] }]).get(
    name,
  );
  const before = { ...drawing.inherited, ...spriteIn(pet, name), ...changes };
  const cell = [box.width, box.height];
  const sprite = patched(before, {
    ...placesOf(before, drawing.box, box),
    cell,
    frames: packed?.frames,
    image: packed?.image,
  });
  known.set(cell, { drawing: { ...drawing, box, inherited: undefined }, sprite });
  return withSprites(pet, { [name]: sprite });
}

/** Begins another sprite with the first frame of `from`. */
export function withPose(pet: Pet, name: string, from: string, drawing: Drawing): Pet {
  const { flip, anchor, scale, smooth } = { ...drawing.inherited, ...spriteIn(pet, from) };
  const first = { ...drawing, frames: drawing.frames.slice(0, 1), inherited: undefined };
  return withDrawing(pet, name, first, { flip, anchor, scale, smooth });
}
