// The garden's canvas. A pet with its own art is drawn between it and a second one, for what lies in front.
import type { Frame } from '../core/protocol';
import { make } from '../dom';
import type { PetArt } from '../pet-file/art';
import { deviceSize, Picture } from './picture';

/** Art pixels. */
export const VIEW_SIZES = {
  follow: { width: 160, height: 96 },
  whole: { width: 384, height: 216 },
};

// Chromium sends such a canvas straight to the compositor, which halves what a change costs the page. On Android
// and ChromeOS it would become a hardware overlay, which goes badly with anything drawn over it.
const DIRECT: CanvasRenderingContext2DSettings = {
  desynchronized: !/Android|CrOS/.test(globalThis.navigator?.userAgent),
  willReadFrequently: true,
};

export class GardenView {
  readonly #back = make('canvas', { role: 'img' });
  readonly #context = this.#back.getContext('2d', DIRECT);
  readonly #front = make('canvas', { hidden: '', 'aria-hidden': 'true' });
  readonly element = make('div', { class: 'garden', part: 'garden' }, this.#back, this.#front);
  #pet: Picture | undefined;
  #look = '';
  /** CSS pixels to an art pixel. */
  #scale = 1;

  /** The core draws the whole picture after any change of view, so a canvas may lose its own then. */
  resize(size: { width: number; height: number }, cssWidth: number): void {
    this.#scale = cssWidth / size.width;
    for (const canvas of [this.#back, this.#front])
      if (canvas.width !== size.width) Object.assign(canvas, size);
  }

  describe(text: string): void {
    this.#back.setAttribute('aria-label', text);
  }

  recast(hasOwnArt: boolean): void {
    this.#pet?.element.remove();
    this.#pet = hasOwnArt ? new Picture() : undefined;
    this.#look = '';
    this.#front.hidden = !hasOwnArt;
    if (!this.#pet) return;
    this.#pet.element.setAttribute('aria-hidden', 'true');
    this.#back.after(this.#pet.element);
  }

  draw({ dirty, pixels, front, petInView, ownInView }: Frame, art: PetArt | null): void {
    if (dirty && pixels) this.#context?.putImageData(pixels, dirty.x, dirty.y);
    if (dirty && front) this.#front.getContext('2d')?.putImageData(front, dirty.x, dirty.y);
    const pet = this.#pet;
    if (!pet) return;
    const shown = art && petInView && ownInView;
    if (pet.element.hidden !== !shown) pet.element.hidden = !shown;
    if (!shown) return;
    const size = deviceSize(petInView, this.#scale);
    const look = JSON.stringify([ownInView, size]);
    if (look !== this.#look) pet.drawOwn(art, ownInView, size);
    this.#look = look;
    const zoom = this.#scale * devicePixelRatio;
    pet.place(petInView.x * zoom, petInView.y * zoom, 1);
  }
}
