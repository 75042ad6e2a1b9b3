// What every part may ask of the engine. This file imports no part, so a part that needs another is handed that too.
import type { Commands } from '../../generated/commands';
import type { PetState } from '../../public/state';
import type { Core, World } from '../core/core';
import type { Frame } from '../core/protocol';
import type { Label } from '../labels/labels';
import type { PetArt } from '../pet-file/art';
import type { Choices } from '../settings/choices';
import type { Site } from '../settings/site';
import type { Host } from './host';

export type Send = <Name extends keyof Commands>(name: Name, args: Commands[Name][0]) => Commands[Name][1];

export interface Engine {
  readonly host: Host;
  /** Aborts when the pet is removed. */
  readonly signal: AbortSignal;
  /** What the site has asked for. Always current. */
  readonly site: Site;
  /** What is in force: the visitor's choice, or else the site's. */
  readonly choices: Choices;
  readonly core: Core;
  /** For facts that wait for the next step. Nothing follows a command that is sent here. */
  readonly world: World;
  /** The last picture. */
  readonly frame: Frame | undefined;
  /** Whether time is passing. */
  readonly running: boolean;
  /** Whether the system asks for it. The visitor may choose motion all the same. */
  readonly prefersReducedMotion: boolean;

  /** For commands that change nothing. */
  readonly query: Send;
  /** For all others. The picture, sounds, events and a save follow. */
  readonly send: Send;
  /** `{name}` is always filled in. */
  readonly label: Label;
  state(): PetState;
  choose(changes: Partial<Choices>): void;
  /** The site's own art for 0, the first pet, for a friend's id, or for `HOME_FILE_ART`. Null for a built-in look. */
  artOf(id: number): PetArt | null;
  /** A new canvas with a built-in sprite, one pixel to an art pixel. `gift-ID` may be the home file's picture. */
  icon(sprite: string): HTMLCanvasElement;
  /** Rejects if there is no garden. */
  postcard(): Promise<Blob>;

  /** Does something to the latest world that any tab has, and shows the result. `placing` wants fresh ledges. */
  act<Result>(placing: boolean, action: () => Result): Result;
  /** The same for an action that puts another world in this one's place. */
  replaceWorld(replace: () => void): void;
  /** Within an action: tells the core the settings and the layout as they are now. */
  configure(): void;
  /** A view's own state, or its room, has changed. Does nothing before the first picture. */
  readonly rearrange: () => void;
  /** A canvas has lost its picture. */
  repaint(): void;
  /** Brings the pet up to the present. */
  readonly wake: () => void;
  /** The moment that the world stands at, in milliseconds since 1970. */
  moment(): number;
}
