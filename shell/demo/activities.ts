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

const TICKS_A_SECOND = 60;
/** Seconds of the pet's life to look through at once, and in all. */
const STRIDE = 15 * 60;
const LONGEST_SEARCH = 24 * 60 * 60;

/** Runs one stride, and returns how many seconds into it the activity first began. */
function scout(pet: Pet, { state, node }: Activity): number | undefined {
  let began: number | undefined;
  const listen = ({ detail }: PetEventMap['pet-state']) => {
    if (detail.state === state && detail.node === (node ?? detail.node)) began ??= detail.tick;
  };
  const from = pet.state!.tick;
  pet.addEventListener('pet-state', listen);
  pet.advance(STRIDE);
  pet.removeEventListener('pet-state', listen);
  return began === undefined ? undefined : (began - from + 1) / TICKS_A_SECOND;
}

/** Returns how many seconds were skipped, or null if the activity never came. */
export function skipTo(pet: Pet, name: string): number | null {
  const wanted = ACTIVITIES[name];
  if (!wanted) return null;
  // Paused, so that no real time passes between the calls.
  Object.assign(pet, { paused: true, gifts: wanted.gifts });
  try {
    for (let skipped = 0; skipped < LONGEST_SEARCH; skipped += STRIDE) {
      const save = pet.exportSave();
      const seconds = scout(pet, wanted);
      if (seconds === undefined) continue;
      // A restored pet lives the same life again, so this time it can be stopped at the right moment.
      pet.importSave(save);
      pet.advance(seconds);
      return skipped + seconds;
    }
    return null;
  } finally {
    Object.assign(pet, { gifts: 'all', paused: false });
  }
}
