// Compiles only while the types allow what is right and refuse what is wrong.
import Gardenling, { GardenlingError, gifts, mount } from 'gardenling';
import type { GardenPetElement, GiftId, MountOptions, PetState } from 'gardenling';

const options: MountOptions = { garden: 'inline', gifts: ['bed'], labels: { 'dock.fold': 'Weg' } };
const pet: GardenPetElement = mount(options);
await pet.ready;

export const state: PetState | null = pet.state;
export const ids: GiftId[] = [...pet.owned, ...gifts.map(({ id }) => id)];
export const versions: string[] = [Gardenling.version, window.Gardenling.version];
export const codeOf = (error: unknown) => (error instanceof GardenlingError ? error.code : null);

document.querySelector('garden-pet')?.unlock('telescope');
document.addEventListener('pet-gift', ({ detail }) => pet.lock(detail.gift));
const outcome = pet.tend('feed');
if (!outcome.ok) pet.say(outcome.reason);

// @ts-expect-error There is no such gift.
pet.unlock('telescop');
// @ts-expect-error There is no such mode.
mount({ garden: 'window' });
// @ts-expect-error There is no such label.
pet.labels = { 'dock.folds': 'Weg' };
// @ts-expect-error The state is null until the pet is ready.
pet.say(pet.state.activity);
// @ts-expect-error A place event names no gift.
pet.addEventListener('pet-place', ({ detail }) => detail.gift);
