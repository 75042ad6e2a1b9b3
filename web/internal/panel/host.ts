// The contract between the pet and its panel.
import type { Attributes } from '../../public/options';
import type { Choices } from '../settings/choices';
import type { Commands } from '../core/protocol';
import type { Label } from '../labels/labels';
import type { SaveVerdict } from '../saves/verdict';

export type Send = <Name extends keyof Commands>(name: Name, args: Commands[Name][0]) => Commands[Name][1];

export interface PanelHost {
  /** For commands that change nothing: `state`, `details`, `gifts`. */
  ask: Send;
  /** For all others. Events, sounds, the picture, the save and a `refresh` follow. */
  send: Send;
  /** `{name}` is always filled in. */
  label: Label;
  /** A new canvas with a built-in sprite, one pixel to an art pixel. `gift-ID` may be the home file's picture. */
  icon(sprite: string): HTMLCanvasElement;
  /** What the home file says of where a gift is to be found. It may be empty. */
  hint(gift: string): string;
  /** A new canvas with the pet as it really looks in one of its animations; `hat` tries one on. */
  portrait(sprite: string, hat?: Choices['hat']): HTMLCanvasElement;
  friendPortrait(look: Attributes['look']): HTMLCanvasElement;
  /** Null for the built-in pet, which alone has a look and a hat. Another pet file gives another object. */
  ownArt(): object | null;
  /** Needs a garden. */
  postcard(): Promise<Blob>;
  /** The id of the bird near a viewport point, in the garden or on the page, even behind the pet. */
  birdAt(x: number, y: number): number | undefined;
  /** The tabs with news. Take one out when it has been shown. */
  unread(): Set<string> | undefined;

  site(): Pick<Attributes, 'tabs' | 'garden' | 'look' | 'care' | 'mortal'>;
  /** What is in force: the visitor's choice, or else the site's. */
  choices(): Choices;
  choose(changes: Partial<Choices>): void;
  /** Whether the system asks for reduced motion, so that `motion` is worth offering. */
  reducedMotion(): boolean;

  /** False while the pet runs unsaved. */
  stored(): boolean;
  exportSave(): string;
  /** Throws a GardenlingError, `damaged-save` or `newer-save`. */
  importSave(text: string): void;
  checkSave(text: string): SaveVerdict;
  /** The text of the oldest save that was set aside as damaged. */
  setAside(): string | null;
  /** Imports what can be read of it. Check it first. */
  restoreSetAside(): void;
  discardSetAside(): void;
  reset(): void;

  /** Closes the panel and gives the focus back to its button. Escape does so too. */
  close(): void;
}

export interface Panel {
  /** Goes into a framed box that scrolls. Made anew when the labels change. */
  element: HTMLElement;
  /** Called while it is open: on opening, after each command, and about once a second while the pet runs. */
  refresh(): void;
}
