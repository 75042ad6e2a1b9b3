// The garden's picture. A pet with its own art has a canvas of its own, between what lies behind it and in front.
import type { Size } from '../boxes';
import type { Box, Frame } from '../core/protocol';
import { make, whenWiped } from '../dom';
import { HomeCanvas } from '../home-file/home-canvas';
import type { PetArt } from '../pet-file/art';
import { deviceSize } from './pixels';

export class GardenView {
  readonly #back = make('canvas', { role: 'img' });
  readonly #pet = make('canvas', { hidden: '', 'aria-hidden': 'true' });
  readonly #front = make('canvas', { hidden: '', 'aria-hidden': 'true' });
  readonly #scenery: HomeCanvas;
  readonly #gifts: HomeCanvas;
  readonly element = make('div', { class: 'garden', part: 'garden' }, this.#back, this.#pet, this.#front);
  #hasHomeArt = false;
  /** In art pixels. */
  window: Size = { width: 1, height: 1 };
  #art: PetArt | null = null;
  /** CSS pixels to an art pixel. */
  #scale = 1;
  /** Where the pet's own art was last drawn, and which frame of it. */
  #drawn: { box: Box; look: string } | undefined;

  constructor(repaint: () => void) {
    this.#scenery = new HomeCanvas(repaint);
    this.#gifts = new HomeCanvas(repaint);
    for (const canvas of [this.#back, this.#pet, this.#front]) {
      whenWiped(canvas, () => {
        this.#drawn = undefined;
        repaint();
      });
    }
  }

  /** The core draws the whole picture after any change of view, so a canvas may lose its own then. */
  resize(window: Size, scale: number): void {
    this.window = window;
    this.#scale = scale;
    const petSize = this.#art ? deviceSize(window, scale) : { width: 1, height: 1 };
    for (const canvas of [this.#back, this.#pet, this.#front]) {
      const { width, height } = canvas === this.#pet ? petSize : window;
      if (canvas.width === width && canvas.height === height) continue;
      Object.assign(canvas, { width, height });
      if (canvas === this.#pet) this.#drawn = undefined;
    }
  }

  describe(text: string): void {
    this.#back.setAttribute('aria-label', text);
  }

  /** Resize it next. */
  useArt(art: PetArt | null): void {
    this.#art = art;
    this.#pet.hidden = !art;
    this.#front.hidden = !art && !this.#hasHomeArt;
    if (this.#drawn) this.#drawn.look = '';
  }

  useHomeArt(art: PetArt | null): void {
    this.#hasHomeArt = !!art;
    this.#scenery.useArt(art);
    this.#gifts.useArt(art);
    this.#back.before(this.#scenery.element);
    this.#back.after(this.#gifts.element);
    this.useArt(this.#art);
  }

  draw({ dirty, pixels, front, petInView, ownInView, homeArt }: Frame): void {
    if (this.#hasHomeArt) {
      this.#scenery.draw(
        homeArt.filter(({ isScenery }) => isScenery),
        this.window,
      );
      this.#gifts.draw(
        homeArt.filter(({ isScenery }) => !isScenery),
        this.window,
      );
    }
    if (dirty && pixels) this.#back.getContext('2d')?.putImageData(pixels, dirty.x, dirty.y);
    if (dirty && front) this.#front.getContext('2d')?.putImageData(front, dirty.x, dirty.y);
    const context = this.#art && this.#pet.getContext('2d');
    const look = context && JSON.stringify([petInView, ownInView]);
    if (!look || look === this.#drawn?.look) return;
    const last = this.#drawn?.box;
    if (last) context.clearRect(last.x, last.y, last.width, last.height);
    this.#drawn = undefined;
    if (!petInView || !ownInView) return;
    const zoom = this.#scale * devicePixelRatio;
    const at = { x: Math.round(petInView.x * zoom), y: Math.round(petInView.y * zoom) };
    this.#drawn = { box: { ...at, ...deviceSize(petInView, this.#scale) }, look };
    this.#art!.draw(context, ownInView, this.#drawn.box);
  }
}
