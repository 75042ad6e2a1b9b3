// Makes gifts and scenery of the pictures that are added while the home is shown.
import { SCENE_HEIGHT, SCENE_WIDTH } from '../../../web/generated/catalogue';
import { dataUrlOf, packAll, type Source } from '../../../web/import';
import { stemOf } from '../../../web/import/entry';
import type { Pixels } from '../../../web/import/images/pixels';
import { standing } from '../../../web/import/pack';
import { Reading } from '../../../web/import/reading';
import { decode } from '../import/decode';
import { counted, type Fields, freeName, textOf } from '../model/fields';
import {
  addGifts,
  editGift,
  giftIdOf,
  giftsOf,
  isBuiltIn,
  type TimeOfDay,
  withScenery,
} from '../model/home-edits';
import { capitalised } from '../model/labels';
import { notify } from '../model/notices';
import type { Point } from '../model/pet';
import { edit, selection, undo, work } from '../model/work';

/** What the author meant pictures for. With none of these, their names and shapes say. */
export interface Aim {
  /** In the garden's art pixels. */
  at?: Point;
  scenery?: TimeOfDay;
  /** All are gifts, whatever their shape. */
  kind?: 'gifts';
  /** The place in the file of the gift whose picture it is to be. */
  gift?: number;
}

const NO_PICTURE = {
  cell: undefined,
  frames: undefined,
  fps: undefined,
  durations: undefined,
  anchor: undefined,
};

interface Picture {
  stem: string;
  fields: Fields;
  hasGardenShape: boolean;
  /** From 0 for black to 1 for white. */
  brightness: number;
}

function brightnessOf({ data }: Pixels): number {
  let sum = 0;
  for (let at = 0; at < data.length; at++) if (at % 4 < 3) sum += data[at] ?? 0;
  return sum / (0.75 * data.length * 255);
}

async function pictureOf(source: Source, reading: Reading): Promise<Picture> {
  const entry = await reading.loadImage(source);
  const { images, milliseconds } = await reading.play(entry);
  const [{ width, height }] = images;
  const hasGardenShape =
    width >= SCENE_WIDTH && Math.abs(width * SCENE_HEIGHT - height * SCENE_WIDTH) <= SCENE_WIDTH;
  // Without a cell, a logo that is twice as wide as it is high would be taken for two frames.
  const still = {
    image: dataUrlOf(entry),
    ...(width !== height && width % height === 0 && { cell: [width, height] }),
  };
  const animation = { name: 'film', label: '', path: entry.path, ...standing(images), milliseconds };
  return {
    stem: stemOf(source.path).normalize(),
    fields: images.length > 1 ? (packAll([animation]).get('film') ?? still) : still,
    hasGardenShape,
    brightness: brightnessOf(images[0]),
  };
}

/** Of several, the lightest is the day's and the darkest the night's, unless their names say otherwise. */
function timesOf(pictures: readonly Picture[], wanted: TimeOfDay | undefined): Map<Picture, TimeOfDay> {
  const named = ({ stem }: Picture) => (/night/i.test(stem) ? -1 : Number(/day/i.test(stem)));
  const lightness = (picture: Picture) => picture.brightness + named(picture);
  const [day, ...darker] = pictures.toSorted((a, b) => lightness(b) - lightness(a));
  const night = darker.at(-1);
  const times = new Map<Picture, TimeOfDay>();
  if (day) times.set(day, night ? 'day' : (wanted ?? (named(day) < 0 ? 'night' : 'day')));
  return night ? times.set(night, 'night') : times;
}

function place(pictures: readonly Picture[], aim: Aim): void {
  const mayBeScenery = pictures.filter(({ hasGardenShape }) => aim.scenery ?? hasGardenShape);
  const times = timesOf(aim.kind === 'gifts' ? [] : mayBeScenery, aim.scenery);
  let { pet } = work.value;
  let { at, gift: chosen } = aim;
  const news = [];
  let added = 0;
  for (const picture of pictures) {
    const { stem, fields } = picture;
    const time = times.get(picture);
    if (aim.gift !== undefined) {
      pet = editGift(pet, aim.gift, { ...NO_PICTURE, ...fields });
    } else if (time) {
      pet = withScenery(pet, time, Object.keys(fields).length > 1 ? fields : fields.image);
      news.push(`${stem} is now the scenery by ${time}.`);
    } else if (aim.scenery) {
      news.push(`${stem} is left out, since the scenery takes two pictures.`);
    } else {
      const taken = giftsOf(pet).map((gift) => textOf(gift.id));
      const id = freeName(giftIdOf(stem), ['all', 'none', 'starter', ...taken]);
      const own = { name: capitalised(stem.replace(/[-_]+/g, ' ')), spot: at ? [at.x, at.y] : 'shelf' };
      chosen = taken.length;
      pet = addGifts(pet, [{ id, ...(!isBuiltIn(id) && own), ...fields }]);
      if (isBuiltIn(id))
        news.push(`It repaints the built-in ${id}. Give it another id to make it a gift of its own.`);
      else at = undefined;
      added++;
    }
  }
  edit(() => pet);
  selection.set({ nodes: [], gift: chosen });
  const text = [...(added > 0 ? [`Added ${counted(added, 'gift')}.`] : []), ...news].join(' ');
  // The notice goes with the next edit, so the step to undo is always this one.
  const otherwise = {
    label: aim.kind ? 'Use as scenery instead' : 'Use as a gift instead',
    run: () => (undo(), place(pictures, { at: aim.at, kind: aim.kind ? undefined : 'gifts' })),
  };
  if (text) notify({ text, action: mayBeScenery.length > 0 && !aim.scenery ? otherwise : undefined });
}

export async function furnish(sources: readonly Source[], aim: Aim): Promise<void> {
  const reading = new Reading(decode);
  const pictures = [];
  for (const source of sources) pictures.push(await pictureOf(source, reading));
  place(pictures, aim);
}
