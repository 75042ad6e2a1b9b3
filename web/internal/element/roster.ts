// The pets that are on the page, in the order of their coming.
import type { GardenPetElement } from '../../public/element';

export const TAG = 'garden-pet';

/** The attribute that marks the pet that the script tag mounted by itself. */
export const AUTOMATIC = 'data-automatic';

/** Only that pet has this member, which is unset once the site dismisses it. It is shared with any other copy of the script. */
export const COME_BACK = Symbol.for('gardenling.comeBack');
export interface Returning {
  [COME_BACK]?: () => void;
}

export const roster = new Set<GardenPetElement>();
export let firstPet: GardenPetElement | null = null;

export function enrol(pet: GardenPetElement, present: boolean): void {
  if (present) roster.add(pet);
  else roster.delete(pet);
  firstPet = [...roster][0] ?? null;
}
