// One figure out on the page: a strip of pictures behind a window, under a shape that takes input. The window and the
// strip move by transforms, so the browser can play a whole plan without the page's thread.
import type { Size } from '../base/boxes';
import type { Box, PageFigure } from '../core/protocol';
import { make, whenWiped } from '../base/dom';
import { millisecondsIn } from '../base/ticks';
import type { Picture } from './pictures';
import { traced } from './pixels';
import { LONGEST_STRIP, playSteps, Strip } from './strip';

/** CSS pixels a side that a finger can hit. */
const FINGER = 44;
/** Device pixels. A picture that is larger is cut off. */
const LARGEST_PICTURE = 2048;

/** How a figure looks from some tick of a plan on. */
export interface Pose {
  tick: number;
  figure: PageFigure;
  picture: Picture;
}

const distinct = (poses: readonly Pose[]) => [...new Set(poses.map(({ picture }) => picture))];
const largest = (pictures: readonly Picture[], side: 'width' | 'height') =>
  Math.min(Math.max(...pictures.map((picture) => picture[side])), LARGEST_PICTURE);

export function fitsStrip(poses: readonly Pose[]): boolean {
  const pictures = distinct(poses);
  return pictures.length * largest(pictures, 'height') <= LONGEST_STRIP;
}

export const isWithin = (box: Box, margin: number, { x, y }: { x: number; y: number }) =>
  Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height) <= margin;

/** The picture's size may differ a little from the box, so the feet are what is kept in place. */
function placeOf({ figure: { box }, picture }: Pose): string {
  const ratio = devicePixelRatio;
  const left = Math.round((box.x + box.width / 2) * ratio - picture.width / 2);
  const top = Math.round((box.y + box.height) * ratio - picture.height);
  return `translate(${left / ratio}px,${top / ratio}px)`;
}

export class FigureView {
  readonly shape = make('div', { class: 'shape' });
  readonly #strip = new Strip();
  readonly #window = make('div', {}, this.#strip.canvas);
  readonly element = make('div', { class: 'picture' }, this.#window, this.shape);
  /** The plan that is playing, or else the one pose that is shown. */
  poses: readonly Pose[] = [];
  /** When the plan began, by `performance.now()`. */
  #start = 0;
  #motion: Animation | undefined;
  /** The window's size, in device pixels, and the strip's length. They only grow, so that a new picture needs no layout. */
  #cell = { width: 0, height: 0, count: 0, ratio: 0 };
  #place = '';
  #shaped: { picture: Picture; forFinger: boolean; at: number } | undefined;

  constructor(role: string) {
    this.element.part.add('figure', role);
    whenWiped(this.#strip.canvas, () => {
      this.#strip.forget();
      this.play(this.poses, this.#start);
    });
  }

  /** What is on the screen now. */
  get pose(): Pose {
    const elapsed = performance.now() - this.#start;
    return this.poses.findLast(({ tick }) => millisecondsIn(tick) <= elapsed) ?? this.poses[0]!;
  }

  /** Shows the first pose, and then each at its tick after `start`. */
  play(poses: readonly Pose[], start = 0): void {
    const [first] = poses as [Pose];
    if (first.figure.opacity !== (this.poses[0]?.figure.opacity ?? 1))
      this.#window.style.opacity = `${first.figure.opacity}`;
    this.poses = poses;
    this.#start = start;
    this.stop();
    const place = placeOf(first);
    if (place !== this.#place) this.element.style.transform = this.#place = place;
    if (poses[1]) this.#motion = playSteps(this.element, poses, start, placeOf);
    const { width, height } = this.#fit(distinct(poses));
    const steps = poses.map(({ tick, picture }) => ({ tick, key: picture }));
    this.#strip.play(steps, start, (context, { key }, top) => {
      context.clearRect(0, top, width, height);
      key.paint(context, top);
    });
  }

  stop(): void {
    this.#motion?.cancel();
    this.#motion = undefined;
    this.#strip.stop();
  }

  /** Makes the next `reshape` take no patience. */
  forgetShape(): void {
    this.#shaped = undefined;
  }

  /** A new shape costs a layout and a paint, so it is put off for `patience` milliseconds while nobody could tell. */
  reshape(forFinger: boolean, patience: number): void {
    const { picture, figure } = this.pose;
    const last = this.#shaped;
    if (this.shape.hidden !== figure.clickThrough) this.shape.hidden = figure.clickThrough;
    if (last?.forFinger === forFinger && (last.picture === picture || performance.now() - last.at < patience))
      return;
    this.#shaped = { picture, forFinger, at: performance.now() };
    const [width, height] = [picture.width / devicePixelRatio, picture.height / devicePixelRatio];
    const margin = (length: number) => (forFinger ? Math.max(FINGER - length, 0) / 2 : 0);
    const pixels = forFinger ? null : picture.pixels();
    Object.assign(this.shape.style, {
      margin: `${-margin(height)}px ${-margin(width)}px`,
      width: `${width + 2 * margin(width)}px`,
      height: `${height + 2 * margin(height)}px`,
      clipPath: pixels ? traced(pixels, width, height) : '',
    });
  }

  #fit(pictures: Picture[]): Size {
    const ratio = devicePixelRatio;
    const old = ratio === this.#cell.ratio ? this.#cell : { width: 0, height: 0, count: 0 };
    const width = Math.max(largest(pictures, 'width'), old.width);
    const height = Math.max(largest(pictures, 'height'), old.height);
    const count = pictures.length;
    if (width > old.width || height > old.height || count > old.count) {
      this.#cell = { width, height, count, ratio };
      this.#strip.resize(this.#cell, count, height / ratio);
      Object.assign(this.#strip.canvas.style, {
        width: `${width / ratio}px`,
        height: `${(count * height) / ratio}px`,
      });
      Object.assign(this.#window.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    }
    return this.#cell;
  }
}
