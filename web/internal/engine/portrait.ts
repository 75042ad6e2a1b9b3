// The pet as it really looks: in its look and hat, or in its own art.
import type { HatId } from '../../generated/catalogue';
import type { Choices } from '../settings/choices';
import type { Core } from '../core/core';
import { canvasOf, make } from '../base/dom';
import type { EngineHost } from './host';
import type { PetFiles } from './pet-files';

export interface Sitter {
  readonly core: Core;
  readonly owner: EngineHost;
  readonly files: PetFiles;
  readonly choices: Choices;
}

/** A new canvas with the first frame of an animation. Own art keeps its image's pixels, and may taint it. */
export function portraitOf(pet: Sitter, name: string, hat: HatId = pet.choices.hat): HTMLCanvasElement {
  const art = pet.files.current?.art;
  if (!art || name === 'memorial')
    return canvasOf(pet.core.sprite(name, pet.owner.site.look, hat) ?? new ImageData(1, 1));
  const indexOf = (wanted: string) => art.sprites.findIndex((sprite) => sprite.name === wanted);
  const sprite = [indexOf(name), indexOf('idle')].find((index) => index >= 0) ?? 0;
  const { frames, flip } = art.sprites[sprite]!;
  const [, , width, height] = frames[0]!;
  const canvas = Object.assign(make('canvas', { 'aria-hidden': 'true' }), { width, height });
  art.draw(canvas.getContext('2d')!, { sprite, frame: 0, flipped: flip }, { x: 0, y: 0, width, height });
  return canvas;
}
