// What the site has asked for.
import type { Attributes } from '../../public/options';

/** The attributes as the pet uses them. */
export interface Site extends Omit<Attributes, 'gifts' | 'album' | 'look'> {
  /** Empty leaves it to the visitor. */
  look: Attributes['look'] | '';
  /** The file that the attribute names. The property holds the labels themselves. */
  labels: string;
  friends: string;
  /** Built-in ids, and what only the home file can settle: `all`, and any other name. */
  gifts: readonly string[];
  album: readonly string[];
}

export const DEFAULT_NAME = 'Pim';

export type Corner = Site['corner'];
export const CORNERS = ['bottom-right', 'bottom-left', 'top-right', 'top-left'] as const;
