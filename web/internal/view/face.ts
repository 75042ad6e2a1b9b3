// The pet's likeness on the small button.
import { make, whenWiped } from '../base/dom';
import type { Engine } from '../engine/contract';
import { portraitOf } from '../engine/portrait';
import type { PetArt } from '../pet-file/art';

/** CSS pixels a side. */
const ROOM = 32;

export function faceOf(engine: Engine, art: PetArt | null): HTMLCanvasElement {
  const idle = Math.max(art?.sprites.findIndex(({ name }) => name === 'idle') ?? 0, 0);
  const frame = art?.sprites[idle]?.frames[0];
  if (art && frame) {
    const side = Math.round(ROOM * devicePixelRatio);
    const zoom = side / Math.max(frame[2], frame[3]);
    const [width, height] = [frame[2] * zoom, frame[3] * zoom];
    const canvas = Object.assign(make('canvas', { 'aria-hidden': 'true' }), { width: side, height: side });
    const box = { x: (side - width) / 2, y: (side - height) / 2, width, height };
    const paint = () => art.draw(canvas.getContext('2d')!, { sprite: idle, frame: 0, flipped: false }, box);
    paint();
    whenWiped(canvas, paint);
    return canvas;
  }
  // A tall hat stands out above the button.
  const canvas = portraitOf(engine, 'idle');
  canvas.style.cssText = `width:${canvas.width * 2}px;align-self:end;margin-bottom:4px`;
  return canvas;
}
