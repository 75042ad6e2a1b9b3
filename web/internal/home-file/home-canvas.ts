// One layer of the garden that shows pictures of the home file: its scenery, or its gifts.
import type { Size } from '../base/boxes';
import type { HomeStamp } from '../core/protocol';
import { make, whenWiped } from '../base/dom';
import type { PetArt } from '../pet-file/art';

/** Canvas pixels to an art pixel. Finer art than this is shrunk. */
const FINEST = 4;
const NIGHT = '#1c1a4a78';

export class HomeCanvas {
  readonly element = make('canvas', { hidden: '', 'aria-hidden': 'true' });
  #art: PetArt | null = null;
  #drawn = '';

  constructor(repaint: () => void) {
    whenWiped(this.element, () => {
      this.#drawn = '';
      repaint();
    });
  }

  useArt(art: PetArt | null): void {
    this.#art = art;
    this.#drawn = '';
    this.element.hidden = true;
  }

  draw(stamps: readonly HomeStamp[], window: Size): void {
    const { element } = this;
    const art = this.#art;
    const look = art && JSON.stringify([stamps, window]);
    if (!look || look === this.#drawn) return;
    this.#drawn = look;
    if (element.hidden && stamps.length === 0) return;
    element.hidden = false;
    const finenessOf = ({ sprite, box }: HomeStamp) => art.sprites[sprite]!.frames[0]![2] / box.width;
    // It only grows, or it would be made anew whenever a fine picture came into view.
    const zoom = Math.min(Math.ceil(Math.max(1, ...stamps.map(finenessOf))), FINEST);
    if (
      element.width < window.width * zoom ||
      element.width * window.height !== element.height * window.width
    ) {
      Object.assign(element, { width: window.width * zoom, height: window.height * zoom });
    }
    const scale = element.width / window.width;
    const context = element.getContext('2d')!;
    context.clearRect(0, 0, element.width, element.height);
    for (const stamp of stamps) {
      const { x, y, width, height } = stamp.box;
      const box = { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
      art.draw(
        context,
        { ...stamp, flipped: art.sprites[stamp.sprite]!.flip },
        box,
        finenessOf(stamp) > scale,
      );
      if (!stamp.dark) continue;
      context.globalCompositeOperation = 'source-atop';
      context.fillStyle = NIGHT;
      context.fillRect(box.x, box.y, box.width, box.height);
      context.globalCompositeOperation = 'source-over';
    }
  }
}
