// The pet as it really looks: in its look and hat, or in its own art.
import type { HatId } from '../../generated/catalogue';
import { canvasOf } from '../base/dom';
import { coatIndex } from '../settings/coats';
import { Painter } from '../view/painter';
import type { Engine } from './contract';

/** Pixels to an art pixel. */
const FINEST = 8;

/** A new canvas with the first frame of an animation. Own art keeps its detail, and may taint it. */
export function portraitOf(engine: Engine, name: string, hat: HatId = engine.choices.hat): HTMLCanvasElement {
  if (name === 'memorial') return engine.icon(name);
  const { look, coat } = engine.choices;
  const painting = engine.world.portrait(name, look, hat, coatIndex(look, coat));
  const own = painting.layers.find(({ pixels }) => !pixels)?.own;
  if (!own) return canvasOf(painting.layers[0]?.pixels ?? new ImageData(1, 1));
  const [times, per] = engine.artOf(0)!.sprites[own.sprite]!.scale;
  return new Painter((owner) => engine.artOf(owner)).canvasOf(
    painting,
    Math.min(Math.max(per / times, 1), FINEST),
  );
}
