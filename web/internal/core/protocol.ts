// What the glue may ask of the C++ world, and what comes back. src/protocol is the other side.
// Places are viewport CSS pixels; times are ticks, 60 to a second.
import type { RoleId } from '../../generated/catalogue';
import type { Attributes } from '../../public/options';
import type { PetState } from '../../public/state';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Something to stand on. Its id must stay the same while its element moves. */
export interface Ledge extends Box {
  id: number;
}

export interface Settings {
  /** False for `garden="none"`. */
  garden: boolean;
  /** What `frame()` draws of the garden: the window that follows the pet, all of it, or nothing. */
  view: 'follow' | 'whole' | 'none';
  /** The size of the window that follows the pet, in art pixels. */
  window: { width: number; height: number } | undefined;
  /** The dock is folded to its button, and so the pet lives on the page. */
  folded: boolean;
  outings: boolean;
  earn: boolean;
  pace: string;
  care: string;
  time: string;
  mortal: boolean;
  /** While paused, `run` moves only a falling pet. */
  paused: boolean;
  /** Reduced motion. */
  reducedMotion: boolean;
  /** CSS pixels to an art pixel, on the page. */
  scale: number;
  lent: readonly string[];
  album: readonly string[];
}

export interface Page {
  width: number;
  height: number;
  ledges: readonly Ledge[];
  /** Links and controls, over which the pet does not rest. */
  avoid: readonly Box[];
  /** The dock's button, while it is folded. A pet that is dropped on it goes home. */
  button: Box | null;
  /** Where the garden's canvas lies on screen; null when it is folded or out of view. */
  garden: Box | null;
  /** Less than half of the garden is on screen, so a party is held on the page. */
  gardenHidden: boolean;
  /** Where the pet heads to go home when there is no garden in view: the dock's button. */
  door: { x: number; y: number };
  path: string;
  /** How far down the page the visitor is, in percent. */
  scroll: number;
}

export type Role = RoleId;
export type Outcome = { ok: true } | { ok: false; reason: string };
export type GiftSource = 'script' | 'markup';

/** What the panel shows beyond `state`. */
export interface Details {
  /** The care that is under way, and why. `asked` means by the visitor. */
  task: {
    action: 'medicine' | 'clean' | 'toilet' | 'feed' | 'bathe';
    reason: 'critical' | 'starving' | 'mess' | 'bladder' | 'asked' | 'hungry' | 'sick' | 'dirty';
  } | null;
  healthBand: 'healthy' | 'okay' | 'sick' | 'critical';
  hygieneBand: 'clean' | 'okay' | 'dirty' | 'filthy';
  messes: number;
  fainted: boolean;
  dead: boolean;
  need: string;
  /** In tickets. The feather's is what the market pays. */
  prices: Record<string, number>;
  /** Food would be wasted on the pet. */
  full: boolean;
  /** The gifts that the market has today, and their prices. */
  giftPrices: Record<string, number>;
  /** Of watching, until the next surprise. Absent if none will come. */
  secondsToGift?: number;
  /** In percent. Absent if there is no egg. */
  eggGrowth?: number;
  /** What happened during the last long absence. */
  diary: { kind: string; count: number; gift: string | null }[];
  nursery: {
    seeds: number;
    seedling: { stage: number; ripe: boolean } | null;
    friends: { id: number; name: string; look: Attributes['look']; temper: string; resting: boolean }[];
  };
  /** `ready` counts 3, 2, 1 before a round, and is 0 after. */
  game: {
    playing: boolean;
    score: number;
    best: number;
    secondsLeft: number;
    ready: number;
    streak: number;
    perfect: boolean;
  };
  magpie: { present: boolean; snack: string | null; state: string };
}

/** A node of the pet file that needs the page: `goto`, `ask`, or `on` a DOM event. Links are places in the file. */
export interface Cue {
  node: number;
  id: string;
  next: number;
  /** The DOM event's, for an `on`. Like `selector`, it is empty where there is none. */
  name: string;
  selector: string;
  texts: string[];
  choices: { label: string; href: string; next: number }[];
}

type Nothing = Record<string, never>;
interface At {
  x: number;
  y: number;
}

type Sample = At & { time: number };

export interface Actor {
  role: Role;
  id: number;
}

/** Each command's arguments and its reply. */
export interface Commands {
  /** Fields left out stay as they are. */
  configure: [Partial<Settings>, null];
  /** Fields left out stay as they are. */
  page: [Partial<Page>, null];
  /** The visitor's local date and time; `day` counts days since 1970. */
  clock: [{ day: number; month: number; hour: number }, null];
  /** The visitor did something, with the pointer here if it is given. The world works out idle and back. */
  visitor: [Partial<At>, null];

