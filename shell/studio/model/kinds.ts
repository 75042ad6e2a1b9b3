// How the studio presents each type of node. Whether a node is right is the checker's business alone.
import { type Fields, textOf } from './fields';

export const GROUPS = { move: 'Move', act: 'Act', decide: 'Decide', flow: 'Begin and end' } as const;

export interface Kind {
  title: string;
  group: keyof typeof GROUPS;
  help: string;
  /** What a new one starts with. */
  fresh?: Fields;
  /** The key and the label of each way out. A Random's are its paths. */
  exits: Readonly<Record<string, string>>;
  /** For a node that plays a sprite: the usual one. */
  sprite?: string;
  /** The seconds that it lasts when it has no `duration`. */
  seconds?: readonly [min: number, max: number];
  /** Nothing needs to lead to it. */
  isEntry?: true;
}

const NEXT = { next: 'then' };

export const KINDS = {
  idle: {
    title: 'Idle',
    group: 'move',
    help: 'Stays where it is and plays a sprite: sits, sleeps, waves.',
    fresh: { sprite: 'idle' },
    exits: NEXT,
    sprite: 'idle',
    seconds: [2, 5],
  },
  walk: {
    title: 'Walk',
    group: 'move',
    help: 'Strolls sideways, and turns round at the edge of the window.',
    fresh: { sprite: 'walk' },
    exits: NEXT,
    sprite: 'walk',
    seconds: [3, 6],
  },
  chase: {
    title: 'Chase',
    group: 'move',
    help: 'Runs after the pointer until it gets there or the time is up.',
    exits: NEXT,
    sprite: 'run',
    seconds: [3, 6],
  },
  jump: {
    title: 'Jump',
    group: 'move',
    help: 'Leaps onto a heading, picture or card that is in reach.',
    exits: { next: 'then', else: 'if it cannot' },
    sprite: 'jump',
  },
  climb: {
    title: 'Climb',
    group: 'move',
    help: 'Climbs the side of the window, or of something on the page.',
    exits: { next: 'then', else: 'if it cannot' },
    sprite: 'wall',
    seconds: [20, 20],
  },
  home: {
    title: 'Go home',
    group: 'move',
    help: 'Walks back to its garden.',
    exits: { next: 'if no garden' },
  },
  say: {
    title: 'Say',
    group: 'act',
    help: 'Shows a speech bubble. Given several lines, it picks one.',
    fresh: { text: 'Hello!' },
    exits: NEXT,
    sprite: 'talk',
    seconds: [4, 4],
  },
  sound: {
    title: 'Sound',
    group: 'act',
    help: 'Plays a sound, if the visitor has turned sound on.',
    fresh: { sound: 'happy' },
    exits: NEXT,
  },
  unlock: {
    title: 'Unlock',
    group: 'act',
    help: 'Gives the visitor a gift for the garden.',
    fresh: { gift: 'telescope' },
    exits: NEXT,
  },
  emit: {
    title: 'Emit',
    group: 'act',
    help: 'Sends a pet-emit event to your site’s own script.',
    fresh: { name: 'hello' },
    exits: NEXT,
  },
  random: {
    title: 'Random',
    group: 'decide',
    help: 'Picks one of its paths by chance. A heavier path is picked more often.',
    fresh: { paths: [{}, {}] },
    exits: {},
  },
  if: {
    title: 'If',
    group: 'decide',
    help: 'Asks a question, and goes one way for yes and another for no.',
    fresh: { fact: 'pointer-near' },
    exits: { then: 'yes', else: 'no' },
  },
  start: {
    title: 'Start',
    group: 'flow',
    help: 'The pet begins here, and again whenever it is dropped or reaches an End.',
    exits: NEXT,
    isEntry: true,
  },
  on: {
    title: 'On',
    group: 'flow',
    help: 'When something happens, the pet stops what it is doing and goes on from here.',
    fresh: { event: 'click' },
    exits: NEXT,
    isEntry: true,
  },
  end: { title: 'End', group: 'flow', help: 'Goes back to Start.', exits: {} },
} as const satisfies Record<string, Kind>;

export type NodeType = keyof typeof KINDS;
export const NODE_TYPES = Object.keys(KINDS) as NodeType[];

const UNKNOWN: Kind = { title: 'Unknown', group: 'flow', help: 'Choose a type for this node.', exits: NEXT };

export const isNodeType = (type: unknown): type is NodeType => Object.hasOwn(KINDS, textOf(type));

export const kindOf = ({ type }: Fields): Kind => (isNodeType(type) ? KINDS[type] : UNKNOWN);

/** The sprite that a node plays; empty if its type plays none. */
export const spriteOf = (fields: Fields): string => {
  const usual = kindOf(fields).sprite;
  return usual ? textOf(fields.sprite) || usual : '';
};

export const FEWEST_PATHS = 2;
export const MOST_PATHS = 8;

export const PERCENT_FACTS: Readonly<Record<string, string>> = {
  scroll: 'Page scrolled',
  hunger: 'Hunger',
  fatigue: 'Tiredness',
  poop: 'Need of the toilet',
  health: 'Health',
  hygiene: 'Cleanliness',
};

export const FACTS: Readonly<Record<string, string>> = {
  'pointer-near': 'Pointer is near',
  'visitor-idle': 'Visitor is away',
  'visitor-long-idle': 'Visitor is long away',
  night: 'It is night',
  gift: 'Has a gift',
  path: 'Is on a page',
  ...PERCENT_FACTS,
};

export const EVENTS: Readonly<Record<string, string>> = {
  click: 'It is clicked',
  stroke: 'It is stroked',
  idle: 'The visitor goes away',
  back: 'The visitor is back',
  gift: 'A gift arrives',
  signal: 'Your site sends a signal',
};

/** One of the labels above, or the word itself if it has none. */
export const labelIn = (labels: Readonly<Record<string, string>>, word: unknown): string =>
  (Object.hasOwn(labels, textOf(word)) && labels[textOf(word)]) || textOf(word);
