// The pet's likeness on the small button.
import { canvasOf, make, whenWiped } from '../base/dom';
import type { PetArt } from '../pet-file/art';

/** CSS pixels a side. */
const ROOM = 32;

export function faceOf(sprite: (name: string) => ImageData | null, art: PetArt | null): HTMLCanvasElement {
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
  // The leaf is a sprite of its own, since it shows the pet's mood.
  const canvas = canvasOf(new ImageData(ROOM / 2, ROOM / 2 + 2));
  const context = canvas.getContext('2d')!;
  const [leaf, body] = [sprite('leaf-content'), sprite('idle')];
  const draw = (pixels: ImageData | null, y: number) =>
    pixels && context.drawImage(canvasOf(pixels), (canvas.width - pixels.width) >> 1, y);
  const top = canvas.height - (body?.height ?? 0);
  draw(body, top);
  draw(leaf, top - (leaf?.height ?? 0) + 1);
  return canvasOf(context.getImageData(0, 0, canvas.width, canvas.height));
}
