// What the visitor may decide. A choice is saved, and wins over the site's attribute.
import { HAT_IDS, type HatId, LOOK_IDS, type LookId } from '../../generated/catalogue';
import { cleanName } from './names';
import { type Corner, CORNERS } from './site';

/** A piece of news that the visitor has yet to read: its picture, its two labels, and their values. */
export type Mark = [
  sprite: string,
  title: `${string}.${string}`,
  detail: `${string}.${string}`,
  values?: Record<string, string | number>,
];

export interface Choices {
  name: string;
  sound: boolean;
  paused: boolean;
  focusMode: boolean;
  /** Leaves only the button. */
  hidden: boolean;
  /** The pet and its friends take no outings. */
  stayIn: boolean;
  /** Full motion, although the system asks for less. */
  motion: boolean;
  /** Undefined leaves it to the site's `dock`. */
  folded: boolean | undefined;
  /** The dock shows the whole garden. */
  wide: boolean;
  corner: Corner;
  hat: HatId;
  /** These two give way to a site's `look`. */
  look: LookId;
  coat: string;
  /** The pet has said hello. */
  introduced: boolean;
  /** The names of the `data-pet-once` reactions that have had their turn. To choose some adds them. */
  fired?: string[];
  /** Each topic is a choice of its own, so that tabs add up their news. Null takes a mark away. */
  [topic: `news ${string}`]: Mark | null;
}

const SWITCHES = [
  'sound',
  'paused',
  'focusMode',
  'hidden',
  'stayIn',
  'motion',
  'folded',
  'wide',
  'introduced',
] as const;

const MOST_FIRED = 1000;
/** Characters in all of their names, so that a save can still be stored and imported. */
const ROOM_FOR_FIRED = 200_000;

function latestFired(names: unknown[]): string[] {
  const kept = [...new Set(names.map(String))].slice(-MOST_FIRED);
  let excess = kept.join('').length - ROOM_FOR_FIRED;
  while (excess > 0) excess -= kept.shift()!.length;
  return kept;
}

/** Keeps what is valid of choices that come from a save or a form. An empty name is no choice. */
export function cleanChoices(raw: unknown): Partial<Choices> {
  const given = Object(raw) as Record<string, unknown>;
  const choices: Partial<Choices> = {};
  const name = typeof given.name === 'string' && cleanName(given.name);
  if (name) choices.name = name;
  for (const key of SWITCHES) if (typeof given[key] === 'boolean') choices[key] = given[key];
  const corner = CORNERS.find((corner) => corner === given.corner);
  if (corner) choices.corner = corner;
  const hat = HAT_IDS.find((hat) => hat === given.hat);
  if (hat) choices.hat = hat;
  const look = LOOK_IDS.find((look) => look === given.look);
  if (look) {
    choices.look = look;
    choices.coat = typeof given.coat === 'string' && /^[a-z]{1,20}$/.test(given.coat) ? given.coat : '';
  }
  if (Array.isArray(given.fired)) choices.fired = latestFired(given.fired);
  if (WITH_HOME)
    for (const [key, mark] of Object.entries(given))
      if (
        key.startsWith('news ') &&
        Array.isArray(mark) &&
        [0, 1, 2].every((at) => typeof mark[at] === 'string')
      )
        choices[key as 'news '] = mark as Mark;
  return choices;
}

export function withChoices(choices: Partial<Choices>, changes: Partial<Choices>): Partial<Choices> {
  const fired = changes.fired ? [choices.fired ?? [], changes.fired].flat() : choices.fired;
  return cleanChoices({ ...choices, ...changes, fired });
}
