// Reads the settings from their texts, which are the element's attributes: their values, defaults and warnings.
import { GIFT_IDS, GIFT_ROWS, HAT_IDS, LOOK_IDS, SEASON_SETTING_IDS } from '../../generated/catalogue';
import { warn, warnOfNoGarden } from '../base/advice';
import { demand, printed } from '../base/arguments';
import { spelled, splitList } from '../base/keywords';
import { onekoAttributes } from './presets';
import { CORNERS, type Site } from './site';

const GIFT_SETS = new Map<string, readonly string[]>([
  ['starter', GIFT_IDS.filter((id) => GIFT_ROWS[id].starter)],
  ['all', [...GIFT_IDS, 'all']],
  ['none', []],
]);

type Reader<Value> = (text: string | null, name: string) => Value;

export const isOn = (text: string | null) => text !== null && !spelled(text, ['false', 'off']);
export const attributeName = (key: string) => key.replace('M', '-m');

function fallBack<Value>(text: string, name: string, good: string, fallback: Value): Value {
  warn(`${name}="${text}" is ignored. It may be ${good}.`);
  return fallback;
}

const keyword =
  <Word extends string>(...words: [Word, ...Word[]]): Reader<Word> =>
  (text, name) =>
    text?.trim() ? (spelled(text, words) ?? fallBack(text, name, words.join(', '), words[0])) : words[0];

const wholeNumber =
  <Fallback>(min: number, max: number, fallback: Fallback): Reader<number | Fallback> =>
  (text, name) => {
    if (!text?.trim()) return fallback;
    const value = Number(text);
    const good = Number.isInteger(value) && value >= min && value <= max;
    return good ? value : fallBack(text, name, `a whole number from ${min} to ${max}`, fallback);
  };

const giftList =
  (fallback: string): Reader<string[]> =>
  (text) =>
    splitList(text ?? fallback).flatMap((item) => GIFT_SETS.get(item.toLowerCase()) ?? item);

const trimmed = (text: string | null) => text?.trim() ?? '';

const selector: Reader<string> = (given, name) => {
  const text = trimmed(given);
  if (!text || spelled(text, ['auto', 'automatic'])) return '';
  try {
    document.documentElement.matches(text);
    return spelled(text, ['none']) ?? text;
  } catch {
    return fallBack(text, name, 'a CSS selector, or none', '');
  }
};

const READERS: { [Key in keyof Site]: Reader<Site[Key]> } = {
  garden: keyword('dock', 'inline', 'none'),
  corner: keyword(...CORNERS),
  dock: keyword('auto', 'open', 'folded'),
  controls: keyword('on', 'off'),
  toys: keyword('on', 'off'),
  friends: trimmed,
  intro: keyword('on', 'off'),
  look: (text, name) =>
    text?.trim() ? (spelled(text, LOOK_IDS) ?? fallBack(text, name, LOOK_IDS.join(', '), '' as const)) : '',
  coat: trimmed,
  hat: keyword(...HAT_IDS),
  graph: trimmed,
  skin: trimmed,
  preset: keyword('none', 'oneko'),
  labels: trimmed,
  home: trimmed,
  tabs: trimmed,
  gifts: giftList('starter'),
  album: giftList('all'),
  earn: keyword('on', 'off'),
  pace: keyword('lively', 'classic'),
  outings: keyword('on', 'off'),
  roam: keyword('polite', 'anywhere'),
  care: keyword('auto', 'manual', 'off'),
  scale: wholeNumber(1, 8, 2),
  time: keyword('auto', 'day', 'night'),
  season: keyword(...SEASON_SETTING_IDS),
  surfaces: selector,
  name: trimmed,
  storage: (text) => spelled(trimmed(text), ['none']) ?? trimmed(text),
  seed: wholeNumber(0, 2 ** 32 - 1, null),
  mortal: isOn,
  sound: isOn,
  paused: isOn,
  focusMode: isOn,
  hidden: isOn,
};

export const ATTRIBUTES = Object.keys(READERS) as (keyof Site)[];

/** What the page-only script has no use for. */
const NEED_HOME = 'garden dock earn pace outings care mortal season home'.split(' ');

export function readAttribute<Key extends keyof Site>(site: Site, key: Key, text: string | null): void {
  site[key] = READERS[key](text, attributeName(key));
  if (WITH_HOME) return;
  if (text !== null && NEED_HOME.includes(key) && site[key] !== 'none' && site[key] !== 'off')
    warnOfNoGarden(`${attributeName(key)}="${text}"`);
  site.garden = 'none';
}

/** Sets or unsets those that the preset gives and the element does not. */
export function readPreset(site: Site, element: Element): void {
  for (const [key, text] of Object.entries(onekoAttributes(!!site.skin))) {
    if (!element.hasAttribute(attributeName(key)))
      readAttribute(site, key as keyof Site, site.preset === 'oneko' ? text : null);
  }
}

export function defaultSite(): Site {
  const site = {} as Site;
  for (const key of ATTRIBUTES) readAttribute(site, key, null);
  return site;
}

/** The attribute's text for a value that was given to its property; null removes the attribute. */
export function attributeText(key: keyof Site, value: unknown): string | null {
  if (value == null) return null;
  if (READERS[key] === isOn && typeof value !== 'string') return value ? '' : null;
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  // A pet file given as an object goes in as its JSON.
  const isPlain = Object.getPrototypeOf(value) === Object.prototype;
  const text = printed(() =>
    isPlain ? JSON.stringify(value) : Array.isArray(value) ? value.join(' ') : `${value as string}`,
  );
  demand(text !== undefined, `${key} cannot be written as text.`);
  return text;
}
