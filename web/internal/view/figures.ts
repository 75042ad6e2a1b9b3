// The pet and its companions out on the page: a small canvas each, under a shape that takes input.
import type { PageFigure, Role } from '../core/protocol';
import { make } from '../dom';
import type { PetArt } from '../pet-file/art';
import { deviceSize, Picture, zoomFor } from './picture';

/** CSS pixels a side that a finger can hit. */
const FINGER = 44;
/** A shape follows each frame only while a pointer is this near, and otherwise at most this often. */
const NEAR = 48;
const RESHAPE_MS = { lasting: 1000, fleeting: 4000 };
/** Own art's shape is traced on a grid no finer than this. */
const FINEST_TRACE = 64;
const OPAQUE = 32;
/** Pictures that a figure keeps at hand: enough for any loop, in both directions. */
const MOST_KEPT = 24;

/** The opaque pixels as a CSS shape, for an element that is `width` by `height`. */
function trace(pixels: ImageData, width: number, height: number): string {
  const [across, down] = [width / pixels.width, height / pixels.height];
  let path = '';
  for (let y = 0; y < pixels.height; y++) {
    const opaque = (x: number) => x < pixels.width && pixels.data[(y * pixels.width + x) * 4 + 3]! >= OPAQUE;
    for (let x = 0; x < pixels.width; x++) {
      const start = x;
      while (opaque(x)) x++;
      if (x > start) path += `M${start * across} ${y * down}H${x * across}v${down}H${start * across}z`;
    }
  }
  return `path('${path || 'M0 0'}')`;
}

class FigureView {
  readonly picture = new Picture();
  readonly shape = make('div', { class: 'shape' });
  figure!: PageFigure;
  readonly #kept = new Map<number, ImageData>();
  #look = '';
  #shapedLook = '';
  #shapedAt = -Infinity;
  #size = { width: 0, height: 0 };
  #zoom = 1;
  #readPixels: () => ImageData | null = () => null;

  constructor(role: Role) {
    this.picture.scaled.append(this.shape);
    this.picture.element.part.add('figure', role);
  }

  show(figure: PageFigure, builtIn: () => ImageData, art: PetArt | null, scale: number): void {
    const { box, own, key, clickThrough } = figure;
    const ratio = devicePixelRatio;
    const look = `${key} ${scale} ${ratio}`;
    if (look !== this.#look) {
      this.#look = look;
      if (own && art) {
        const { width, height } = (this.#size = deviceSize(box));
        const shrink = Math.min(1, FINEST_TRACE / Math.max(width, height));
        this.#zoom = 1;
        this.#readPixels = () => art.pixels(own, Math.ceil(width * shrink), Math.ceil(height * shrink));
        this.picture.drawOwn(art, own, this.#size);
      } else {
        if (this.#kept.size > MOST_KEPT) this.#kept.clear();
        const pixels = (this.#size = this.#kept.get(key) ?? builtIn());
        this.#kept.set(key, pixels);
        this.#zoom = zoomFor(scale);
        this.#readPixels = () => pixels;
        this.picture.put(pixels);
      }
    }
    if (clickThrough !== this.figure?.clickThrough) this.shape.hidden = clickThrough;
    this.figure = figure;
  }

  /** Placed loosely, its shape may be a few pixels off. */
  place(loosely: boolean): void {
    const { box } = this.figure;
    const ratio = devicePixelRatio;
    // Its size may differ a little from the box, so the feet are what is kept in place.
    const zoom = this.#zoom;
    const left = (box.x + box.width / 2) * ratio - (this.#size.width * zoom) / 2;
    this.picture.place(left, (box.y + box.height) * ratio - this.#size.height * zoom, zoom, loosely);
  }

  isWithin(margin: number, x: number, y: number): boolean {
    const { box } = this.figure;
    return Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height) <= margin;
  }

  /** A new shape costs a layout and a paint, so it is put off while nobody could tell. */
  reshape(forFinger: boolean, patience: number): void {
    const look = this.#look + forFinger;
    if (look === this.#shapedLook || performance.now() - this.#shapedAt < patience) return;
    this.#shapedLook = look;
    this.#shapedAt = performance.now();
    const { width, height } = this.#size;
    const least = forFinger ? (FINGER * devicePixelRatio) / this.#zoom : 0;
    const margin = (length: number) => Math.max(least - length, 0) / 2;
    const pixels = forFinger ? null : this.#readPixels();
    Object.assign(this.shape.style, {
      margin: `${-margin(height)}px ${-margin(width)}px`,
      width: `${width + 2 * margin(width)}px`,
      height: `${height + 2 * margin(height)}px`,
      clipPath: pixels ? trace(pixels, width, height) : '',
    });
  }
}

export class Figures {
  readonly element = make('div', { class: 'figures', 'aria-hidden': 'true' });
  readonly #views = new Map<string, FigureView>();
  #forFinger = matchMedia('(pointer: coarse)').matches;
  #pointer = { x: -Infinity, y: -Infinity };

  /** `fleeting` is for a picture that is about to be replaced. */
  draw(
    figures: readonly PageFigure[],
    pixelsOf: (index: number) => ImageData,
    art: PetArt | null,
    scale: number,
    fleeting: boolean,
  ): void {
    if (figures.length + this.#views.size === 0) return;
    figures.forEach((figure, index) => {
      const name = figure.role + figure.id;
      let view = this.#views.get(name);
      if (!view) {
        this.#views.set(name, (view = new FigureView(figure.role)));
        this.element.append(view.picture.element);
      }
      view.show(figure, () => pixelsOf(index), art, scale);
      const near = view.isWithin(NEAR, this.#pointer.x, this.#pointer.y);
      view.place(fleeting && !near);
      view.reshape(this.#forFinger, near ? 0 : fleeting ? RESHAPE_MS.fleeting : RESHAPE_MS.lasting);
    });
    if (this.#views.size === figures.length) return;
    for (const [name, view] of this.#views) {
      if (figures.includes(view.figure)) continue;
      view.picture.element.remove();
      this.#views.delete(name);
    }
  }

  clear(): void {
    this.#views.clear();
    this.element.replaceChildren();
  }

  /** Readies the shapes for a pointer, before it can press. */
  approach({ clientX: x, clientY: y, pointerType }: PointerEvent): void {
    const forFinger = pointerType === 'touch';
    const changed = forFinger !== this.#forFinger;
    this.#forFinger = forFinger;
    this.#pointer = { x, y };
    for (const view of this.#views.values()) {
      if (!changed && !view.isWithin(NEAR, x, y)) continue;
      view.place(false);
      view.reshape(forFinger, 0);
    }
  }

  /** The figure whose shape an event was aimed at. */
  actorOf(target: EventTarget | null): { role: Role; id: number } | undefined {
    return this.#find((view) => view.shape === target);
  }

  birdAt(x: number, y: number, margin: number): { role: Role; id: number } | undefined {
    return this.#find((view) => view.figure.role === 'bird' && view.isWithin(margin, x, y));
  }

  #find(test: (view: FigureView) => boolean): { role: Role; id: number } | undefined {
    const figure = [...this.#views.values()].find(test)?.figure;
    return figure && { role: figure.role, id: figure.id };
  }
}
