// The tray from which the visitor takes a ball or a treat.
import { canvasOf, make, nameButton } from '../base/dom';
import type { Engine } from '../engine/contract';

export const TOYS = ['ball', 'treat'] as const;
export type Toy = (typeof TOYS)[number];

export class Tray {
  readonly buttons = new Map<Toy, HTMLElement>();
  readonly element = make('div', { class: 'tray', part: 'tray' });
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
    for (const toy of TOYS) {
      const icon = canvasOf(engine.core.sprite(toy) ?? new ImageData(1, 1));
      icon.style.width = `${2 * icon.width}px`;
      const button = make('button', { type: 'button', part: 'toy', 'aria-describedby': 'toy-help' }, icon);
      this.buttons.set(toy, button);
      this.element.append(button);
    }
    this.element.append(make('span', { id: 'toy-help', hidden: '' }));
  }

  /** `parent` is null where it has no place. */
  show(parent: HTMLElement | null): void {
    const { label, site } = this.#engine;
    const { paused, hidden } = this.#engine.choices;
    this.element.hidden = !parent || site.toys === 'off' || paused || hidden;
    if (parent && parent !== this.element.parentNode) parent.append(this.element);
    for (const [toy, button] of this.buttons) nameButton(button, label(`toy.${toy}`));
    this.element.lastChild!.textContent = label('toy.help');
  }
}
