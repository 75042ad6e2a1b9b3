// The pictures of the figures on the page, at the screen's own resolution, since WebKit blurs what it must scale.
import type { Size } from '../base/boxes';
import type { PageFigure } from '../core/protocol';
import type { PetArt } from '../pet-file/art';
import { deviceSize, enlarged, zoomFor } from './pixels';

/** Own art's shape is traced on a grid no finer than this. */
const FINEST_TRACE = 64;
/** Enough for the loops of a crowd, in both directions. */
const MOST_KEPT = 400;

/** Its size is in device pixels. */
export interface Picture extends Size {
  paint(context: CanvasRenderingContext2D, x: number): void;
  /** For its shape; null if they may not be read. */
  pixels(): ImageData | null;
}

function ownPicture({ box, own }: PageFigure, art: PetArt): Picture {
  const { width, height } = deviceSize(box);
  const shrink = Math.min(1, FINEST_TRACE / Math.max(width, height));
  return {
    width,
    height,
    paint: (context, x) => art.draw(context, own!, { x, y: 0, width, height }),
    pixels: () => art.pixels(own!, Math.ceil(width * shrink), Math.ceil(height * shrink)),
  };
}

const builtInPicture = (pixels: ImageData, zoom: number): Picture => ({
  width: pixels.width * zoom,
  height: pixels.height * zoom,
  paint: (context, x) => context.putImageData(enlarged(pixels, zoom), x, 0),
  pixels: () => pixels,
});

export class Pictures {
  readonly #kept = new Map<number | string, Picture>();
  #scale = 0;
  #ratio = 0;

  /** `scale` is CSS pixels to an art pixel. */
  resize(scale: number): void {
    if (scale !== this.#scale || devicePixelRatio !== this.#ratio) this.clear();
    this.#scale = scale;
    this.#ratio = devicePixelRatio;
  }

  clear(): void {
    this.#kept.clear();
  }

  of(figure: PageFigure, art: PetArt | null, builtIn: () => ImageData): Picture {
    // Two friends may have one pet file and different skins.
    const key = figure.own ? `${figure.id} ${figure.key}` : figure.key;
    let picture = this.#kept.get(key);
    if (picture) return picture;
    if (this.#kept.size > MOST_KEPT) this.clear();
    picture = figure.own && art ? ownPicture(figure, art) : builtInPicture(builtIn(), zoomFor(this.#scale));
    this.#kept.set(key, picture);
    return picture;
  }
}
