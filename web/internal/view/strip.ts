// A column of pictures on one canvas, behind a window that shows one of them. It moves by a transform, so the browser
// can play it without the page's thread.
import type { Size } from '../base/boxes';
import { make } from '../base/dom';
import { millisecondsIn } from '../base/ticks';

/** Device pixels. A strip that would be longer is not played. */
export const LONGEST_STRIP = 8192;

/** Gives an element each step's transform, at its tick after `start`, which is by `performance.now()`. */
export function playSteps<Step extends { tick: number }>(
  element: HTMLElement,
  steps: readonly Step[],
  start: number,
  transformOf: (step: Step) => string,
): Animation {
  const length = steps.at(-1)!.tick;
  const keyframes: Keyframe[] = [];
  for (const step of steps) {
    const transform = transformOf(step);
    if (transform !== keyframes.at(-1)?.transform || step.tick === length)
      keyframes.push({ transform, offset: step.tick / length, easing: 'steps(1)' });
  }
  const animation = element.animate(keyframes, { duration: millisecondsIn(length), fill: 'both' });
  animation.startTime = start;
  return animation;
}

export class Strip {
  readonly canvas = make('canvas', { width: '1', height: '1' });
  /** What tells apart the picture in each cell. */
  #keys: unknown[] = [];
  /** A cell's height, in the canvas's pixels and in CSS pixels. */
  #height = 1;
  #shownHeight = 1;
  #animation: Animation | undefined;

  get playing(): boolean {
    return !!this.#animation;
  }

  /** Makes it `count` cells long, and blank. */
  resize({ width, height }: Size, count: number, shownHeight: number): void {
    this.forget();
    this.#height = height;
    this.#shownHeight = shownHeight;
    Object.assign(this.canvas, { width, height: count * height });
  }

  /** Shows the first step, and then each at its tick after `start`. It paints only the pictures that it lacks. */
  play<Step extends { tick: number; key: unknown }>(
    steps: readonly Step[],
    start: number,
    paint: (context: CanvasRenderingContext2D, step: Step, top: number) => void,
  ): void {
    this.stop();
    const context = this.canvas.getContext('2d');
    const wanted = new Set(steps.map(({ key }) => key));
    // A lone picture goes in the first cell, which needs no transform.
    const keys = (this.#keys = steps[1] ? this.#keys : this.#keys.slice(0, 1));
    let cell = 0;
    for (const step of steps) {
      if (keys.includes(step.key)) continue;
      while (wanted.has(keys[cell])) cell++;
      keys[cell] = step.key;
      if (context) paint(context, step, cell * this.#height);
    }
    const transformOf = ({ key }: Step) => `translateY(${-keys.indexOf(key) * this.#shownHeight}px)`;
    if (steps[1]) this.#animation = playSteps(this.canvas, steps, start, transformOf);
  }

  stop(): void {
    this.#animation?.cancel();
    this.#animation = undefined;
  }

  /** Stops, and takes its pictures to be lost. */
  forget(): void {
    this.stop();
    this.#keys = [];
  }
}
