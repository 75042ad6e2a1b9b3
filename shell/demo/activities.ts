// Brings a pet to any activity, by running its life forward until it chooses that one by itself.
import type { PetEventMap } from '../../web/public/events';
import type { GiftId } from '../../web/public/gifts';
import type { Pet } from './page';

interface Activity {
  /** The only gifts lent during the search, so that the pet has little else to choose. */
  gifts: GiftId[];
  state: string;
  node?: string;
}

const using = (gift: GiftId): [string, Activity] => [gift, { gifts: [gift], state: 'use-gift' }];

// prettier-ignore
const USED: GiftId[] = [
  'guitar', 'easel', 'bathtub', 'jump-rope', 'exercise-bike', 'hot-tub', 'television', 'console', 'computer',
  'telephone', 'hat-rack', 'mirror',
];

const ACTIVITIES: Record<string, Activity> = {
  ...Object.fromEntries(USED.map(using)),
  fishing: { gifts: [], state: 'get-food', node: 'out-lake' },
  harvest: { gifts: ['veggie-patch'], state: 'get-food', node: 'out-right' },
  cooking: { gifts: ['stove'], state: 'prep-food' },
  blending: { gifts: ['blender', 'refrigerator', 'fruit', 'veggie-patch'], state: 'prep-food' },
  eating: { gifts: ['couch'], state: 'eat' },
  golf: { gifts: ['golf-ball'], state: 'golf' },
  telescope: { gifts: ['telescope'], state: 'telescope' },
  trapdoor: { gifts: ['trapdoor', 'bed'], state: 'trapdoor' },
  watering: { gifts: ['watering-can'], state: 'water-bushes' },
  reading: { gifts: ['bookshelf', 'couch'], state: 'read' },
  toilet: { gifts: ['toilet'], state: 'poop' },
  sleeping: { gifts: ['bed'], state: 'sleep' },
};

/** Seconds. At most this much of an activity's start is missed. */
const STRIDE = 0.5;
/** Seconds of the pet's life, after which the search gives up. */
const LONGEST_SEARCH = 4 * 60 * 60;

/** Returns how many seconds were skipped, or null if the activity never came. */
export function skipTo(pet: Pet, name: string): number | null {
  const wanted = ACTIVITIES[name];
  if (!wanted) return null;
  let hasBegun = false;
  const listen = ({ detail }: PetEventMap['pet-state']) => {
    hasBegun = detail.state === wanted.state && detail.node === (wanted.node ?? detail.node);
  };

  pet.gifts = wanted.gifts;
  pet.addEventListener('pet-state', listen);
  let skipped = 0;
  for (; !hasBegun && skipped < LONGEST_SEARCH; skipped += STRIDE) pet.advance(STRIDE);
  pet.removeEventListener('pet-state', listen);
  pet.gifts = 'all';
  return hasBegun ? skipped : null;
}
