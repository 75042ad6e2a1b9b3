// A small canvas that is moved and scaled by a transform. It only ever grows, so a new frame needs no layout.
import type { Box, OwnArt } from '../core/protocol';
import { make } from '../dom';
import type { PetArt } from '../pet-file/art';

/** Pixels a side. Art that is scaled beyond this is cut off. */
const LARGEST = 2048;

/** Device pixels to an art pixel: the whole number nearest to this many CSS pixels, so that all are alike. */
export const zoomFor = (scale: number) => Math.max(1, Math.round(scale * devicePixelRatio));

export class Picture {
  readonly #canvas = make('canvas', { width: '1', height: '1' });
  readonly #context = this.#canvas.getContext('2d')!;
  /** In the canvas's pixels. It is apart from what moves, since WebKit blurs a layer that it scales. */
  readonly scaled = make('div', {}, this.#canvas);
  readonly element = make('div', { class: 'picture' }, this.scaled);
  #transform = '';
  #scale = 1;

  put(pixels: ImageData): void {
    this.#clear(pixels);
    this.#context.putImageData(pixels, 0, 0);
  }

  /** Draws at device resolution. */
  drawOwn(art: PetArt, own: OwnArt, size: Pick<Box, 'width' | 'height'>): void {
    this.#clear(size);
    art.draw(this.#context, own, { x: 0, y: 0, ...size });
  }

  /** All in device pixels, of which `zoom` make one of the canvas's. */
  place(x: number, y: number, zoom: number): void {
    const ratio = devicePixelRatio;
    const transform = `translate(${Math.round(x) / ratio}px,${Math.round(y) / ratio}px)`;
    if (transform !== this.#transform) this.element.style.transform = this.#transform = transform;
    if (zoom / ratio !== this.#scale) this.scaled.style.scale = `${(this.#scale = zoom / ratio)}`;
  }

  #clear({ width, height }: Pick<Box, 'width' | 'height'>): void {
    const canvas = this.#canvas;
    if (canvas.width < Math.min(width, LARGEST)) canvas.width = Math.min(width, LARGEST);
    if (canvas.height < Math.min(height, LARGEST)) canvas.height = Math.min(height, LARGEST);
    this.#context.clearRect(0, 0, canvas.width, canvas.height);
  }
}

/** A box of own art, in whole device pixels. `scale` is CSS pixels to one of the box's. */
export function deviceSize(box: Box, scale = 1): Pick<Box, 'width' | 'height'> {
  const whole = (length: number) => Math.max(1, Math.round(length * scale * devicePixelRatio));
  return { width: whole(box.width), height: whole(box.height) };
}
