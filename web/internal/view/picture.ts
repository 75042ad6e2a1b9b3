// A small canvas that is moved and scaled by a transform. It only ever grows, so a new frame needs no layout.
import type { OwnArt } from '../core/protocol';
import type { Size } from '../boxes';
import { make, whenWiped } from '../dom';
import type { PetArt } from '../pet-file/art';

/** Pixels a side. Art that is scaled beyond this is cut off. */
const LARGEST = 2048;
/** CSS pixels by which art that is placed loosely may be off its element. */
const SLACK = 8;

/** Device pixels to an art pixel: the whole number nearest to this many CSS pixels, so that all are alike. */
export const zoomFor = (scale: number) => Math.max(1, Math.round(scale * devicePixelRatio));

export class Picture {
  readonly #canvas = make('canvas', { width: '1', height: '1' });
  readonly #context = this.#canvas.getContext('2d')!;
  /** In the canvas's pixels. It is apart from what moves, since WebKit blurs a layer that it scales. */
  readonly scaled = make('div', {}, this.#canvas);
  readonly element = make('div', { class: 'picture' }, this.scaled);
  #width = 0;
  #height = 0;
  #blank: ImageData | undefined;
  #art: { size: Size; paint(x: number, y: number): void } | undefined;
  /** Where the art was last painted, in the canvas's pixels; undefined if it has yet to be. */
  #painted: { x: number; y: number } | undefined;
  /** Where the element lies, in device pixels. */
  #origin = { x: NaN, y: NaN };
  #ratio = 0;
  #zoom = 0;
  /** The canvas's pixels to spare on each side of the art. */
  #room = 0;

  constructor() {
    whenWiped(this.#canvas, () => this.#painted && this.#paint(this.#painted.x, this.#painted.y));
  }

  /** Shown by the next `place`. */
  put(pixels: ImageData): void {
    const paint = (x: number, y: number) => {
      // Far cheaper than clearRect, which starts a whole drawing pipeline.
      this.#context.putImageData((this.#blank ??= new ImageData(this.#width, this.#height)), 0, 0);
      this.#context.putImageData(pixels, x, y);
    };
    this.#art = { size: pixels, paint };
    this.#painted = undefined;
  }

  /** The same, at device resolution. */
  drawOwn(art: PetArt, own: OwnArt, size: Size): void {
    const paint = (x: number, y: number) => {
      this.#context.clearRect(0, 0, this.#width, this.#height);
      art.draw(this.#context, own, { x, y, ...size });
    };
    this.#art = { size, paint };
    this.#painted = undefined;
  }

  /**
   * All in device pixels, of which `zoom` make one of the canvas's. Moving the element costs the page about twice
   * what painting does, so `loosely` lets the art take small steps within the canvas instead.
   */
  place(left: number, top: number, zoom: number, loosely = false): void {
    const ratio = devicePixelRatio;
    if (zoom !== this.#zoom || ratio !== this.#ratio) this.#rescale(zoom, ratio);
    const room = this.#room;
    const reach = loosely ? room : 0;
    let x = (Math.round(left) - this.#origin.x) / zoom;
    let y = (Math.round(top) - this.#origin.y) / zoom;
    const whole = Number.isInteger(x) && Number.isInteger(y);
    if (!whole || Math.abs(x) > reach || Math.abs(y) > reach) {
      // It goes ahead of the art, which then has the whole canvas to cross.
      x = whole && Math.abs(x) > reach ? -Math.sign(x) * reach : 0;
      y = 0;
      const origin = (this.#origin = { x: Math.round(left) - x * zoom, y: Math.round(top) });
      this.element.style.transform = `translate(${origin.x / ratio}px,${origin.y / ratio}px)`;
    }
    if (this.#painted?.x !== room + x || this.#painted.y !== room + y) this.#paint(room + x, room + y);
  }

  #rescale(zoom: number, ratio: number): void {
    this.#zoom = zoom;
    this.#ratio = ratio;
    this.#room = Math.floor((SLACK * ratio) / zoom);
    this.#origin = { x: NaN, y: NaN };
    this.scaled.style.scale = `${zoom / ratio}`;
    this.#canvas.style.margin = `${-this.#room}px`;
  }

  #paint(x: number, y: number): void {
    if (!this.#art) return;
    const width = Math.min(this.#art.size.width, LARGEST) + 2 * this.#room;
    const height = Math.min(this.#art.size.height, LARGEST) + 2 * this.#room;
    if (width > this.#width || height > this.#height) {
      this.#canvas.width = this.#width = Math.max(width, this.#width);
      this.#canvas.height = this.#height = Math.max(height, this.#height);
      this.#blank = undefined;
    }
    this.#art.paint(x, y);
    this.#painted = { x, y };
  }
}

/** A box of own art, in whole device pixels. `scale` is CSS pixels to one of the box's. */
export function deviceSize(box: Size, scale = 1): Size {
  const whole = (length: number) => Math.max(1, Math.round(length * scale * devicePixelRatio));
  return { width: whole(box.width), height: whole(box.height) };
}
