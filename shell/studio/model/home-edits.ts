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

/** Those that a hunt can hide: each id once, if it is one word. */
export const huntedGifts = (pet: Pet): Fields[] =>
  giftsOf(pet).filter(
    ({ id }, index, all) => /^[^\s,]+$/.test(textOf(id)) && all.findIndex((gift) => gift.id === id) === index,
  );

/** Bytes. A home file allows 64, and a number may be added to tell two apart. */
const LONGEST_ID = 60;

/** An id for a picture's name. Latin letters lose their accents, and other scripts stay as they are. */
export function giftIdOf(name: string): string {
  // By way of capitals, ß becomes ss.
  const small = name.toUpperCase().toLowerCase().normalize('NFD');
  const plain = small.replace(/(?<=[a-z])\p{M}+|['’]/gu, '').normalize();
  const id = plain.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'gift';
  const { read } = new TextEncoder().encodeInto(id, new Uint8Array(LONGEST_ID));
  return id.slice(0, read).replace(/-$/, '');
}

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