  /** What lies under a point of the garden's canvas, give or take `margin`. */
  hit: [At & { margin: number; birdsOnly?: boolean }, { role: Role; id: number } | null];
  /** A press on an actor. `holds` says that it can be lifted; anything else is clicked at once. Times are milliseconds. */
  pointerDown: [Sample & Actor & { touch: boolean }, (Actor & { holds: boolean }) | null];
  pointerMove: [Sample, { dragging: boolean }];
  pointerUp: [Sample, null];
  pointerCancel: [Nothing, null];
  /** The pointer moves over a pet, which may be a stroke. */
  hover: [Sample & Actor, Actor | null];
  /** Picks the pet up by this point, or where it stands if none is given. */
  grab: [Partial<At & Actor>, Outcome];
  drag: [At, null];
  /** Lets go, at a speed in pixels a second. */
  drop: [{ vx: number; vy: number }, null];
  /** Puts a held pet back where it was lifted. */
  cancel: [Nothing, null];
  touch: [{ kind: 'click' | 'stroke' }, null];
  /** A click on anything but the pet: pokes a bird, cleans a mess, picks up a feather. */
  press: [{ role: Role; id: number }, null];
  moveTo: [At, null];
  /** Speeds are pixels a second. */
  toss: [Partial<At> & { kind: string; vx?: number; vy?: number }, Outcome];
  /** `file` takes the pet file that was read last. */
  addFriend: [
    { look: string | undefined; name: string | undefined; file: boolean },
    Outcome & { id?: number },
  ];
  removeFriend: [{ id: number }, Outcome];
  goHome: [Nothing, null];
  goOut: [Nothing, Outcome];
  /** The pet comes out and waves; the glue shows the words. */
  intro: [Nothing, null];
  /** Plays the sound of speech; the glue shows the words. */
  talk: [Nothing, null];
  signal: [{ name: string }, null];

  /** Goes to stand by a box, or with none stays where it is. `cut` skips the way there. */
  goTo: [{ box?: Box; cut: boolean }, Outcome];
  /** That box has moved. */
  aim: [{ box: Box; cut: boolean }, null];
  /** `known` lists the sprites that there are, if this is none of them. */
  perform: [{ sprite: string }, Outcome & { known?: string[] }];
  /** How those are going; null when they are over. `post` is the pet's box at its place. `hold` keeps it a little longer. */
  errand: [{ hold: boolean }, { going: boolean; performing: boolean; post?: Box } | null];
  release: [Nothing, null];
  cues: [Nothing, Cue[]];
  /** The graph goes on from this node. */
  enter: [{ node: number }, null];

  /** `quiet` is for gifts that another tab changed: no record and no ceremony. */
  unlock: [{ gifts: readonly string[]; source: GiftSource; quiet?: boolean }, null];
  lock: [{ gifts: readonly string[]; quiet?: boolean }, null];
  /** `owned` includes what is lent; `kept` is what a save holds. A hat `needs` so many more gifts. */
  gifts: [
    Nothing,
    { owned: string[]; kept: string[]; album: string[]; hats: { id: Attributes['hat']; needs: number }[] },
  ];

  state: [Nothing, PetState];
  details: [Nothing, Details];
  tend: [{ action: string }, Outcome];
  use: [{ gift: string }, Outcome];
  /** An item, or one of the day's gifts. */
  buy: [{ item: string }, Outcome];
  sell: [{ item: string }, Outcome];
  adopt: [Nothing, Outcome];
  nursery: [{ action: 'plant' | 'pull' | 'name' | 'rest' | 'invite'; id?: number; name?: string }, Outcome];

  spawnBird: [{ stage?: string; spring?: boolean }, Outcome & { id?: number }];
  bird: [
    {
      action: 'grow' | 'setLeader' | 'feed' | 'wake' | 'poke' | 'dismiss';
      id: number;
      leader?: string | number | null;
      item?: string;
    },
    Outcome,
  ];
  fair: [
    {
      action: 'play' | 'quit' | 'invite' | 'give' | 'begin' | 'excite' | 'end';
      item?: string;
      good?: boolean;
    },
    Outcome,
  ];
  /** Steers the game toward a viewport x, or along a held direction (-1, 0, 1). */
  steer: [{ x: number } | { direction: number }, null];

