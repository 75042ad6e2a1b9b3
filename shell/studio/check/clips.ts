// Sprites as the core would play them, for previews.
import type { Pixels } from '../../../web/import';
import type { Box } from '../../../web/internal/core/protocol';
import { canvasOf } from '../../../web/internal/base/dom';
import { dataBytes } from '../../../web/internal/pet-file/bytes';
import type { SpriteLayout } from '../../../web/internal/pet-file/checker';
import { pixelsOf } from '../import/decode';
import { type Fields, fieldsOf, textOf } from '../model/fields';
import { isShared } from '../model/images';
import { hasArt, type Pet, skinOf, spritesOf } from '../model/pet';
import { BUILT_IN_SPRITES } from '../model/vocabulary';
import { check, core } from './core';

export const TICKS_PER_SECOND = 60;

export interface Clip {
  width: number;
  height: number;
  flip: boolean;
  /** Its frames may reach past its box, and its edges may be cut off. */
  isLoose?: boolean;
  /** The checker's, for a pet's own art. */
  layout?: SpriteLayout;
  /** `source` of `image` is drawn at `x`, `y` until `end` ticks into the loop. */
  frames: { image: CanvasImageSource; source: Box; x: number; y: number; end: number }[];
}

/** The frames of a pet's own sprite, as played. One that is played twice is the same object. */
export function framesOf({ frames }: Clip): Pixels[] {
  const cells = new Map<string, Pixels>();
  return frames.map(({ image, source }) => {
    const key = `${source.x} ${source.y}`;
    const pixels = cells.get(key) ?? pixelsOf(image, source);
    cells.set(key, pixels);
    return pixels;
  });
}

/** Null for a sprite that has an error. */
export type LoadClip = () => Promise<Clip | null>;

/** The sprites that a pet's nodes may name. */
export type Wardrobe = ReadonlyMap<string, LoadClip>;

function once<Result>(make: () => Result): () => Result {
  let result: Result | undefined;
  return () => (result ??= make());
}

const STAGE = { width: 400, height: 400 };
/** One box around the pet's feet for all its sprites, so that it is the same size in each. */
const BUILT_IN_SIDE = 24;

/** The core hands out only a first frame by name, so a pet is made to play the sprite once, and filmed. */
function filmBuiltIn(sprite: string): Clip | null {
  const nodes = [
    { id: 'start', type: 'start', next: 'play' },
    { id: 'play', type: 'idle', sprite, duration: { mode: 'loops', min: 1, max: 1 }, next: 'start' },
  ];
  const world = core().createWorld(1);
  try {
    world.send('configure', { garden: false, view: 'none', scale: 1 });
    world.send('page', STAGE);
    if (!check(JSON.stringify({ nodes })).ok) return null;
    world.send('usePetFile', { start: 'page' });
    world.run(1);
    const played = world.output().records.findLast((record) => record.id === 'play');
    const length = Number(played?.ticks ?? 1);
    const shots: { image: HTMLCanvasElement; box: Box; end: number }[] = [];
    for (let tick = 0; tick < length;) {
      const { figures, wake } = world.frame();
      const index = figures.findIndex(({ role }) => role === 'pet');
      const box = figures[index]?.box;
      if (!box) return null;
      const ticks = Math.max(1, Math.min(wake, length - tick));
      shots.push({ image: canvasOf(world.paintFigure(index).layers[0]!.pixels!), box, end: (tick += ticks) });
      world.run(ticks);
    }
    const left = Number(played?.x) - BUILT_IN_SIDE / 2;
    const top = STAGE.height + 2 - BUILT_IN_SIDE;
    return {
      width: BUILT_IN_SIDE,
      height: BUILT_IN_SIDE,
      flip: false,
      isLoose: true,
      frames: shots.map(({ image, box, end }) => ({
        image,
        source: { ...box, x: 0, y: 0 },
        x: box.x - left,
        y: box.y - top,
        end,
      })),
    };
  } finally {
    world.dispose();
  }
}

export const BUILT_IN: Wardrobe = new Map(
  BUILT_IN_SPRITES.map((name) => [name, once(() => Promise.resolve(filmBuiltIn(name)))]),
);

/** Sprites often share an image. It is let go of with the last clip that uses it. */
const decoded = new Map<string, WeakRef<Promise<ImageBitmap>>>();

