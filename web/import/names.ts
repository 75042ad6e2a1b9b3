// Names for imported sprites. The pet finds `idle`, `walk` and the like by itself, so those are preferred.
import { ANIMATIONS } from '../generated/catalogue';
import type { Animation } from './draft';
import { freeName, keyword } from './fields';

/** The sprites that matter most, each with the words that artists use for it. */
const WORDS = {
  idle: 'stand standing still rest breathe breathing neutral',
  walk: 'walking walkcycle move moving stroll',
  run: 'running runcycle dash sprint',
  sleep: 'sleeping asleep nap napping lie lying lay laying',
  held: 'drag dragged dragging grabbed pinched picked pickup carried',
  fall: 'falling',
  wall: 'climb climbing wallclimb',
};
const OTHER_WORDS = { sit: 'sitting', jump: 'jumping', land: 'landing', eat: 'eating', wave: 'waving' };

export const ROLES: readonly string[] = Object.keys(WORDS);

const ROLE_OF_WORD = new Map<string, string>([
  ...ANIMATIONS.map((name) => [name, name] as const),
  ...Object.entries({ ...WORDS, ...OTHER_WORDS }).flatMap(([role, words]) =>
    words.split(' ').map((word) => [word, role] as const),
  ),
]);

const LEFT = ['left', 'l', 'west'];
const RIGHT = ['right', 'r', 'east', 'side'];
/** Words that say nothing of which pet it is. */
const FILLERS = new Set([
  ...[...LEFT, ...RIGHT, 'up', 'down', 'front', 'back', 'fast', 'slow', 'loop'],
  ...['spr', 'sprite', 'sprites', 'sheet', 'spritesheet', 'strip', 'frame', 'frames', 'anim', 'animation'],
]);
/** Leaves room for a number within the checker's 120 bytes. */
const LONGEST_NAME = 36;

export const plainName = (text: string): string =>
  [...keyword(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1-$2')).replace(/[\s_.()#/\\-]+/g, '-')]
    .slice(0, LONGEST_NAME)
    .join('')
    .replace(/^-|-$/g, '');

const wordsOf = (text: string): string[] =>
  keyword(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    .replace(/(walk|run|idle|stand)(left|right)/, '$1 $2')
    .match(/\p{L}[\p{L}\p{M}]*|\d+/gu) ?? [];

/** "Happy_Walk" is a walk, so the chief roles go first. */
function roleWordAt(words: readonly string[]): number {
  const chief = words.findLastIndex((word) => ROLES.includes(ROLE_OF_WORD.get(word) ?? ''));
  return chief >= 0 ? chief : words.findLastIndex((word) => ROLE_OF_WORD.has(word));
}

/** The built-in animation that a name mentions, as "Cat_Walking" does. */
export function animationIn(text: string): string | undefined {
  const words = wordsOf(text);
  return ROLE_OF_WORD.get(words.join('-')) ?? ROLE_OF_WORD.get(words[roleWordAt(words)] ?? '');
}

/** Whose animation a name says it is: "gray-tiny" for "gray_tiny_walk". All of it, if it mentions none. */
export function subjectIn(text: string): string {
  const words = wordsOf(text);
  if (ROLE_OF_WORD.has(words.join('-'))) return '';
  const at = roleWordAt(words);
  const before = at < 0 ? words : words.slice(0, at);
  return before.filter((word) => !FILLERS.has(word)).join('-');
}

export const spriteName = (text: string): string => animationIn(text) ?? (plainName(text) || 'idle');

const facesLeft = (label: string): boolean => wordsOf(label).some((word) => LEFT.includes(word));

/** Each word counts against a name, numbers hardly, and most of all a word that only stands for the role, as "lay" does. */
function oddness({ label }: Animation): number {
  const [words, role = ''] = [wordsOf(label), animationIn(label)];
  const weightOf = (word: string) =>
    /^\d/.test(word) ? 0.1 : RIGHT.includes(word) ? 1 : LEFT.includes(word) ? 2 : 3;
  const farness = words.includes(role) ? 0 : words.join('-').includes(role) ? 0.5 : 4;
  return words.reduce((sum, word) => sum + weightOf(word), farness);
}

/** Gives each role to the plainest name that mentions it. The others keep their own names. */
export function withRoles(animations: readonly Animation[]): Animation[] {
  const holders = new Map<string, Animation>();
  for (const animation of animations.toSorted((a, b) => oddness(a) - oddness(b))) {
    const role = animationIn(animation.label);
    if (role && !holders.has(role)) holders.set(role, animation);
  }
  const sided = animations.filter(({ label }) =>
    wordsOf(label).some((word) => [...LEFT, ...RIGHT].includes(word)),
  );
  // An artist who names only the left draws everything that way.
  const allFaceLeft = sided.length > 0 && sided.every(({ label }) => facesLeft(label));
  const hasUnsidedTwin = sided.some((animation) => ![...holders.values()].includes(animation));
  const taken = [...holders.keys()];
  return animations.map((animation) => {
    const role = animationIn(animation.label) ?? '';
    const name =
      holders.get(role) === animation ? role : freeName(plainName(animation.label) || 'idle', taken);
    taken.push(name);
    return { ...animation, name, flip: facesLeft(animation.label) || (allFaceLeft && !hasUnsidedTwin) };
  });
}

/** What the author should know of a pet that has just these sprites. */
export function warningsOf(names: readonly string[]): string[] {
  return [
    ...(names.includes('idle') ? [] : ['No sprite is named “idle”, so the first one stands in for it.']),
    ...(names.includes('walk')
      ? []
      : ['No sprite is named “walk”, so the pet will waddle in its resting picture.']),
  ];
}
