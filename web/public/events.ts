// The events that bubble from the element.
import type { GardenlingError } from './errors';
import type { GiftId } from './gifts';
import type { BirdStage, CareAction, Item, Leader, Place } from './state';

/** What a bird did. `leave` is for want of health, and `feather` is a dropped feather being picked up. */
type BirdAction =
  | { action: 'egg' | 'hatch' | 'spawn' | 'leave' | 'move-on' | 'dismiss' | 'feather' }
  | { action: 'sleep' | 'wake' | 'peep' | 'forage' | 'poke' | 'hungry' | 'starving' | 'desert' }
  | { action: 'grow'; stage: BirdStage }
  | { action: 'follow'; leader: Leader }
  | { action: 'feed' | 'refuse'; item: Item }
  | { action: 'quarrel' | 'peck' | 'scuffle'; target: Leader | 'beetle' };

/** What happened in a round of the game, in the site's own game, or to the magpie. */
type FairAction =
  | { action: 'play' | 'begin' | 'end' }
  | { action: 'catch' | 'rotten'; score: number }
  | { action: 'finish' | 'abandon'; score: number; tickets: number; good: boolean; newBest: boolean }
  | { action: 'arrive' | 'leave' | 'cheer' | 'boo' | 'final-cheer' | 'final-boo' }
  | { action: 'snack'; item: Item }
  | { action: 'reward'; tickets: number; tokens: number; toward: 'giver' | 'feet' };

/** `about` is the id of a trick, a food, a gift or a sight, or a friend's name. A line's label is `line.TOPIC-LINE`. */
type HistoryAction =
  | { action: 'visit' | 'birthday' }
  | { action: 'learn' | 'trick' | 'favourite-food' | 'favourite-gift'; about: string }
  | { action: 'greet' | 'answer'; topic: string; line: number; about?: string; count?: number };

/** Lets a listener read any action's field without asking for the action first: it is then possibly undefined. */
type WithAllFields<Action, All = Action> = Action extends unknown
  ? Action & { [Key in Exclude<All extends unknown ? keyof All : never, keyof Action>]?: undefined }
  : never;

/** The fields of each record, besides `tick` and `type`. */
interface RecordFields {
  state: {
    state: string;
    node: string;
    gift: GiftId | null;
    need: string;
    hunger: number;
    fatigue: number;
    poop: number;
  };
  node: { id: string; ticks?: number; x: number };
  place: { place: Place };
  gift: {
    gift: GiftId;
    action: 'unlock' | 'lock';
    source: 'script' | 'markup' | 'earned' | 'bought' | 'graph';
  };
  /** A rare sight was seen in the garden: `discover` for the first time, and `see` again. */
  sight: { action: 'discover' | 'see'; sight: string };
  care: { action: CareAction | 'buy' | 'accident' | 'sick' | 'faint' | 'death'; item?: Item };
  vitals: { health: number; hygiene: number };
  /** An `egg` and a `feather` have no name. */
  bird: { id: number; name?: string } & WithAllFields<BirdAction>;
  fair: WithAllFields<FairAction>;
  /** `pet` is 0 for the first pet, and otherwise a friend's id. */
  play: {
    action:
      | 'toss'
      | 'catch'
      | 'return'
      | 'eat'
      | 'greet'
      | 'tag'
      | 'nap'
      | 'dance'
      | 'pass'
      | 'plant'
      | 'sprout'
      | 'ripe'
      | 'pull';
    pet: number;
    /** Of the friend that comes up in a `pull`. */
    name?: string;
  };
  history: WithAllFields<HistoryAction>;
  emit: { name: string };
}

type RecordEvents = {
  [Type in keyof RecordFields as `pet-${Type}`]: CustomEvent<
    { tick: number; type: Type } & RecordFields[Type]
  >;
};

export interface PetEventMap extends RecordEvents {
  /** `index` counts the steps from 0. */
  'pet-tour': CustomEvent<{ action: 'step' | 'skip' | 'done' | 'dismissed'; index: number; count: number }>;
  /** A gift has completed the album. */
  'pet-album': CustomEvent<{ gifts: GiftId[] }>;
  'pet-ready': CustomEvent<null>;
  'pet-error': CustomEvent<GardenlingError>;
  /** A save is due, stored or not. `text` is what `exportSave` gives. */
  'pet-save': CustomEvent<{ text: string }>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges the events into the DOM's own map
  interface GlobalEventHandlersEventMap extends PetEventMap {}
}
