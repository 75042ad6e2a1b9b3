// Names for imported sprites. The pet finds `idle`, `walk` and the like by itself, so those are preferred.
import { keyword } from '../model/fields';
import { BUILT_IN_SPRITES } from '../model/vocabulary';

const SYNONYMS = new Map(
  Object.entries({
    stand: 'idle',
    standing: 'idle',
    walking: 'walk',
    running: 'run',
    sitting: 'sit',
    sleeping: 'sleep',
  }),
);

export const plainName = (text: string): string =>
  keyword(text)
    .replace(/[\s_.()-]+/g, '-')
    .replace(/^-|-$/g, '');

/** The built-in animation that a file's name mentions, as "Cat_Walking" does. */
export function animationIn(stem: string): string | undefined {
  const name = plainName(stem.replace(/(\p{Ll})(\p{Lu})/gu, '$1-$2'));
  const words = [name, ...name.split(/[-\d]/).reverse()].map((word) => SYNONYMS.get(word) ?? word);
  return words.find((word) => BUILT_IN_SPRITES.includes(word));
}

export const spriteName = (stem: string): string => animationIn(stem) ?? (plainName(stem) || 'idle');
