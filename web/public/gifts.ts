// The catalogue of gifts, in the core's order.
import { GIFT_IDS, GIFT_ROWS, type GiftId } from '../generated/catalogue';

export type { GiftId };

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
