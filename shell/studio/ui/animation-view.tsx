// Plays an animation that an import has yet to make a sprite of.
import { useMemo } from 'react';
import type { Animation } from '../../../web/import';
import { DEFAULT_FPS } from '../../../web/generated/catalogue';
import { type Clip, TICKS_PER_SECOND } from '../check/clips';
import { drawable } from '../import/decode';
import { SpriteView } from './sprite-view';

function clipOf(
  { frames, milliseconds, width }: Pick<Animation, 'frames' | 'milliseconds' | 'width'>,
  flip: boolean,
): Clip {
  const top = Math.min(...frames.map(({ y }) => y));
  const height = Math.max(...frames.map(({ y, source }) => y + source.height)) - top;
  let end = 0;
  const shown = frames.map(({ image, source, x, y }, index) => {
    end += ((milliseconds?.[index] ?? 1000 / DEFAULT_FPS) * TICKS_PER_SECOND) / 1000;
    return { image: drawable(image), source, x, y: y - top, end };
  });
  return { width, height, flip, frames: shown };
}

export function AnimationView({ frames, milliseconds, width, flip = false }: Animation) {
  const load = useMemo(
    () => () => Promise.resolve(frames.length > 0 ? clipOf({ frames, milliseconds, width }, flip) : null),
    [frames, milliseconds, width, flip],
  );
  return <SpriteView load={load} size={48} />;
}
