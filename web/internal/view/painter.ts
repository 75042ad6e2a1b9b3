// Draws what the core has painted: a figure, the garden or a portrait, in built-in art, a site's own, or both.
import { HOME_FILE_ART } from '../core/frame';
import { isFlat, overlapOf, snapped, type Size } from '../base/boxes';
import type { Box, OwnArt, Painting } from '../core/protocol';
import { make } from '../base/dom';
import type { PetArt } from '../pet-file/art';

/** Null for art that is not to be drawn. */
export type ArtOf = (owner: number) => PetArt | null;

type Context = CanvasRenderingContext2D;

const NIGHT = '#1c1a4a78';

/** The size of a box at a zoom, in whole pixels. */
export const sizeAt = ({ width, height }: Size, zoom: number): Size => ({
  width: Math.max(1, Math.round(width * zoom)),
  height: Math.max(1, Math.round(height * zoom)),
});

export class Painter {
  readonly #artOf: ArtOf;
  /** Each painter has its own, since art that may not be read taints it for good. */
  #scratch: Context | undefined;

  constructor(artOf: ArtOf) {
    this.#artOf = artOf;
  }

  /** Whether any of it would lose detail at one pixel to an art pixel. */
  isFine({ layers }: Painting): boolean {
    return layers.some(({ box, pixels, own }) => {
      const sprite = !pixels && this.#artOf(own.owner)?.sprites[own.sprite];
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
  }

  /** Replaces its box, at `zoom` pixels to an art pixel. The art's origin goes at `left` and `top`. */
  paint(context: Context, painting: Painting, zoom: number, left: number, top: number): void {
    const [first, second] = painting.layers;
    if (zoom === 1 && first?.pixels && !second)
      return context.putImageData(first.pixels, left + first.box.x, top + first.box.y);
    const placed = ({ x, y, width, height }: Box) => ({
      x: left + x * zoom,
      y: top + y * zoom,
      width: width * zoom,
      height: height * zoom,
    });
    const area = snapped(placed(painting.box));
    context.save();
    context.beginPath();
    context.rect(area.x, area.y, area.width, area.height);
    context.clip();
    context.clearRect(area.x, area.y, area.width, area.height);
    context.imageSmoothingEnabled = false;
    for (const { box, pixels, own } of painting.layers) {
      const to = placed(box);
      if (pixels) {
        const scratch = this.#scratchOf(box);
        scratch.putImageData(pixels, 0, 0);
        context.drawImage(scratch.canvas, to.x, to.y, to.width, to.height);
      } else if (WITH_HOME && own.owner === HOME_FILE_ART) {
        this.#paintHomeArt(context, own, to, area);
      } else {
        this.#artOf(own.owner)?.draw(context, own, to);
      }
    }
    context.restore();
  }

  /** A new canvas that holds just that. */
  canvasOf(painting: Painting, zoom: number): HTMLCanvasElement {
    const { box } = painting;
    const canvas = Object.assign(make('canvas', { 'aria-hidden': 'true' }), sizeAt(box, zoom));
    this.paint(canvas.getContext('2d')!, painting, zoom, -box.x * zoom, -box.y * zoom);
    return canvas;
  }

  #paintHomeArt(context: Context, own: OwnArt, to: Box, area: Box): void {
    const art = this.#artOf(own.owner);
    const sprite = art?.sprites[own.sprite];
    const seen = overlapOf(snapped(to), area);
    if (!art || !sprite || isFlat(seen)) return;
    const frame = { ...own, flipped: sprite.flip };
    const shrinks = sprite.frames[0]![2] > to.width;
    if (!own.dark) return art.draw(context, frame, to, shrinks);
    const scratch = this.#scratchOf(seen);
    art.draw(scratch, frame, { ...to, x: to.x - seen.x, y: to.y - seen.y }, shrinks);
    scratch.globalCompositeOperation = 'source-atop';
    scratch.fillStyle = NIGHT;
    scratch.fillRect(0, 0, seen.width, seen.height);
    context.drawImage(scratch.canvas, seen.x, seen.y);
  }

  /** It is clear, and as new. */
  #scratchOf({ width, height }: Size): Context {
    // The hint keeps it off the GPU, where each new size would be a new texture.
    this.#scratch ??= make('canvas').getContext('2d', { willReadFrequently: true })!;
    Object.assign(this.#scratch.canvas, { width, height });
    return this.#scratch;
  }
}
