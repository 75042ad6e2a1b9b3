// The pet and its companions out on the page.
import type { PageFigure, Painting, Plan, Role } from '../core/protocol';
import { make } from '../base/dom';
import { FigureView, fitsStrip, isWithin } from './figure';
import type { ArtOf } from './painter';
import { Pictures } from './pictures';

/** CSS pixels. A shape follows each picture only while a pointer is this near. */
const NEAR = 48;
/** Milliseconds that a shape may otherwise lag. */
const RESHAPE_AFTER = 4000;
const NOWHERE = { x: -Infinity, y: -Infinity };

type PaintingOf = (index: number) => Painting;

export class Figures {
  readonly element = make('div', { class: 'figures', 'aria-hidden': 'true' });
  readonly pictures: Pictures;
  readonly #views = new Map<string, FigureView>();
  #forFinger = matchMedia('(pointer: coarse)').matches;
  #pointer = NOWHERE;

  constructor(artOf: ArtOf) {
    this.pictures = new Pictures(artOf);
  }

  /** The first pet has other art. */
  forgetArt(): void {
    this.pictures.clear();
    for (const view of this.#views.values()) view.forgetShape();
  }

  /** Shows these as they are, until further notice. */
  draw(figures: readonly PageFigure[], paintingOf: PaintingOf): void {
    if (figures.length + this.#views.size === 0) return;
    const shown = figures.map((figure, index) => {
      const view = this.#viewOf(figure);
      view.play([{ tick: 0, figure, picture: this.pictures.of(figure.key, () => paintingOf(index)) }]);
      return view;
    });
    this.#keepOnly(shown);
  }

  /** Plays a plan that began at `start`, by `performance.now()`. False if its art is too large for that. */
  play({ tracks }: Plan, paintingOf: PaintingOf, start: number): boolean {
    const posed = tracks.map((steps) =>
      steps.map(({ tick, figure, index }) => ({
        tick,
        figure,
        picture: this.pictures.of(figure.key, () => paintingOf(index)),
      })),
    );
    if (!posed.every(fitsStrip)) return false;
    const shown = posed.map((poses) => {
      const view = this.#viewOf(poses[0]!.figure);
      view.play(poses, start);
      return view;
    });
    this.#keepOnly(shown);
    return true;
  }

  /** Brings the shapes that a pointer is near up to date. */
  reshape(): void {
    for (const view of this.#views.values())
      view.reshape(this.#forFinger, this.#isNear(view) ? 0 : RESHAPE_AFTER);
  }

  /** The first tick of the plan, from this one on, at which a figure is near the pointer. */
  nearPointerFrom(tick: number): number {
    let first = Infinity;
    for (const { poses } of this.#pointer === NOWHERE ? [] : this.#views.values()) {
      const near = poses.find(
        ({ figure }, index) =>
          (poses[index + 1]?.tick ?? Infinity) > tick &&
          poses[1] &&
          isWithin(figure.box, NEAR, this.#pointer),
      );
      first = Math.min(first, near?.tick ?? Infinity);
    }
    return first;
  }

  /** Readies the shapes for a pointer, before it can press. A finger's shape is a plain box, and always ready. */
  approach({ clientX: x, clientY: y, pointerType }: PointerEvent): void {
    this.#forFinger = pointerType === 'touch';
    this.#pointer = this.#forFinger ? NOWHERE : { x, y };
    for (const view of this.#views.values()) view.reshape(this.#forFinger, this.#isNear(view) ? 0 : Infinity);
  }

  /** The figure whose shape an event was aimed at. */
  actorOf(target: EventTarget | null): { role: Role; id: number } | undefined {
    return this.#find((view) => view.shape === target);
  }

  birdAt(x: number, y: number, margin: number): { role: Role; id: number } | undefined {
    return this.#find(
      ({ pose: { figure } }) => figure.role === 'bird' && isWithin(figure.box, margin, { x, y }),
    );
  }

  #isNear(view: FigureView): boolean {
    return isWithin(view.pose.figure.box, NEAR, this.#pointer);
  }

  #viewOf({ role, id }: PageFigure): FigureView {
    let view = this.#views.get(role + id);
    if (!view) {
      this.#views.set(role + id, (view = new FigureView(role)));
      this.element.append(view.element);
    }
    return view;
  }

  #keepOnly(shown: FigureView[]): void {
    if (this.#views.size === shown.length) return;
    for (const [name, view] of this.#views) {
      if (shown.includes(view)) continue;
      view.stop();
      view.element.remove();
      this.#views.delete(name);
    }
  }

  #find(test: (view: FigureView) => boolean): { role: Role; id: number } | undefined {
    const figure = [...this.#views.values()].find(test)?.pose.figure;
    return figure && { role: figure.role, id: figure.id };
  }
}
