// The interface of <garden-pet>.
import type { GardenlingError, Problem } from './errors';
import type { Gift, GiftId } from './gifts';
import type { HatId, LookId } from './looks';
import type { SayOptions, Target, TourEnd, TourStep } from './guide';
import type { Attributes, Labels, MountOptions } from './options';
import type { BirdStage, CareAction, Item, Leader, Outcome, PetState } from './state';

export interface Birds {
  /** Returns the new bird's id; throws `refused` if there can be none. */
  spawn(options?: { stage?: BirdStage; spring?: boolean }): number;
  grow(id: number): Outcome;
  setLeader(id: number, leader: Leader): Outcome;
  feed(id: number, item: Item): Outcome;
  wake(id: number): Outcome;
  poke(id: number): Outcome;
  dismiss(id: number): Outcome;
}

export interface Fair {
  /** Starts the catching game, for a token. */
  play(): Outcome;
  /** Calls the magpie. */
  invite(): Outcome;
  /** Gives the magpie a snack. */
  give(item: Item): Outcome;
  /** Lends the magpie as an audience to the site's own game. */
  begin(): Outcome;
  excite(): Outcome;
  end(good?: boolean): Outcome;
}

/** In viewport pixels, and pixels a second. By default it flies in from the dock's corner. */
export interface TossOptions {
  x?: number;
  y?: number;
  vx?: number;
  vy?: number;
}

export interface FriendOptions {
  look?: Attributes['look'];
  coat?: string;
  /** A pet file, given as a URL, `#id` or object. */
  graph?: string | URL | object;
  /** The URL of an oneko or petdex sheet. */
  skin?: string;
  name?: string;
}

/** Before `ready`, members that answer with a value throw `not-ready`, and the others are queued. */
export interface PetMembers {
  /** Rejects only if WebAssembly cannot run. */
  readonly ready: Promise<void>;
  /** Null until ready. */
  readonly state: PetState | null;
  readonly owned: GiftId[];
  readonly birds: Birds;
  readonly fair: Fair;
  /** Those given here, over those of the attribute's file. Text sets the attribute. */
  get labels(): Labels;
  set labels(labels: Labels | string);

  unlock(...ids: GiftId[]): void;
  lock(...ids: GiftId[]): void;
  /** Runs a pet file, given as a URL, `#id` or object, and puts the pet on the page at Start. */
  loadGraph(source: string | URL | object): Promise<{ warnings: Problem[] }>;
  /** Lets go of the pet with its feet at a viewport point. */
  moveTo(x: number, y: number): void;
  goHome(): void;
  toss(kind: 'ball' | 'treat', from?: TossOptions): Outcome;
  /** Resolves to the friend's id; rejects with `refused` if there are too many. */
  addFriend(options?: FriendOptions): Promise<number>;
  removeFriend(id: number): Outcome;
  /** Resolves when the bubble goes: to the id of the action that was chosen, or null. */
  say(text: string, options?: SayOptions): Promise<string | null>;
  /** Goes to stand on or beside an element, and resolves on arrival. */
  goTo(target: Target, options?: { scroll?: boolean }): Promise<Outcome>;
  /** Plays an animation once, and resolves when it ends. */
  perform(sprite: string): Promise<Outcome>;
  tour(steps: readonly TourStep[]): Promise<TourEnd>;
  /** Runs the graph's first `on` node that waits for this name. */
  signal(name: string): void;
  tend(action: CareAction): Outcome;
  /** Buys an item, or one of the gifts that the market has today. */
  buy(item: Item | GiftId): Outcome;
  /** Sends the pet to use or admire a gift that it has. */
  use(gift: GiftId): Outcome;
  /** Runs the world forward at once, also while paused, with its events. */
  advance(seconds: number): void;
  /** A 1200×630 PNG of the garden as it is, with the pet's name. Rejects with `refused` if there is no garden. */
  postcard(): Promise<Blob>;
  exportSave(): string;
  importSave(text: string): void;
  reset(): void;
}

export type GardenPetElement = HTMLElement & Attributes & PetMembers;

/** `window.Gardenling`, and the module's default export. */
export interface GardenlingApi {
  readonly version: string;
  readonly gifts: readonly Gift[];
  readonly looks: readonly LookId[];
  readonly hats: readonly HatId[];
  /** The first pet on the page. */
  readonly pet: GardenPetElement | null;
  readonly GardenlingError: typeof GardenlingError;
  mount(this: void, options?: MountOptions): GardenPetElement;
  /** Defines <garden-pet>. Harmless when repeated, or where there is no DOM. */
  define(this: void): void;
}

declare global {
  interface Window {
    /** Set by the script, and not by the module. */
    Gardenling: GardenlingApi;
  }
  interface HTMLElementTagNameMap {
    'garden-pet': GardenPetElement;
  }
}
