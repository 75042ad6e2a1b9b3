// What the panel's frame knows of the pages in it.
import type { Engine } from '../engine/contract';
import type { Child, Kit, Parts, View } from './kit';

export interface PageRow {
  /** Names its labels too: `tab.NAME` and `hint.NAME`. */
  name: string;
  /** The picture on its tab. */
  sprite: string;
  build: (kit: Kit) => Child[];
  offered: (engine: Engine) => boolean;
  /** Something on it needs the visitor, whether or not they have looked. */
  urgent?: (view: View, parts: Parts) => boolean;
}

/** What a home adds to the frame. */
export interface Extras {
  pages: PageRow[];
  /** Goes under the pet's name. */
  purse: (kit: Kit) => HTMLElement;
  /** A button that buys an item which has run out. */
  offerOf: (kit: Kit, item: string) => HTMLElement;
}
