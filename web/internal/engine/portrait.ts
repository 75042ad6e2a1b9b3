// The pet as it really looks: in its look and hat, or in its own art.
import type { HatId } from '../../generated/catalogue';
import { canvasOf, make } from '../base/dom';
import type { Engine } from './contract';

/** A new canvas with the first frame of an animation. Own art keeps its image's pixels, and may taint it. */
export function portraitOf(engine: Engine, name: string, hat: HatId = engine.choices.hat): HTMLCanvasElement {
  const art = engine.artOf(0);
  if (!art || name === 'memorial')
    return canvasOf(engine.core.sprite(name, engine.site.look, hat) ?? new ImageData(1, 1));
  const indexOf = (wanted: string) => art.sprites.findIndex((sprite) => sprite.name === wanted);
  const sprite = [indexOf(name), indexOf('idle')].find((index) => index >= 0) ?? 0;
  const { frames, flip } = art.sprites[sprite]!;
  const [, , width, height] = frames[0]!;
  const canvas = Object.assign(make('canvas', { 'aria-hidden': 'true' }), { width, height });
  art.draw(canvas.getContext('2d')!, { sprite, frame: 0, flipped: flip }, { x: 0, y: 0, width, height });
  return canvas;
}
