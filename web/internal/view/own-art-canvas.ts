// The layer of the garden that shows pets in their own art, at the screen's full resolution.
import type { Size } from '../base/boxes';
import type { Box, GardenFigure } from '../core/protocol';
import { make, whenWiped } from '../base/dom';
import type { PetArt } from '../pet-file/art';
import { deviceSize } from './pixels';

export class OwnArtCanvas {
  readonly element = make('canvas', { hidden: '', 'aria-hidden': 'true' });
  readonly #artOf: (id: number) => PetArt | null;
  /** What was last drawn, and where. */
  #look = '';
  #boxes: Box[] = [];

  constructor(artOf: (id: number) => PetArt | null, repaint: () => void) {
    this.#artOf = artOf;
    whenWiped(this.element, () => {
      this.forget();
      repaint();
    });
  }

  /** The next picture is drawn even if it seems the same. */
  forget(): void {
    this.#look = '';
  }

  /** `scale` is CSS pixels to an art pixel. */
  draw(figures: readonly GardenFigure[], window: Size, scale: number): void {
    const { element } = this;
    if (element.hidden && figures.length === 0) return;
    const size = deviceSize(window, scale);
    const look = JSON.stringify([figures, size]);
    if (look === this.#look) return;
    this.#look = look;
    element.hidden = figures.length === 0;
    if (element.width !== size.width || element.height !== size.height) Object.assign(element, size);
    const context = element.getContext('2d')!;
    for (const { x, y, width, height } of this.#boxes) context.clearRect(x, y, width, height);
    const zoom = scale * devicePixelRatio;
    this.#boxes = figures.map(({ id, box, own }) => {
      const place = { x: Math.round(box.x * zoom), y: Math.round(box.y * zoom), ...deviceSize(box, scale) };
      this.#artOf(id)?.draw(context, own, place);
      return place;
    });
  }
}
