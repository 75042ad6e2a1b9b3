// Draws a pet file's own art. The core picks the frame and its box; this puts it on a canvas.
import type { Box, OwnArt } from '../core/protocol';
import { snapped } from '../base/boxes';
import { make, readPixels } from '../base/dom';
import type { SpriteLayout } from './checker';
import type { Picture } from './images';

export class PetArt {
  #isReadable: boolean | undefined;

  constructor(
    readonly sprites: readonly SpriteLayout[],
    private readonly pictures: readonly Picture[],
  ) {}

  /** Fills `box`, in the canvas's own pixels, with a frame or a piece. It clears nothing, and may taint the canvas. */
  draw(
    context: CanvasRenderingContext2D,
    own: Pick<OwnArt, 'sprite' | 'frame' | 'flipped' | 'angle' | 'part'>,
    box: Box,
    shrinks = false,
  ): void {
    const sprite = this.sprites[own.sprite];
    const frame = sprite?.frames[own.frame];
    const picture = sprite && this.pictures[sprite.image];
    if (!frame || !picture) return;
    const { angle = 0 } = own;
    const part = own.part ?? { x: 0, y: 0, width: frame[2], height: frame[3] };
    // Whole pixels keep the edges crisp, and leave no gap between pieces. A tilted piece has no use for them.
    const { x, y, width, height } = angle % 90 ? box : snapped(box);
    const [across, down] = Math.abs(angle) === 90 ? [height, width] : [width, height];
    context.save();
    context.translate(x + width / 2, y + height / 2);
    if (own.flipped) context.scale(-1, 1);
    context.rotate((angle * Math.PI) / 180);
    // A single pixel is a flat colour, which its neighbours must not tinge.
    context.imageSmoothingEnabled = (sprite.smooth || shrinks) && part.width > 1;
    context.imageSmoothingQuality = 'high';
    context.drawImage(
      picture,
      frame[0] + part.x,
      frame[1] + part.y,
      part.width,
      part.height,
      -across / 2,
      -down / 2,
      across,
      down,
    );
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
