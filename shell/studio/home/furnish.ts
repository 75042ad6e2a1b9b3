// Makes gifts and scenery of the pictures that are added while the home is shown.
import { SCENE_HEIGHT, SCENE_WIDTH } from '../../../web/generated/catalogue';
import { dataUrlOf, packAll, type Source } from '../../../web/import';
import { stemOf } from '../../../web/import/entry';
import { standing } from '../../../web/import/pack';
import { Reading } from '../../../web/import/reading';
import { decode } from '../import/decode';
import { counted, type Fields, freeName, slugOf, textOf } from '../model/fields';
import { addGifts, editGift, giftsOf, isBuiltIn, type TimeOfDay, withScenery } from '../model/home-edits';
import { capitalised } from '../model/labels';
import { notify } from '../model/notices';
import type { Point } from '../model/pet';
import { edit, selection, work } from '../model/work';

/** What the author meant pictures for. With none of these, their names and shapes say. */
export interface Aim {
  /** In the garden's art pixels. */
  at?: Point;
  scenery?: TimeOfDay;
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

async function pictureOf(source: Source, reading: Reading): Promise<{ fields: Fields; isScenery: boolean }> {
  const entry = await reading.loadImage(source);
  const { images, milliseconds } = await reading.play(entry);
  const [{ width, height }] = images;
  const isScenery =
    width >= SCENE_WIDTH && Math.abs(width * SCENE_HEIGHT - height * SCENE_WIDTH) <= SCENE_WIDTH;
  // Without a cell, a logo that is twice as wide as it is high would be taken for two frames.
  const still = {
    image: dataUrlOf(entry),
    ...(width !== height && width % height === 0 && { cell: [width, height] }),
  };
  const animation = { name: 'film', label: '', path: entry.path, ...standing(images), milliseconds };
  return { fields: images.length > 1 ? (packAll([animation]).get('film') ?? still) : still, isScenery };
}

export async function furnish(pictures: readonly Source[], aim: Aim): Promise<void> {
  const reading = new Reading(decode);
  const read = [];
  for (const source of pictures)
    read.push({ stem: stemOf(source.path), ...(await pictureOf(source, reading)) });

  let { pet } = work.value;
  let { at, gift: chosen } = aim;
  const news = [];
  let added = 0;
  for (const { stem, fields, isScenery } of read) {
    if (aim.gift !== undefined) {
      pet = editGift(pet, aim.gift, { ...NO_PICTURE, ...fields });
    } else if (aim.scenery ?? isScenery) {
      const time = aim.scenery ?? (/night/i.test(stem) ? 'night' : 'day');
      pet = withScenery(pet, time, Object.keys(fields).length > 1 ? fields : fields.image);
      news.push(`${stem} is now the scenery by ${time}.`);
    } else {
      const id = freeName(slugOf(stem) || 'gift', [
        'all',
        'none',
        'starter',
        ...giftsOf(pet).map((gift) => textOf(gift.id)),
      ]);
      const own = { name: capitalised(stem.replace(/[-_]+/g, ' ')), spot: at ? [at.x, at.y] : 'shelf' };
      chosen = giftsOf(pet).length;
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
  if (text) notify({ text });
}
