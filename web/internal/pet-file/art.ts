// Draws a pet file's own art. The core picks the frame and its box; this puts it on a canvas.
import type { Box, OwnArt } from '../core/protocol';
import { make, readPixels } from '../base/dom';
import type { SpriteLayout } from './checker';
import type { Picture } from './images';

export class PetArt {
  #isReadable: boolean | undefined;

  constructor(
    readonly sprites: readonly SpriteLayout[],
    private readonly pictures: readonly Picture[],
  ) {}

  /** Fills `box`, in the canvas's own pixels, with one frame. It clears nothing, and may taint the canvas. */
  draw(
    context: CanvasRenderingContext2D,
    own: Pick<OwnArt, 'sprite' | 'frame' | 'flipped'>,
    box: Box,
    shrinks = false,
  ): void {
    const sprite = this.sprites[own.sprite];
    const frame = sprite?.frames[own.frame];
    const picture = sprite && this.pictures[sprite.image];
    if (!frame || !picture) return;
    // Whole pixels keep the edges crisp, and the size steady as it moves.
    const width = Math.round(box.width);
    context.save();
    context.translate(Math.round(box.x) + (own.flipped ? width : 0), Math.round(box.y));
    if (own.flipped) context.scale(-1, 1);
    context.imageSmoothingEnabled = sprite.smooth || shrinks;
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, frame[0], frame[1], frame[2], frame[3], 0, 0, width, Math.round(box.height));
    context.restore();
  }

  /** False if the page may show any of it but not read it, which would taint a canvas. */
  isReadable(): boolean {
    if (this.#isReadable !== undefined) return this.#isReadable;
    const canvas = make('canvas', { width: '1', height: '1' });
    for (const picture of this.pictures) if (picture) canvas.getContext('2d')!.drawImage(picture, 0, 0);
    return (this.#isReadable = !!readPixels(canvas));
  }

  /** Frees the decoded images at once. Nothing may be drawn afterwards. */
  dispose(): void {
    for (const picture of this.pictures) if (picture instanceof ImageBitmap) picture.close();
  }
}
