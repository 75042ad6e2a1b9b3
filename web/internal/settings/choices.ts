// What the visitor may decide. A choice is saved, and wins over the site's attribute.
import { HAT_IDS, type HatId } from '../../generated/catalogue';
import { type Corner, CORNERS } from './site';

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
  /** The pet has said hello. */
  introduced: boolean;
  /** The names of the `data-pet-once` reactions that have had their turn. */
  fired?: string[];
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

/** Characters; more would not fit the dock at any scale. */
export const NAME_LIMIT = 40;

/** Control characters, and halves of a character, which would make the save unreadable. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/gu;

export const cleanName = (text: string) =>
  [...text.replace(UNPRINTABLE, ' ').trim()].slice(0, NAME_LIMIT).join('');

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
  if (Array.isArray(given.fired)) choices.fired = given.fired.map(String).slice(-MOST_FIRED);
  return choices;
}
