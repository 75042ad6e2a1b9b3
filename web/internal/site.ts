// What the site has asked for.
import type { GiftId } from '../public/gifts';
import type { Attributes } from '../public/options';

/** The attributes as the pet uses them. */
export interface Site extends Attributes {
  /** The file that the attribute names. The property holds the labels themselves. */
  labels: string;
  friends: string;
  gifts: readonly GiftId[];
  album: readonly GiftId[];
}

export const DEFAULT_NAME = 'Pim';

export type Corner = Site['corner'];
export const CORNERS = ['bottom-right', 'bottom-left', 'top-right', 'top-left'] as const;