export function decodeEmbedded(address: string): Promise<ImageBitmap> {
  for (const [other, image] of decoded) if (!image.deref()) decoded.delete(other);
  const image = decoded.get(address)?.deref() ?? createImageBitmap(new Blob([dataBytes(address)]));
  decoded.set(address, new WeakRef(image));
  return image;
}

async function cut(layout: SpriteLayout, decoding: Promise<ImageBitmap>): Promise<Clip | null> {
  const { frames, flip } = layout;
  const image = await decoding.catch(() => null);
  const [, , width = 1, height = 1] = frames[0] ?? [];
  if (!image) return null;
  const shown = frames.map(([x, y, , , end]) => ({
    image,
    source: { x, y, width, height },
    x: 0,
    y: 0,
    end,
  }));
  return { width, height, flip, layout, frames: shown };
}

/** The checker lays out only a file that has no errors, so each piece of art is checked by itself. */
function clipsOf(art: Fields, beside?: ReadonlyMap<string, string>): [string, LoadClip][] {
  const { sprites, images } = check(JSON.stringify(art), beside);
  const image = once(() => decodeEmbedded(images[0] ?? ''));
  return sprites.map((layout) => [layout.name, once(() => cut(layout, image()))]);
}

const ownClips = new WeakMap<Fields, { address: string; load: LoadClip }>();

/** `file` is the one that the sprite is in. */
export function ownClip(sprite: Fields, { images }: Fields = {}): LoadClip {
  const written = textOf(sprite.image);
  const address = isShared(written) ? textOf(fieldsOf(images)[written.slice(1)]) : written;
  const known = ownClips.get(sprite);
  if (known?.address === address) return known.load;
  const alone = { sprites: { sprite: { ...sprite, image: 'image' } } };
  const load = once(async () => clipsOf(alone, new Map([['image', address]]))[0]?.[1]() ?? null);
  ownClips.set(sprite, { address, load });
  return load;
}

/** Remembers the last result, for as long as the parts are the same. */
function latest<Result>(): (parts: unknown[], make: () => Result) => Result {
  let last: { parts: unknown[]; result: Result } | undefined;
  return (parts, make) => {
    if (!last?.parts.every((part, index) => part === parts[index])) last = { parts, result: make() };
    return last.result;
  };
}

const latestSkin = latest<[string, LoadClip][]>();
const latestWardrobe = latest<Wardrobe>();

export function wardrobeOf(pet: Pet): Wardrobe {
  if (!hasArt(pet)) return BUILT_IN;
  const { skin, spritesheetPath, frame, animations, sprites } = pet.file;
  const ofSkin = latestSkin([skinOf(pet), frame, animations], () =>
    skinOf(pet) ? clipsOf({ skin, spritesheetPath, frame, animations }) : [],
  );
  return latestWardrobe([ofSkin, sprites, pet.file.images], () => {
    const own = Object.entries(spritesOf(pet));
    return new Map([
      ...ofSkin,
      ...own.map(([name, sprite]) => [name, ownClip(fieldsOf(sprite), pet.file)] as const),
    ]);
  });
}

const standIns = new WeakMap<Wardrobe, Map<string, string>>();

/** What the pet plays when asked for `wanted`. The checker names the stand-in for a sprite that the art lacks. */
export function clipFor(wardrobe: Wardrobe, wanted: string): LoadClip | undefined {
  if (wardrobe.has(wanted)) return wardrobe.get(wanted);
  const known = standIns.get(wardrobe) ?? new Map<string, string>();
  standIns.set(wardrobe, known);
  if (!known.has(wanted)) {
    const sprites = Object.fromEntries([...wardrobe.keys()].map((name) => [name, {}]));
    const { problems } = check(JSON.stringify({ sprites, nodes: [{ type: 'idle', sprite: wanted }] }));
    known.set(wanted, problems.find(({ code }) => code === 'stand-in')?.args?.detail ?? 'idle');
  }
  return wardrobe.get(known.get(wanted) ?? '');
}

/** One sprite of any pet. It leaves alone what is remembered of the open pet's. */
export function portraitOf(pet: Pet): LoadClip | undefined {
  const sprites = spritesOf(pet);
  const own = sprites.idle ?? Object.values(sprites)[0];
  if (own) return ownClip(fieldsOf(own), pet.file);
  const { skin, spritesheetPath, frame } = pet.file;
  return new Map(skinOf(pet) ? clipsOf({ skin, spritesheetPath, frame }) : BUILT_IN).get('idle');
}
