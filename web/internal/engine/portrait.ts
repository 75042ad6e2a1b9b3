// The pet as it really looks: in its look and hat, or in its own art.
import type { HatId } from '../../generated/catalogue';
import { canvasOf } from '../base/dom';
import { Painter } from '../view/painter';
import type { Engine } from './contract';

/** A new canvas with the first frame of an animation. Own art keeps its image's pixels, and may taint it. */
export function portraitOf(engine: Engine, name: string, hat: HatId = engine.choices.hat): HTMLCanvasElement {
  if (name === 'memorial') return engine.icon(name);
  const painting = engine.world.portrait(name, engine.site.look, hat);
  const [layer] = painting.layers;
  if (!layer || layer.pixels) return canvasOf(layer?.pixels ?? new ImageData(1, 1));
  const width = engine.artOf(0)!.sprites[layer.own.sprite]!.frames[0]![2];
  return new Painter((owner) => engine.artOf(owner)).canvasOf(painting, width / layer.box.width);
}
