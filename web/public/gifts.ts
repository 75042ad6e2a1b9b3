// The catalogue of gifts, in the core's order.
import { GIFT_IDS, GIFT_ROWS } from '../generated/catalogue';

/** Add the ids of your home file's gifts as keys: `declare module 'gardenling' { interface OwnGifts { mug: true } }`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface OwnGifts {}

// eslint-disable-next-line @typescript-eslint/no-redundant-type-constituents
export type GiftId = (typeof GIFT_IDS)[number] | keyof OwnGifts;

export interface Gift {
  readonly id: GiftId;
  /** In English; the label `gift.ID` replaces it in the interface. */
  readonly name: string;
  /** Whether the pet uses it. The others are scenery. */
  readonly used: boolean;
}

export const gifts: readonly Gift[] = Object.freeze(
  GIFT_IDS.map((id) =>
    Object.freeze({
      id,
      name: id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' '),
      used: GIFT_ROWS[id].used,
    }),
  ),
);
