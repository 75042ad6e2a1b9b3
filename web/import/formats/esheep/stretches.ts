// One eSheep animation as the sprites and motions of one or two `move` nodes.
import type { Pair } from '../../draft';
import type { Fields } from '../../fields';
import { rounded, velocityFields, within } from '../../graph';
import type { Act, Ends } from './source';

export interface Step {
  tile: number;
  milliseconds: number;
  /** Pixels by which it is drawn lower. */
  offset: number;
}

export interface Stretch {
  steps: Step[];
  /** Of its node. */
  fields: Fields;
}

/** Longer animations change their speed smoothly, and not step by step. */
const MOST_LISTED = 64;
const MOST_REPEATS = 100_000;
const SHORTEST_MS = 17;
const LONGEST_MS = 3_600_000;
const FURTHEST_OFFSET = 1024;

export const repeatsOf = (act: Act, draw: number): number =>
  act.repeatFrom < act.frames.length ? within(act.repeat(draw), 0, MOST_REPEATS) : 0;

export const stepsIn = (act: Act, repeats: number): number =>
  act.frames.length + (act.frames.length - act.repeatFrom) * repeats;

/** Every value runs evenly from its start to its end, over all the steps with their repeats. */
export function stretchesOf(act: Act, draw: number, facesLeft = true): Stretch[] {
  const { frames, repeatFrom, start, end } = act;
  const repeats = [repeatsOf(act, 0), repeatsOf(act, 1)];
  const total = stepsIn(act, repeatsOf(act, 0.5));
  const valueAt = (key: keyof Ends, share: number) =>
    start[key](draw) + (end[key](draw) - start[key](draw)) * share;
  const intervalAt = (step: number) =>
    within(Math.round(valueAt('interval', step / total)), SHORTEST_MS, LONGEST_MS);
  const velocityAt = (step: number, interval = intervalAt(step)): Pair => {
    const share = step / Math.max(1, total - 1);
    const forward = facesLeft ? -1000 : 1000;
    return [(forward * valueAt('x', share)) / interval, (1000 * valueAt('y', share)) / interval];
  };
  const stepAt = (tile: number, step: number): Step => ({
    tile,
    milliseconds: intervalAt(step),
    offset: within(Math.trunc(valueAt('offsety', step / total)), -FURTHEST_OFFSET, FURTHEST_OFFSET) + 0,
  });
  const fading = (from: number, to: number) => {
    const opacity = [from, to].map((step) => rounded(within(valueAt('opacity', step / total), 0, 1)));
    return opacity.some((value) => value < 1) ? { opacity } : {};
  };
  const once = (tiles: number[]): Stretch => ({
    steps: tiles.map(stepAt),
    fields: {
      duration: { mode: 'loops' },
      ...velocityFields(tiles.map((_, step) => velocityAt(step))),
      ...fading(0, tiles.length),
    },
  });

  const looped = frames.slice(repeatFrom);
  const changes = (['x', 'y', 'interval', 'offsety'] as const).some(
    (key) => start[key](draw) !== end[key](draw),
  );
  const [fewest, most] = [Math.min(...repeats), Math.max(...repeats)];
  if (most === 0 || (changes && fewest === most && total <= MOST_LISTED)) {
    return [once([...frames, ...Array.from({ length: most }, () => looped).flat()])];
  }
  // At the mean interval, it covers the same distance in the same time.
  const middle = (repeatFrom + total - 1) / 2;
  const [first, last] = [
    velocityAt(repeatFrom, intervalAt(middle)),
    velocityAt(total - 1, intervalAt(middle)),
  ];
  const loop = {
    steps: looped.map((tile) => stepAt(tile, middle)),
    fields: {
      duration: { mode: 'loops', min: fewest + 1, max: most + 1 },
      ...velocityFields([first]),
      ...(first.join() !== last.join() && velocityFields([last], 'endVelocity')),
      ...fading(repeatFrom, total),
    },
  };
  return repeatFrom > 0 ? [once(frames.slice(0, repeatFrom)), loop] : [loop];
}
