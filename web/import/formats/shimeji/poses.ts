// The animations of a Shimeji's actions.
import type { Pair } from '../../draft';
import { Unsupported } from '../../expression';
import { within } from '../../graph';
import { childrenOf, type Tag } from '../../xml';

export const TICK_MS = 40;
export const TICKS_A_SECOND = 1000 / TICK_MS;

export interface Pose {
  image: string;
  /** What stands on the floor, or holds the wall or the ceiling. Without one, the bottom of the image's middle. */
  anchor?: Pair;
  milliseconds: number;
}

export interface Clip {
  poses: Pose[];
  /** Pixels a second, forward and down, for each pose. */
  velocities: Pair[];
}

const MOST_POSES = 1024;
const FURTHEST_ANCHOR = 4096;
const LONGEST_TICKS = 90_000;

function pairOf(text: string | undefined): Pair | undefined {
  if (text === undefined) return undefined;
  const [x = NaN, y = NaN] = text.split(',').map(Number);
  if (Number.isFinite(x) && Number.isFinite(y)) return [x, y];
  throw new Unsupported(`“${text.slice(0, 60)}” is not a pair of numbers`);
}

export function clipOf(animation: Tag | undefined, hasImage: (image: string) => boolean): Clip {
  const tags = childrenOf(animation, 'Pose').filter(
    ({ attributes }) => Number(attributes.get('Duration')) > 0,
  );
  if (tags.length === 0 || tags.length > MOST_POSES)
    throw new Unsupported('an action has no poses, or over 1,024');
  const poses = tags.map(({ attributes }): Pose => {
    const image = attributes.get('Image')?.replace(/^[./\\]+/, '') ?? '';
    if (!hasImage(image)) throw new Unsupported(`${image || 'the image of a pose'} is missing`);
    const anchor = pairOf(attributes.get('ImageAnchor'))?.map((value) =>
      within(Math.round(value), -FURTHEST_ANCHOR, FURTHEST_ANCHOR),
    );
    return {
      image,
      anchor: anchor as Pair,
      milliseconds: TICK_MS * within(Number(attributes.get('Duration')), 1, LONGEST_TICKS),
    };
  });
  const velocities = tags.map(({ attributes }): Pair => {
    const [x, y] = pairOf(attributes.get('Velocity')) ?? [0, 0];
    // The art faces left, so a step to the left is a step forward.
    return [-x * TICKS_A_SECOND, y * TICKS_A_SECOND];
  });
  return { poses, velocities };
}
