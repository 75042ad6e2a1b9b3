// The checker does not judge pixels. This finds a pet that would be invisible, or a block with its background on.
import { inkIn, type Pixels, wholeOf } from '../../../web/import/images/pixels';
import { fieldsOf } from '../model/fields';
import { type Pet, spritesOf } from '../model/pet';
import { POSES } from '../model/vocabulary';
import { framesOf, type LoadClip, ownClip } from './clips';

export type Flaw = 'empty' | 'rectangle';

/** The share of its box that a shape fills, from which it is taken for the box itself. */
const FULL = 0.98;
const FAINTEST = 32;

export function flawOf(frames: readonly Pixels[]): Flaw | undefined {
  const shares = [...new Set(frames)].flatMap((image) => {
    let seen = 0;
    for (let at = 3; at < image.data.length; at += 4) if ((image.data[at] ?? 0) >= FAINTEST) seen++;
    const ink = seen > 0 && inkIn(image, wholeOf(image));
    return ink ? seen / (ink.width * ink.height) : [];
  });
  if (shares.length === 0) return 'empty';
  return shares.every((share) => share >= FULL) ? 'rectangle' : undefined;
}

const MESSAGES: Record<Flaw, string> = {
  empty: 'There is nothing to see in it yet.',
  rectangle:
    'It is a plain rectangle. If that is its background, erase it, or add the picture again and cut it out.',
};

const flaws = new WeakMap<LoadClip, Flaw | undefined>();

/** The first sprite may stand in for `idle`. The others of an imported pet may be empty on purpose. */
const judged = (pet: Pet) =>
  Object.entries(spritesOf(pet))
    .filter(([name], index) => POSES.includes(name) || (index === 0 && !('idle' in spritesOf(pet))))
    .map(([name, sprite]) => ({ name, load: ownClip(fieldsOf(sprite), pet.file) }));

export async function lookAtShapes(pet: Pet): Promise<void> {
  for (const { load } of judged(pet)) {
    const clip = !flaws.has(load) && (await load());
    if (clip) flaws.set(load, flawOf(framesOf(clip)));
  }
}

/** Warnings, of what `lookAtShapes` has seen. */
export const shapeFindings = (pet: Pet) =>
  judged(pet).flatMap(({ name, load }) => {
    const flaw = flaws.get(load);
    return flaw ? { isError: false, code: 'bad-shape', message: MESSAGES[flaw], sprite: name } : [];
  });
