// What the pet tells about itself.
import type { LookId } from './looks';
import type { BirdStageId, ItemId } from '../generated/catalogue';

export type Place = 'garden' | 'page' | 'held' | 'air';
export type Item = ItemId;
export type CareAction = 'feed' | 'toilet' | 'bathe' | 'medicine' | 'clean';
export type BirdStage = 'egg' | BirdStageId;

/** The pet, the pointer, an adult bird's id, or nobody. */
export type Leader = 'pet' | 'pointer' | number | null;

export type RefusalReason =
  | 'unknown-action'
  | 'unknown-item'
  | 'unknown-stage'
  | 'unknown-bird'
  | 'unknown-friend'
  | 'no-garden'
  | 'dead'
  | 'fainted'
  | 'held'
  | 'mess'
  | 'no-mess'
  | 'full-health'
  | 'no-medicine'
  | 'no-token'
  | 'not-in-inventory'
  | 'not-enough-tickets'
  | 'inventory-full'
  | 'not-for-sale'
  | 'not-owned'
  | 'too-many-birds'
  | 'fully-grown'
  | 'independent'
  | 'bad-leader'
  | 'not-food'
  | 'not-hungry'
  | 'playing'
  | 'hidden'
  | 'paused'
  | 'no-target'
  | 'out-of-view'
  | 'interrupted'
  | 'no-game'
  | 'no-magpie'
  | 'not-a-snack'
  | 'has-snack';

/** The answer to a request that may be refused. A refusal costs nothing. */
export type Outcome = { ok: true } | { ok: false; reason: RefusalReason };

export interface Bird {
  id: number;
  name: string;
  stage: BirdStage;
  health: number;
  belly: number;
  leader: Leader;
  /** Whom it is after in a scuffle. */
  target: string | number | null;
  asleep: boolean;
  mood: string;
  spring: boolean;
  /** How far it has come toward its next stage, in percent; 100 for an adult. */
  growth: number;
}

/** A ball or a treat on the page. */
export interface Thing {
  id: number;
  kind: 'ball' | 'treat';
  rect: PetState['rect'];
}

export interface Friend extends Pick<PetState, 'place' | 'activity' | 'rect'> {
  id: number;
  name: string;
  /** Null for one with its own art. */
  look: LookId | null;
  temper: 'lazy' | 'bouncy' | 'shy' | 'curious';
  /** The visitor grew it from seed. The others are the site's. */
  grown: boolean;
}

export interface PetState {
  /** There are 60 ticks in a second. */
  tick: number;
  place: Place;
  /** A garden state, or a node's type on the page; or `held`, `fall`, `game`, `faint`, `dead`, or `home` on the way there. */
  activity: string;
  /** A waypoint's id, or a node's on the page. */
  node: string | null;
  /** In viewport pixels. */
  rect: { x: number; y: number; width: number; height: number };
  hunger: number;
  fatigue: number;
  poop: number;
  health: number;
  hygiene: number;
  /** In days. It and the bond are always 0 in the page-only script. */
  age: number;
  /** Points, from visits, strokes and play. It never falls. */
  bond: number;
  tickets: number;
  tokens: number;
  inventory: Partial<Record<Item, number>>;
  birds: Bird[];
  things: Thing[];
  friends: Friend[];
}
