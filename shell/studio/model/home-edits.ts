// Changes to a pet's home file. Each takes a pet and gives a new one.
import { GIFT_IDS } from '../../../web/generated/catalogue';
import { type Fields, fieldsOf, listOf, patched, textOf } from './fields';
import { mapNodes } from './graph-edits';
import type { Pet } from './pet';

export type TimeOfDay = 'day' | 'night';

export const giftsOf = ({ home }: Pet): Fields[] => listOf(home?.gifts).map(fieldsOf);

export const isBuiltIn = (id: unknown): boolean => GIFT_IDS.some((known) => known === id);

export const ownGiftIds = (pet: Pet): string[] =>
  [...new Set(giftsOf(pet).map(({ id }) => textOf(id)))].filter((id) => id && !isBuiltIn(id));

export const titleOf = ({ name, id }: Fields): string => textOf(name) || textOf(id) || 'A gift';

const withHome = (pet: Pet, changes: Fields): Pet => ({
  ...pet,
  home: patched(pet.home ?? { version: 1 }, changes),
});

export const addGifts = (pet: Pet, gifts: readonly Fields[]): Pet =>
  withHome(pet, { gifts: [...listOf(pet.home?.gifts), ...gifts] });

export function editGift(pet: Pet, index: number, changes: Fields): Pet {
  const gifts = listOf(pet.home?.gifts);
  return index in gifts
    ? withHome(pet, { gifts: gifts.with(index, patched(fieldsOf(gifts[index]), changes)) })
    : pet;
}

export const removeGift = (pet: Pet, index: number): Pet =>
  withHome(pet, { gifts: listOf(pet.home?.gifts).toSpliced(index, 1) });

/** Nodes follow an own gift. One that takes a built-in id repaints that gift, which has a place and a use already. */
export function renameGift(pet: Pet, from: unknown, id: string): Pet {
  const index = giftsOf(pet).findIndex((gift) => gift.id === from);
  const renamed = editGift(pet, index, isBuiltIn(id) ? { id, spot: undefined, use: undefined } : { id });
  if (isBuiltIn(from) || !from) return renamed;
  return mapNodes(renamed, ({ fields }) => (fields.gift === from ? { ...fields, gift: id } : fields));
}

export function withScenery(pet: Pet, time: TimeOfDay, image: unknown): Pet {
  const scenery = patched(fieldsOf(pet.home?.scenery), { [time]: image });
  return withHome(pet, { scenery: Object.keys(scenery).length > 0 ? scenery : undefined });
}
