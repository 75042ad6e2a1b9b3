// What the handlers of input are given.
import type { PetState } from '../../public/state';
import type { Choices } from '../settings/choices';
import type { Role } from '../core/protocol';
import type { Send } from '../panel/host';
import type { Stage } from '../view/stage';

export interface InputHost {
  readonly signal: AbortSignal;
  readonly stage: Stage;
  send: Send;
  choices(): Choices;
  /** Whether time is passing. */
  running(): boolean;
  /** Whether the catching game is on. */
  playing(): boolean;
  /** Steers the game. The next frame shows it. */
  steer(toward: { x: number } | { direction: number }): void;
  state(): PetState;
  /** Who is at this point of the garden, give or take a margin in CSS pixels. */
  actorInGarden(x: number, y: number, margin: number): { role: Role; id: number } | null;
  /** Scrolls an inline garden into view if the pet is in it, and places the handle. */
  revealPet(): void;
}
