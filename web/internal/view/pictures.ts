// The pictures of the figures on the page, at the screen's own resolution, since WebKit blurs what it must scale.
import type { Size } from '../base/boxes';
import type { Painting } from '../core/protocol';
import { readPixels } from '../base/dom';
import { type ArtOf, Painter, sizeAt } from './painter';
import { zoomFor } from './pixels';

/** Own art's shape is traced on a grid no finer than this. */
const FINEST_TRACE = 64;
/** Enough for the loops of a crowd, in both directions. */
const MOST_KEPT = 400;

/** Its size is in device pixels. */
export interface Picture extends Size {
  paint(context: CanvasRenderingContext2D, top: number): void;
  /** For its shape; null if they may not be read. */
  pixels(): ImageData | null;
}

export class Pictures {
  readonly #painter: Painter;
  readonly #kept = new Map<number, Picture>();
  #scale = 0;
  #ratio = 0;

  constructor(artOf: ArtOf) {
    this.#painter = new Painter(artOf);
  }

  /** `scale` is CSS pixels to an art pixel. */
  resize(scale: number): void {
    if (scale !== this.#scale || devicePixelRatio !== this.#ratio) this.clear();
    this.#scale = scale;
    this.#ratio = devicePixelRatio;
  }

  clear(): void {
    this.#kept.clear();
  }

  of(key: number, paintingOf: () => Painting): Picture {
    let picture = this.#kept.get(key);
    if (picture) return picture;
    if (this.#kept.size > MOST_KEPT) this.clear();
    this.#kept.set(key, (picture = this.#pictureOf(paintingOf())));
    return picture;
  }

  #pictureOf(painting: Painting): Picture {
    const { box, layers } = painting;
    const builtIn = layers[1] ? null : layers[0]?.pixels;
    const zoom = builtIn ? zoomFor(this.#scale) : this.#scale * this.#ratio;
    const trace = () => {
      const coarse = Math.min(zoom, FINEST_TRACE / Math.max(box.width, box.height));
      return readPixels(this.#painter.canvasOf(painting, coarse));
    };
    return {
      ...sizeAt(box, zoom),
      paint: (context, top) =>
        this.#painter.paint(context, painting, zoom, -box.x * zoom, top - box.y * zoom),
      pixels: () => builtIn ?? trace(),
    };
  }
}