  /** Runs forward at once, also while paused, with records but no sounds. */
  advance: [{ ticks: number }, null];
  /**
   * Catches up on part of an absence, in silence. The reply is how much is left to do, already cut to the
   * 30 minutes that count: send that again, from a new task, until it is 0.
   */
  away: [{ ticks: number }, { ticks: number }];

  /** `{version, world}`. The glue may add keys of its own beside these before it stores the text. */
  save: [Nothing, { version: number; world: unknown }];
  /** A refusal (`damaged-save`, `newer-save`) changes nothing. Settings, page and pet file stay. With `salvage`, a bad value keeps its default. */
  load: [{ text: string; salvage?: boolean }, { ok: true } | { ok: false; reason: string; message: string }];
  /** A new pet; settings, page and pet file stay. */
  reset: [{ seed: number }, null];

  /**
   * Runs the pet file that was read last. `start`: `page` puts the pet on the page at Start; `stay` leaves it where
   * it is, and goes on mid-graph if the file is the one that was saved. `builtIn` goes back to the built-in pet.
   */
  usePetFile: [{ start: 'page' | 'stay'; builtIn?: boolean }, null];
  /** If the save was made with another graph, the pet starts this one on the page, as on a first visit. */
  startNewGraph: [Nothing, null];
  /** Takes the home file that was checked last. Configure `lent` and `album` next. */
  useHomeFile: [{ none?: boolean }, null];
}

export interface WorldRecord {
  tick: number;
  type: string;
  [field: string]: unknown;
}

/** What happened since the last look. */
export interface Output {
  records: WorldRecord[];
  sounds: string[];
  /** The pet's text is its author's; anyone else's is the key of a label. `prop` is the pet, saying a label. */
  speech: { speaker: Role; id?: number; text: string; ticks: number }[];
  /** Something worth keeping changed: a gift, a purchase, a reward. */
  saveDue: boolean;
}

/** One frame of a pet file's own art, which the glue draws. */
export interface OwnArt {
  sprite: number;
  frame: number;
  flipped: boolean;
}

/** The pet or a companion, out on the page. */
export interface PageFigure {
  role: Role;
  id: number;
  /** Its picture's box on screen. */
  box: Box;
  /** Differs whenever the picture does. */
  key: number;
  /** Null for built-in art, which `World.figurePixels` gives. */
  own: OwnArt | null;
  /** True while it chases the pointer. */
  clickThrough: boolean;
  /** From 0 to 1. */
  opacity: number;
}

/** What the figures on the page will do if no command comes. Ticks count from when it was made. */
export interface Plan {
  /** When the picture may change, and whether there are records or words to pass on by then, or sounds. */
  moments: { tick: number; tells: boolean; sounds: boolean }[];
  /** For each figure: how it looks at first, and each change. `index` is for `World.plannedPixels`. */
  tracks: { tick: number; index: number; figure: PageFigure }[][];
}

/** One of the home file's sprites, in the view's art pixels. */
export interface HomeStamp {
  sprite: number;
  frame: number;
  box: Box;
  /** It is under the night sky. */
  dark: boolean;
  /** It lies under `pixels`. The others lie between those and `front`. */
  isScenery: boolean;
}

/** A pet at home in its own art. */
export interface GardenFigure {
  /** 0 for the first pet. */
  id: number;
  /** In the view's art pixels. */
  box: Box;
  own: OwnArt;
}

export interface Frame {
  /** Back to front. */
  homeArt: HomeStamp[];
  /** Ticks until something changes; Infinity if nothing will. */
  wake: number;
  /** The same for the garden, if it is shown, and for what is out on the page. */
  gardenWake: number;
  pageWake: number;
  /** Something moves every tick (a fall, the game): use animation frames. */
  smooth: boolean;
  /** The pet is out, or about to be: keep `page` fresh. */
  needsPage: boolean;
  /** The catching game is on. */
  playing: boolean;
  /** The part of the garden's view that changed, in its art pixels; null if none. */
  dirty: Box | null;
  /** The pixels of `dirty`, unless only `front` changed. They alias wasm memory, so put them on the canvas before any other call. */
  pixels: ImageData | null;
  /** With own art at home: what lies in front of it, in the same area. */
  front: ImageData | null;
  /** The pet's box in the view's art pixels (fractions with own art), or null while it is out. */
  petInView: Box | null;
  /** The magpie's box in the view, for its bubble. */
  magpieInView: Box | null;
  /** Back to front, between `pixels` and `front`. */
  ownArt: GardenFigure[];
  figures: PageFigure[];
}
