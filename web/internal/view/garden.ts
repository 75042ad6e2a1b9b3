// The garden's picture, with whoever is in it. It is drawn change by change, or painted ahead on a strip that the
// browser plays.
import type { Size } from '../base/boxes';
import type { Painting, Plan } from '../core/protocol';
import { make, whenWiped } from '../base/dom';
import { type ArtOf, Painter } from './painter';
import { LONGEST_STRIP, Strip } from './strip';

/** Three seconds of walking. A longer plan is seldom played to its end. */
const MOST_PICTURES = 36;
/** The canvas is kept to 8 MB. */
const MOST_PIXELS = 2 ** 21;

/** Whether any of it would lose detail at one pixel to an art pixel. */
const isFine = ({ layers }: Painting, artOf: ArtOf) =>
  layers.some(({ box, pixels, own }) => {
    const sprite = !pixels && artOf(own.owner)?.sprites[own.sprite];
    return (
      sprite &&
      (sprite.smooth ||
        box.x % 1 ||
        box.y % 1 ||
        box.width % 1 ||
        sprite.scale[0] % sprite.scale[1] ||
        (!own.part && box.width % sprite.frames[0]![2]))
    );
  });

export class GardenView {
  readonly #strip = new Strip();
  readonly element = make('div', { class: 'garden', part: 'garden' }, this.#strip.canvas);
  /** In art pixels. */
  window: Size = { width: 1, height: 1 };
  readonly #artOf: ArtOf;
  readonly #painter: Painter;
  /** CSS pixels and device pixels to an art pixel. */
  #scale = 1;
  #deviceScale = 1;
  #mayPlay = false;
  /** Set once own art has needed more than one pixel to an art pixel. */
  #isFine = false;
  /** How many pictures the canvas is made for; 0 if it must be made anew. */
  #cells = 0;
  /** The key of the picture that was drawn last, unless a strip has been played since. */
  #drawn: number | undefined;

  constructor(artOf: ArtOf, repaint: () => void) {
    this.#artOf = artOf;
    this.#painter = new Painter(artOf);
    this.#strip.canvas.role = 'img';
    whenWiped(this.#strip.canvas, () => {
      this.#forget();
      repaint();
    });
  }

  /** How many pictures it can play in one go. */
  get room(): number {
    const { width, height } = this.#cell;
    const shown = this.window.height * this.#deviceScale;
    // Steps that are not whole pixels of the screen would make everything shimmer.
    if (!this.#mayPlay || Math.abs(shown - Math.round(shown)) > 0.001) return 0;
    return Math.floor(Math.min(MOST_PICTURES, LONGEST_STRIP / shown, MOST_PIXELS / width / height));
  }

  get playing(): boolean {
    return this.#strip.playing;
  }

  resize(window: Size, scale: number, mayPlay: boolean): void {
    const deviceScale = scale * devicePixelRatio;
    const isSame = window.width === this.window.width && window.height === this.window.height;
    if (!isSame || scale !== this.#scale || deviceScale !== this.#deviceScale || mayPlay !== this.#mayPlay)
      this.#forget();
    this.window = window;
    this.#scale = scale;
    this.#deviceScale = deviceScale;
    this.#mayPlay = mayPlay;
  }

  describe(text: string): void {
    this.#strip.canvas.setAttribute('aria-label', text);
  }

  /** The first pet or the home has other art. */
  forgetArt(): void {
    this.#isFine = false;
    this.#forget();
  }

  /** Shows one picture until further notice, or none for a null key. */
  draw(key: number | null, paintingOf: (whole: boolean) => Painting): void {
    if (key === null) return this.#forget();
    if (key === this.#drawn) return;
    const painting = paintingOf(this.#drawn === undefined);
    if (this.#outgrownBy(painting)) return this.draw(key, paintingOf);
    this.#fit(1);
    this.#drawn = key;
    const context = this.#strip.canvas.getContext('2d');
    if (context) this.#painter.paint(context, painting, this.#zoom, 0, 0);
  }

  /** Plays a plan that began at `start`, by `performance.now()`. It gives up if finer art comes into view. */
  play(steps: Plan['garden'], paintingOf: (index: number) => Painting, start: number): void {
    this.#fit(this.room);
    this.#drawn = undefined;
    this.#strip.play(steps, start, (context, step, top) => {
      const painting = paintingOf(steps.indexOf(step));
      if (!this.#outgrownBy(painting)) this.#painter.paint(context, painting, this.#zoom, 0, top);
    });
    if (!this.#cells) this.#forget();
  }

  /** The canvas's pixels to an art pixel. */
  get #zoom(): number {
    const most = Math.floor(Math.sqrt(MOST_PIXELS / this.window.width / this.window.height));
    return this.#isFine ? Math.max(1, Math.min(this.#deviceScale, most)) : 1;
  }

  get #cell(): Size {
    const whole = (length: number) => Math.floor(length * this.#zoom + 0.001);
    return { width: whole(this.window.width), height: whole(this.window.height) };
  }

  #outgrownBy(painting: Painting): boolean {
    if (this.#isFine || !isFine(painting, this.#artOf)) return false;
    this.#forget();
    return (this.#isFine = true);
  }

  #fit(cells: number): void {
    if (cells === this.#cells) return;
    const height = this.window.height * this.#scale;
    this.#strip.resize(this.#cell, (this.#cells = cells), height);
    this.#strip.canvas.style.height = cells > 1 ? `${cells * height}px` : '';
  }

  #forget(): void {
    this.#strip.forget();
    this.#cells = 0;
    this.#drawn = undefined;
  }
}
