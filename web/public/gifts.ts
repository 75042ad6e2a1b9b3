// The catalogue of gifts, in the core's order.

/** The gifts that the pet uses. */
// prettier-ignore
const USED = [
  'golf-ball', 'easel', 'picnic-mat', 'fruit', 'hot-tub', 'watering-can', 'jump-rope', 'hat-rack', 'bookshelf',
  'couch', 'stove', 'blender', 'refrigerator', 'telephone', 'computer', 'console', 'television', 'guitar',
  'mirror', 'telescope', 'bed', 'bathtub', 'exercise-bike', 'trapdoor', 'veggie-patch', 'toilet',
] as const;

// prettier-ignore
const SCENERY = [
  'tree', 'campfire', 'nest', 'mailbox', 'lantern', 'birdbath', 'gnome', 'scarecrow', 'sunflowers', 'wind-chime',
  'weather-vane', 'kite', 'fence', 'lily-pads', 'rubber-duck', 'rug', 'wall-clock', 'floor-lamp', 'potted-fern',
  'painting', 'fishbowl', 'globe', 'trophy', 'string-lights',
] as const;

export type GiftId = (typeof USED)[number] | (typeof SCENERY)[number];

export interface Gift {
  readonly id: GiftId;
  /** In English; the label `gift.ID` replaces it in the interface. */
  readonly name: string;
  /** Whether the pet uses it. The others are scenery. */
  readonly used: boolean;
}

export const gifts: readonly Gift[] = Object.freeze(
  [...USED, ...SCENERY].map((id, index) =>
    Object.freeze({
      id,
      name: id.charAt(0).toUpperCase() + id.slice(1).replace('-', ' '),
      used: index < USED.length,
    }),
  ),
);
