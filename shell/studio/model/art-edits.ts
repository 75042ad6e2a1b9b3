// Changes to a pet's own art. Each takes a pet and gives a new one.
import { type Fields, fieldsOf, freeName, patched } from './fields';
import { mapNodes } from './graph-edits';
import { nameOf, type Pet, skinKey, spritesOf, withFile } from './pet';

const unlessEmpty = (fields: Fields) => (Object.keys(fields).length > 0 ? fields : undefined);

const imagesUsedBy = (sprites: Fields) =>
  new Set(Object.values(sprites).map((sprite) => fieldsOf(sprite).image));

/** A shared image goes with the last sprite that used it. */
export function withSprites(pet: Pet, changes: Fields): Pet {
  const sprites = patched(spritesOf(pet), changes);
  const [before, after] = [imagesUsedBy(spritesOf(pet)), imagesUsedBy(sprites)];
  const shared = Object.entries(fieldsOf(pet.file.images));
  const left = shared.filter(([name]) => after.has(`#${name}`) || !before.has(`#${name}`));
  const images = left.length < shared.length ? unlessEmpty(Object.fromEntries(left)) : pet.file.images;
  return withFile(pet, { sprites: unlessEmpty(sprites), images });
}

/** Adds the skin, sprites and shared images of another file. Its sprites replace any of the same name. */
export function withArtOf(pet: Pet, file: Fields): Pet {
  const images = { ...fieldsOf(pet.file.images) };
  const moved = new Map<unknown, string>();
  for (const [name, image] of Object.entries(fieldsOf(file.images))) {
    const free = freeName(name, Object.keys(images));
    images[free] = image;
    moved.set(`#${name}`, `#${free}`);
  }
  const sprites = Object.entries(fieldsOf(file.sprites)).map(([name, sprite]) => {
    const { image } = fieldsOf(sprite);
    return [name, { ...fieldsOf(sprite), image: moved.get(image) ?? image }] as const;
  });
  const skinned = file.skin ? withFile(withoutSkin(pet), { skin: file.skin }) : pet;
  const version = Number(file.version) > 1 ? file.version : pet.file.version;
  return withSprites(
    withFile(skinned, { version, images: unlessEmpty(images) }),
    Object.fromEntries(sprites),
  );
}

export const editSprite = (pet: Pet, name: string, changes: Fields): Pet =>
  withSprites(pet, { [name]: patched(fieldsOf(spritesOf(pet)[name]), changes) });

/** A sprite that is named for a compass point faces that way already. */
export const turnedRound = (pet: Pet): Pet =>
  Object.entries(spritesOf(pet))
    .filter(([name]) => !/^run-[nsew]{1,2}$/.test(name))
    .reduce(
      (turned, [name, sprite]) => editSprite(turned, name, { flip: !fieldsOf(sprite).flip || undefined }),
      pet,
    );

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
