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

/** `seen` is the part of `to` that is being painted. */
function paintHomeArt(
  context: Context,
  art: PetArt,
  own: OwnArt,
  to: Box,
  seen: Box,
  scratchOf: (size: Size) => Context,
): void {
  const sprite = art.sprites[own.sprite];
  if (!sprite || isFlat(seen)) return;
  const frame = { ...own, flipped: sprite.flip };
  const shrinks = sprite.frames[0]![2] > to.width;
  if (!own.dark) return art.draw(context, frame, to, shrinks);
  const scratch = scratchOf(seen);
  art.draw(scratch, frame, { ...to, x: to.x - seen.x, y: to.y - seen.y }, shrinks);
  scratch.globalCompositeOperation = 'source-atop';
  scratch.fillStyle = NIGHT;
  scratch.fillRect(0, 0, seen.width, seen.height);
  context.drawImage(scratch.canvas, seen.x, seen.y);
}

export class Painter {
  readonly #artOf: ArtOf;
  /** Each painter has its own, since art that may not be read taints it for good. */
  #scratch: Context | undefined;

  constructor(artOf: ArtOf) {
    this.#artOf = artOf;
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
        // A pixel whose middle lay just between two of the art's would differ from one painting to the next.
        const nudge = zoom % 1 && 0.01;
        context.drawImage(scratch.canvas, to.x + nudge, to.y + nudge, to.width, to.height);
        continue;
      }
      const art = this.#artOf(own.owner);
      if (WITH_HOME && art && own.owner === HOME_FILE_ART)
        paintHomeArt(context, art, own, to, overlapOf(snapped(to), area), (size) => this.#scratchOf(size));
      else art?.draw(context, own, to);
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

  /** It is clear, and as new. */
  #scratchOf({ width, height }: Size): Context {
    // The hint keeps it off the GPU, where each new size would be a new texture.
    this.#scratch ??= make('canvas').getContext('2d', { willReadFrequently: true })!;
    Object.assign(this.#scratch.canvas, { width, height });
    return this.#scratch;
  }
}
