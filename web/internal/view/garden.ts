// The garden's picture. Pets with their own art have a canvas, between what lies behind them and in front.
import type { Size } from '../base/boxes';
import type { Frame } from '../core/protocol';
import { make, whenWiped } from '../base/dom';
import { HomeCanvas } from '../home-file/home-canvas';
import type { PetArt } from '../pet-file/art';
import { OwnArtCanvas } from './own-art-canvas';

export class GardenView {
  readonly #back = make('canvas', { role: 'img' });
  readonly #front = make('canvas', { hidden: '', 'aria-hidden': 'true' });
  readonly #pets: OwnArtCanvas;
  readonly #scenery: HomeCanvas;
  readonly #gifts: HomeCanvas;
  readonly element = make('div', { class: 'garden', part: 'garden' }, this.#back, this.#front);
  #hasHomeArt = false;
  /** In art pixels. */
  window: Size = { width: 1, height: 1 };
  #art: PetArt | null = null;
  /** CSS pixels to an art pixel. */
  #scale = 1;

  constructor(friendArt: (id: number) => PetArt | null, repaint: () => void) {
    this.#pets = new OwnArtCanvas((id) => (id ? friendArt(id) : this.#art), repaint);
    this.#scenery = new HomeCanvas(repaint);
    this.#gifts = new HomeCanvas(repaint);
    this.#front.before(this.#pets.element);
    for (const canvas of [this.#back, this.#front]) whenWiped(canvas, repaint);
  }

  /** The core draws the whole picture after any change of view, so a canvas may lose its own then. */
  resize(window: Size, scale: number): void {
    this.window = window;
    this.#scale = scale;
    const { width, height } = window;
    for (const canvas of [this.#back, this.#front]) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    }
  }

  describe(text: string): void {
    this.#back.setAttribute('aria-label', text);
  }

  useArt(art: PetArt | null): void {
    this.#art = art;
    this.#pets.forget();
  }

  useHomeArt(art: PetArt | null): void {
    this.#hasHomeArt = !!art;
    this.#scenery.useArt(art);
    this.#gifts.useArt(art);
    this.#back.before(this.#scenery.element);
    this.#back.after(this.#gifts.element);
  }

  draw({ dirty, pixels, front, ownArt, homeArt }: Frame): void {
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
    this.#front.toggleAttribute('hidden', !this.#art && !this.#hasHomeArt && ownArt.length === 0);
    this.#pets.draw(ownArt, this.window, this.#scale);
  }
}
