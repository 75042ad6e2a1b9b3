// What every view is given: the data that it shows, and the ways in which it may answer.
import type { Choices } from '../settings/choices';
import type { Box } from '../core/protocol';
import type { Label } from '../labels/labels';
import type { Spot } from '../page/obstacles';
import type { Panel, Send } from '../panel/host';
import type { PetArt } from '../pet-file/art';
import type { Site } from '../settings/site';

export interface ViewHost {
  /** Aborts when the pet is removed. */
  readonly signal: AbortSignal;
  /** Always current. */
  readonly site: Site;
  /** What is in force: the visitor's choice, or else the site's. */
  choices(): Choices;
  choose(changes: Partial<Choices>): void;
  label: Label;
  /** For commands that change nothing. */
  ask: Send;
  send: Send;
  /** A built-in sprite's first frame. */
  sprite(name: string): ImageData | null;
  /** Null for a friend with a built-in look. */
  friendArt(id: number): PetArt | null;
  /** The same on a new canvas. `gift-ID` may be the home file's picture. */
  icon(sprite: string): HTMLCanvasElement;
  createPanel(): Panel;
  /** The view's own state, or its room, has changed. */
  rearrange(): void;
  /** A canvas has lost its picture. */
  repaint(): void;
}

/** What the page leaves free. Boxes are in viewport pixels. */
export interface Room {
  /** Begins a layout, for the part of the viewport that is seen. */
  begin(screen: Box): void;
  /** The width of `wanted` that no content scrolls through. */
  margin(wanted: Box, onRight: boolean): number;
  /** How far a box must move from its edge to clear what the site has there; null if it cannot. */
  lift(spot: Spot): number | null;
  modal(): boolean;
}
