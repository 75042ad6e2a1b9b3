// Finds the runs of instructions that are worth a phrase of their own. web/internal/core/streams.ts has the format.
import { GAP } from '../../web/internal/core/streams';

/** A phrase as it is used, with the bytes that fill each of its gaps. Both are strings of one byte to a character. */
export interface Use {
  phrase: string;
  fillings: string[];
}

const MOST_PHRASES = 255;
const LONGEST_PHRASE = 24;
/** Rarer than this, a phrase does not pay for its place in the dictionary. */
const FEWEST_USES = 20;
/** gzip finds many runs by itself, so a filled gap is worth more than its entropy says. */
const FILLING_WEIGHT = 2;

const isGap = (letter: string) => letter.charCodeAt(0) >= GAP;
export const gapsOf = (phrase: string) => [...phrase].filter(isGap);

/** The bits that telling `part` things from the rest of `whole` costs. */
function bitsToTell(part: number, whole: number): number {
  const weight = (count: number) => (count > 0 ? count * Math.log2(count) : 0);
  return weight(whole) - weight(part) - weight(whole - part);
}

class Tally {
  total = 0;
  readonly counts = new Map<string, number>();

  add(key: string, count = 1): void {
    this.total += count;
    this.counts.set(key, this.of(key) + count);
  }

  of(key: string): number {
    return this.counts.get(key) ?? 0;
  }
}

/** How often a phrase is used, what follows it, and what fills each gap. */
interface Habits {
  followers: Tally;
  fillings: Tally[];
}

function habitsIn(functions: Use[][]): Map<string, Habits> {
  const all = new Map<string, Habits>();
  for (const uses of functions) {
    uses.forEach(({ phrase, fillings }, at) => {
      let habits = all.get(phrase);
      if (!habits)
        all.set(phrase, (habits = { followers: new Tally(), fillings: fillings.map(() => new Tally()) }));
      habits.followers.add(uses[at + 1]?.phrase ?? '');
      fillings.forEach((filling, gap) => habits.fillings[gap]!.add(filling));
    });
  }
  return all;
}

function join(uses: Use[], first: string, second: string): void {
  const both = first + second;
  for (let at = 0; at < uses.length; at++) {
    const [use, next] = [uses[at]!, uses[at + 1]];
    if (use.phrase === first && next?.phrase === second)
      uses.splice(at, 2, { phrase: both, fillings: [...use.fillings, ...next.fillings] });
  }
}

function fill(uses: Use[], phrase: string, gap: number, filling: string): void {
  let passed = 0;
  const filled = [...phrase].map((letter) => (isGap(letter) && passed++ === gap ? filling : letter)).join('');
  for (const use of uses) {
    if (use.phrase !== phrase || use.fillings[gap] !== filling) continue;
    use.phrase = filled;
    use.fillings.splice(gap, 1);
  }
}

/** The one new phrase that saves most: two that are joined, or one with a gap filled. */
function bestChange(all: Map<string, Habits>): ((uses: Use[]) => void) | undefined {
  const phrases = new Tally();
  const streams = new Map<string, Tally>();
  for (const [phrase, { followers, fillings }] of all) {
    phrases.add(phrase, followers.total);
    gapsOf(phrase).forEach((stream, gap) => {
      if (!streams.has(stream)) streams.set(stream, new Tally());
      for (const [filling, count] of fillings[gap]!.counts) streams.get(stream)!.add(filling, count);
    });
  }

  let best: ((uses: Use[]) => void) | undefined;
  let mostSaved = 0;
  /** It takes `count` of `key` out of the stream that `from` tallies, and tells them from the other uses of `phrase`. */
  function weigh(
    phrase: string,
    key: string,
    count: number,
    from: Tally,
    weight: number,
    change: typeof best,
  ): void {
    if (count < FEWEST_USES || phrase.length + key.length > LONGEST_PHRASE) return;
    const saved =
      weight *
      (bitsToTell(count, from.total) -
        bitsToTell(count, from.of(key)) -
        bitsToTell(count, phrases.of(phrase)));
    if (saved > mostSaved) [mostSaved, best] = [saved, change];
  }
  for (const [phrase, { followers, fillings }] of all) {
    for (const [next, count] of followers.counts)
      if (next && next !== phrase) weigh(phrase, next, count, phrases, 1, (uses) => join(uses, phrase, next));
    gapsOf(phrase).forEach((stream, gap) => {
      for (const [filling, count] of fillings[gap]!.counts) {
        if (count < FEWEST_USES || gapsOf(filling).length > 0) continue;
        const change = (uses: Use[]) => fill(uses, phrase, gap, filling);
        weigh(phrase, filling, count, streams.get(stream)!, FILLING_WEIGHT, change);
      }
    });
  }
  return best;
}

/** Rewrites the functions with longer phrases, until the dictionary is full or nothing more is saved. */
export function learnPhrases(functions: Use[][]): void {
  for (;;) {
    const habits = habitsIn(functions);
    const change = habits.size < MOST_PHRASES && bestChange(habits);
    if (!change) return;
    functions.forEach(change);
  }
}
