// The module `gardenling`. Importing it defines <garden-pet> where there is a DOM, and mounts nothing.
import { api } from './internal/element/api';
import { define } from './internal/element/element';

export { mount, version } from './internal/element/api';
export { firstPet as pet } from './internal/element/roster';
export { GardenlingError } from './public/errors';
export { gifts } from './public/gifts';
export { hats, looks } from './public/looks';
export { define };
export default api;

export type {
  Birds,
  Fair,
  FriendOptions,
  TossOptions,
  GardenlingApi,
  GardenPetElement,
  PetMembers,
} from './public/element';
export type { ErrorCode, Problem } from './public/errors';
export type { PetEventMap } from './public/events';
export type { Gift, GiftId, OwnGifts } from './public/gifts';
export type { HatId, LookId } from './public/looks';
export type { Attributes, LabelKey, Labels, MountOptions } from './public/options';
export type * from './public/guide';
export type * from './public/state';

define();
