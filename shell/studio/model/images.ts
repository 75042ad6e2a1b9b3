// The images of a pet and its home. In the work each is a data: address.
import { dataBytes } from '../../../web/internal/pet-file/bytes';
import { type Fields, fieldsOf, freeName, isFields, slugOf, textOf } from './fields';
import { type Pet, skinKey, skinOf } from './pet';

/** `user` names the sprite, gift or scenery that shows the image. */
type Readdress = (address: string, user: string) => string;

export const isEmbedded = (address: string): boolean => /^\s*data:/i.test(address.slice(0, 64));

/** It names one of the file's `images`. */
export const isShared = (address: string): boolean => address.startsWith('#');

function withAddress(fields: Fields, key: string, user: string, change: Readdress): Fields {
  const address = textOf(fields[key]);
  const changed = address && !isShared(address) ? change(address, user) : address;
  return changed === address ? fields : { ...fields, [key]: changed };
}

const withImage = (value: unknown, user: string, change: Readdress) =>
  isFields(value) ? withAddress(value, 'image', user, change) : value;

const mapMembers = (fields: Fields, change: (value: unknown, key: string) => unknown): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value, key)]));

function mapHomeImages(home: Fields, change: Readdress): Fields {
  const ofGift = (gift: unknown) => withImage(gift, textOf(fieldsOf(gift).id), change);
  const ofScenery = (value: unknown, time: string) =>
    typeof value === 'string' ? change(value, time) : withImage(value, time, change);
  return mapMembers(home, (value, key) => {
    if (key === 'gifts' && Array.isArray(value)) return value.map(ofGift);
    return key === 'scenery' && isFields(value) ? mapMembers(value, ofScenery) : value;
  });
}

export function mapImages(pet: Pet, change: Readdress): Pet {
  let file = skinOf(pet) ? withAddress(pet.file, skinKey(pet), 'skin', change) : pet.file;
  if (isFields(file.sprites)) {
    file = { ...file, sprites: mapMembers(file.sprites, (sprite, name) => withImage(sprite, name, change)) };
  }
  if (isFields(file.images)) {
    file = {
      ...file,
      images: mapMembers(file.images, (image, name) =>
        typeof image === 'string' ? change(image, name) : image,
      ),
    };
  }
  return { ...pet, file, ...(pet.home && { home: mapHomeImages(pet.home, change) }) };
}

/** The address of every image, as written. */
export function imagesOf(pet: Pet): string[] {
  const addresses = new Set<string>();
  mapImages(pet, (address) => (addresses.add(address), address));
  return [...addresses].filter((address) => address.trim());
}

export const withImages = (pet: Pet, addresses: ReadonlyMap<string, string>): Pet =>
  mapImages(pet, (address) => addresses.get(address) ?? address);

/** The pet with a short path in place of each embedded image, and those images by their paths. */
export function withImagesApart(whole: Pet): { pet: Pet; images: Map<string, string> } {
  const paths = new Map<string, string>();
  const stems = new Set<string>();
  const pet = mapImages(whole, (address, user) => {
    if (isEmbedded(address) && !paths.has(address)) {
      const stem = freeName(slugOf(user) || 'image', stems);
      stems.add(stem);
      paths.set(address, `images/${stem}.${/^data:image\/(gif|webp|jpeg)/.exec(address)?.[1] ?? 'png'}`);
    }
    return paths.get(address) ?? address;
  });
  return { pet, images: new Map([...paths].map(([address, path]) => [path, address])) };
}

let blobs = new Map<string, string>();

/** The pet with a blob: address for each image, which keeps its files small. The last call's others are revoked. */
export function withBlobImages(whole: Pet): Pet {
  const earlier = blobs;
  blobs = new Map();
  const pet = mapImages(whole, (address) => {
    if (!isEmbedded(address)) return address;
    const blob =
      blobs.get(address) ?? earlier.get(address) ?? URL.createObjectURL(new Blob([dataBytes(address)]));
    blobs.set(address, blob);
    return blob;
  });
  for (const [address, blob] of earlier) if (!blobs.has(address)) URL.revokeObjectURL(blob);
  return pet;
}
