// What goes to the C++ world and comes back, in the catalogue's commands and in frames. src/protocol is the other side.
// Places are viewport CSS pixels; times are ticks, 60 to a second.
import type { RoleId } from '../../generated/catalogue';
import type { Attributes } from '../../public/options';
import type { Leader } from '../../public/state';

export type { PetState } from '../../public/state';
export type { Attributes };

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
  /** Pets keep off the page's text and pictures. */
  polite: boolean;
  stayIn: boolean;
  earn: boolean;
  pace: string;
  care: string;
  time: string;
  season: string;
  look: string;
  /** A place among the look's coats. */
  coat: number;
  hat: string;
  mortal: boolean;
  /** The pet greets the visitor, and answers a click, in words. */
  chatty: boolean;
  /** The site or the visitor has hidden it all. */
  hidden: boolean;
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
  /** What a pet may cover: links and controls; text and pictures; and our own dock, panel and toast. */
  avoid: readonly Box[];
  content: readonly Box[];
  ours: readonly Box[];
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

export type CareAction = 'medicine' | 'clean' | 'toilet' | 'feed' | 'bathe';

export interface Offer {
  /** In tickets. */
  price: number;
  /** The deal would go through. */
  possible: boolean;
  /** An item's. A gift is always bought. */
  deal?: 'buy' | 'sell';
}

/** What the panel shows beyond `state`. */
export interface Details {
  /** The care that is under way, and why. `asked` means by the visitor. */
  task: {
    action: CareAction;
    reason: 'critical' | 'starving' | 'mess' | 'bladder' | 'asked' | 'hungry' | 'sick' | 'dirty';
    /** The pet cannot see to it just now. */
    waits: boolean;
  } | null;
  /** `level` runs from 0, where the need does harm, to 100. */
  needs: Record<'hunger' | 'fatigue' | 'poop', { level: number; band: 'low' | 'high' | 'urgent' }>;
  /** What is worth doing now, the most pressing first. */
  todo: (CareAction | 'birds' | 'pull' | 'plant' | 'buy' | 'play')[];
  healthBand: 'healthy' | 'okay' | 'sick' | 'critical';
  hygieneBand: 'clean' | 'okay' | 'dirty' | 'filthy';
  messes: number;
  fainted: boolean;
  dead: boolean;
  need: string;
  /** By item. One is `useful` if having another would be. */
  offers: Record<string, Offer & { useful: boolean }>;
  /** Food would be wasted on the pet. */
  full: boolean;
  /** The gifts that the market has today. */
  giftOffers: Record<string, Offer>;
  /** The rare sights that have been seen. */
  sights: string[];
  birdFoods: string[];
  /** By a bird's id: its belly in percent, whether it would take food, and whom it may follow. */
  birdCards: Record<number, { fullness: number; peckish: boolean; leaders: Leader[] }>;
  /** Of watching, until the next surprise. Absent if none will come. */
  secondsToGift?: number;
  /** In percent. Absent if there is no egg. */
  eggGrowth?: number;
  diaryPages: number;
  /** The notes of one page. Days count from 1970. */
  diary: { day: number; kind: string; about: string; count: number }[];
  /** A favourite is null until it is found out. A trick `needs` so much more bond. */
  history: {
    born: number;
    food: string | null;
    gift: string | null;
    tricks: { id: string; needs: number }[];
  };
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

export interface At {
  x: number;
  y: number;
}

export type Sample = At & { time: number };

export interface Actor {
  role: Role;
  id: number;
}

export interface WorldRecord {
  tick: number;
  type: string;
  [field: string]: unknown;
}

/** Something lasting, as the command that does it. */
export interface Change {
  name: string;
  args: object;
}

/** What happened since the last look. */
/** How a `goTo` or a `perform` is going. */
export interface GuidingProgress {
  going: boolean;
  performing: boolean;
  /** It does not leave while this is set. */
  held: boolean;
  /** The pet's box at its place. */
  post?: Box;
}

export interface Output {
  /** The command `guiding` has a new answer. */
  guidingChanged: boolean;
  records: WorldRecord[];
  sounds: string[];
  /** The pet's text is its author's; anyone else's is the key of a label. `prop` is the pet, saying a label. */
  speech: { speaker: Role; id?: number; text: string; ticks: number }[];
  /** Something worth keeping changed: a gift, a purchase, a reward. */
  saveDue: boolean;
}

/** One frame of a pet file's own art, which the glue draws. */
export interface OwnArt {
  /** 0 for the first pet, a friend's id, or `HOME_FILE_ART`. */
  owner: number;
  sprite: number;
  frame: number;
  flipped: boolean;
  /** It is under the night sky. */
  dark: boolean;
  /** Degrees clockwise about its centre, before it is flipped. A quarter turn still fills its box. */
  angle?: number;
  /** The piece of the frame to draw, if not all. */
  part?: Box | null;
}

/** What to draw to show a figure, the garden, or the part of it that has changed. Boxes are in art pixels. */
export interface Painting {
  /** What it replaces. Layers may reach beyond that. */
  box: Box;
  /** Back to front. Each is built-in art, or if `pixels` is null, a frame of own art. */
  layers: { box: Box; pixels: ImageData | null; own: OwnArt }[];
}

/** The pet or a companion, out on the page. */
export interface PageFigure {
  role: Role;
  id: number;
  /** Its picture's box on screen. */
  box: Box;
  /** Differs whenever the picture does. */
  key: number;
  /** True while it chases the pointer. */
  clickThrough: boolean;
  /** From 0 to 1. */
  opacity: number;
}

/** What will be seen if no command comes. Ticks count from when it was made. */
export interface Plan {
  /** When the picture may change, and whether there are records or words to pass on by then, or sounds. */
  moments: { tick: number; tells: boolean; sounds: boolean }[];
  /** For each figure: how it looks at first, and each change. `index` is for `World.paintPlannedFigure`. */
  tracks: { tick: number; index: number; figure: PageFigure }[][];
  /** The same for the garden, if that was asked for. */
  garden: { tick: number; key: number }[];
}

export interface Frame {
  /** Differs whenever the garden's picture does; null if that is not shown. */
  garden: number | null;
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
  /** The pet's box in the view's art pixels (fractions with own art), or null while it is out. */
  petInView: Box | null;
  /** The magpie's box in the view, for its bubble. */
  magpieInView: Box | null;
  figures: PageFigure[];
}
