// The pets that are on the page, in the order of their coming.
import type { GardenPetElement } from '../../public/element';

export const TAG = 'garden-pet';

/** The attribute that marks the pet that the script tag mounted by itself. */
export const AUTOMATIC = 'data-automatic';

export const roster = new Set<GardenPetElement>();
export let firstPet: GardenPetElement | null = null;

export function enrol(pet: GardenPetElement, present: boolean): void {
  if (present) roster.add(pet);
  else roster.delete(pet);
  firstPet = [...roster][0] ?? null;
}
