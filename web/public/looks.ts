// The ids of the looks and the hats, in the core's order.
import { HAT_IDS, LOOK_IDS, type LookId } from '../generated/catalogue';

export type { LookId };
export type HatId = Exclude<(typeof HAT_IDS)[number], 'none'>;

export const looks: readonly LookId[] = Object.freeze([...LOOK_IDS]);
export const hats: readonly HatId[] = Object.freeze(HAT_IDS.filter((id) => id !== 'none'));
