// Changes to a pet's own art. Each takes a pet and gives a new one.
import { type Fields, fieldsOf, isFields, patched, textOf } from './fields';
import { mapNodes } from './graph-edits';
import { kindOf } from './kinds';
import { nameOf, type Pet, skinKey, skinOf, spritesOf, withFile } from './pet';

export function withSprites(pet: Pet, changes: Fields): Pet {
  const sprites = patched(spritesOf(pet), changes);
  return withFile(pet, { sprites: Object.keys(sprites).length > 0 ? sprites : undefined });
}

export const editSprite = (pet: Pet, name: string, changes: Fields): Pet =>
  withSprites(pet, { [name]: patched(fieldsOf(spritesOf(pet)[name]), changes) });

export function renameSprite(pet: Pet, from: string, to: string): Pet {
  const sprites = Object.entries(spritesOf(pet)).map(([name, sprite]) => [name === from ? to : name, sprite]);
  const renamed = withFile(pet, { sprites: Object.fromEntries(sprites) });
  return mapNodes(renamed, ({ fields }) => (fields.sprite === from ? { ...fields, sprite: to } : fields));
}

export function withoutSkin(pet: Pet): Pet {
  if (skinKey(pet) === 'skin') return withFile(pet, { skin: undefined });
  return withFile(pet, {
    spritesheetPath: undefined,
    displayName: undefined,
    name: nameOf(pet) || undefined,
  });
}

/** The address of every image, as written. */
export function imagesOf(pet: Pet): string[] {
  const ofSprites = Object.values(spritesOf(pet)).map((sprite) => textOf(fieldsOf(sprite).image));
  return [...new Set([skinOf(pet), ...ofSprites])].filter((address) => address.trim());
}

export const isEmbedded = (address: string): boolean => /^\s*data:/i.test(address);

export function withImages(pet: Pet, addresses: ReadonlyMap<string, string>): Pet {
  const skin = addresses.get(skinOf(pet));
  let result = skin ? withFile(pet, { [skinKey(pet)]: skin }) : pet;
  for (const [name, sprite] of Object.entries(spritesOf(pet))) {
    const image = isFields(sprite) && addresses.get(textOf(sprite.image));
    if (image) result = editSprite(result, name, { image });
  }
  return result;
}

/** The nearest to a sprite among a pet's own, as the pet itself falls back. */
export function standIn(wanted: string, names: readonly string[]): string | undefined {
  const moves = ['walk', 'run', 'climb', 'wall'].includes(wanted);
  return [wanted, moves ? 'walk' : 'idle', 'idle', names[0]].find((name) => name && names.includes(name));
}

/** Gives each node that plays a sprite outside `names` one that is among them. */
export const withStandIns = (pet: Pet, names: readonly string[]): Pet =>
  mapNodes(pet, ({ fields }) => {
    const wanted = kindOf(fields).sprite && textOf(fields.sprite);
    const sprite = wanted && standIn(wanted, names);
    return sprite && sprite !== wanted ? { ...fields, sprite } : fields;
  });
