// The element's attributes, as properties and as options of `mount`.
import type { LabelKey } from '../internal/labels/labels';
import type { GiftId } from './gifts';
import type { HatId, LookId } from './looks';

export type { LabelKey };

/** Replacements for the interface's text. `{name}` and the like are filled in. */
export type Labels = Partial<Record<LabelKey, string>>;

export interface Attributes {
  garden: 'dock' | 'inline' | 'none';
  corner: 'bottom-right' | 'bottom-left' | 'top-right' | 'top-left';
  /** `auto` opens the dock only where the page has a free margin for it. */
  dock: 'auto' | 'open' | 'folded';
  /** `off` removes the button, for a site that has its own way to pause and hide the pet. */
  controls: 'on' | 'off';
  /** `off` removes the tray with the ball and the treats. */
  toys: 'on' | 'off';
  /** More pets, which are lent and never saved: looks (`cat`, `black-cat`), and addresses of pet files or skins. */
  friends: string | readonly string[];
  /** Whether the pet says hello on a first visit. */
  intro: 'on' | 'off';
  /** Which vegetable or animal the built-in pet is. Without it the visitor chooses. */
  look: LookId;
  /** An animal's colouring, such as `black`. Empty for its first. */
  coat: string;
  /** What it wears, until the visitor chooses. */
  hat: HatId | 'none';
  /** A pet file's URL, or `#id` of a JSON script element. Empty for the built-in pet. */
  graph: string;
  /** The URL of an oneko or petdex sheet. */
  skin: string;
  /** `oneko` makes it the classic cat that follows the pointer, with no garden and no button. */
  preset: 'none' | 'oneko';
  /** Lent on top of what is saved: `starter`, `all`, `none` or ids. */
  gifts: string | readonly GiftId[];
  /** The gifts that this site offers: `all` or ids. */
  album: string | readonly GiftId[];
  /** A home file, with the site's own gifts and scenery: its address, or the `#id` of a JSON script element. */
  home: string;
  /** The panel's pages that the site offers, such as `album settings`. Empty for all. */
  tabs: string;
  earn: 'on' | 'off';
  pace: 'lively' | 'classic';
  outings: 'on' | 'off';
  /** A `polite` pet keeps off the page's text, and stays in its house where there is no room. */
  roam: 'polite' | 'anywhere';
  care: 'auto' | 'manual' | 'off';
  /** CSS pixels to an art pixel, 1 to 8. */
  scale: number;
  time: 'auto' | 'day' | 'night';
  /** `auto` follows the visitor's date north of the equator, and `auto-south` south of it. */
  season: 'auto' | 'auto-south' | 'spring' | 'summer' | 'autumn' | 'winter';
  /** A selector of what the pet may stand on, or `none`. Empty for automatic. */
  surfaces: string;
  name: string;
  /** The localStorage key, or `none`. */
  storage: string;
  /** Read once, when the pet starts. */
  seed: number | null;
  mortal: boolean;
  sound: boolean;
  paused: boolean;
  focusMode: boolean;
  hidden: boolean;
}

export interface MountOptions extends Partial<Attributes> {
  /** Where the element goes. By default `<body>` for an inline garden, and the document's root otherwise. */
  parent?: Element | ShadowRoot;
  /** The element's id, which gives the pet a save of its own. */
  id?: string;
  /** The labels, or the address of a file of them. */
  labels?: Labels | string;
}
