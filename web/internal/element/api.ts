// What the script and the module both offer.
import packageVersion from 'gardenling:version';
import type { GardenlingApi, GardenPetElement } from '../../public/element';
import { GardenlingError } from '../../public/errors';
import { gifts } from '../../public/gifts';
import { hats, looks } from '../../public/looks';
import type { MountOptions } from '../../public/options';
import { unknownName, warn } from '../base/advice';
import { demand, isOptions } from '../base/arguments';
import { ATTRIBUTES } from '../settings/attributes';
import { define } from './element';
import { firstPet, TAG } from './roster';

export const version: string = packageVersion;

const OPTIONS = [...ATTRIBUTES, 'id', 'parent'];

export function mount(given?: MountOptions): GardenPetElement {
  demand(isOptions(given), "mount needs options, such as { corner: 'top-left' }.");
  const { parent, ...options } = { ...given };
  demand(parent == null || typeof parent.append === 'function', 'parent must be an element.');
  define();
  const pet = document.createElement(TAG);
  for (const [key, value] of Object.entries(options)) {
    if (!OPTIONS.includes(key)) warn(unknownName(key, 'mount option', OPTIONS));
    else if (value !== undefined) Object.assign(pet, { [key]: value });
  }
  (parent ?? ((pet.garden === 'inline' && document.body) || document.documentElement)).append(pet);
  return pet;
}

export const api: GardenlingApi = {
  version,
  gifts,
  looks,
  hats,
  GardenlingError,
  mount,
  define,
  get pet() {
    // Another copy of this code may have defined the element, and then it keeps the roster.
    return firstPet ?? globalThis.document?.querySelector(TAG) ?? null;
  },
};
