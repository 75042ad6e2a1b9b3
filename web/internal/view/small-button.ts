// The one button that is there in every mode. For a dock it is a little house, and otherwise the pet's face.
import { layerBox } from '../base/boxes';
import { canvasOf, nameButton } from '../base/dom';
import type { PetArt } from '../pet-file/art';
import { dockButton } from './buttons';
import { faceOf } from './face';
import type { Engine } from '../engine/contract';

/** Its share of the house's height. */
const ROOF = 0.3;

export class SmallButton {
  readonly element: HTMLElement;
  readonly #engine: Engine;
  #art: PetArt | null = null;
  #shown = '';

  constructor(engine: Engine, action: () => void) {
    this.#engine = engine;
    this.element = dockButton('small', engine.signal, action);
  }

  useArt(art: PetArt | null): void {
    this.#art = art;
    this.#shown = '';
  }

  show(shown: boolean, panelOpen: boolean): void {
    const { label, site } = this.#engine;
    const { hidden } = this.#engine.choices;
    const opensPanel = site.garden !== 'dock' && !hidden;
    this.element.hidden = !shown;
    nameButton(this.element, label(opensPanel ? 'dock.menu' : hidden ? 'dock.unhide' : 'dock.unfold'));
    this.element.ariaExpanded = opensPanel ? `${panelOpen}` : null;
    this.element.classList.toggle('resting', hidden);
    this.refresh();
  }

  /** Whether a press is on the pet, who stands in the house under its roof. */
  holdsPetAt({ clientY }: PointerEvent): boolean {
    if (!WITH_HOME || this.element.hidden || this.#shown === 'out') return false;
    if (!this.element.matches('.house:not(.resting)')) return false;
    const { y, height } = layerBox(this.element);
    return clientY > y + ROOF * height;
  }

  /** Call when the pet has come or gone. */
  refresh(): void {
    if (this.element.hidden) return;
    const { site, choices, query } = this.#engine;
    // The core shows the pet in it.
    const house =
      WITH_HOME && site.garden === 'dock' && (query('state', {}).place === 'garden' ? 'in' : 'out');
    const shown = house || `${choices.look} ${choices.coat} ${choices.hat}`;
    if (shown === this.#shown) return;
    this.#shown = shown;
    const pixels = house && this.#engine.core.sprite(`button-house-${house}`);
    this.element.classList.toggle('house', !!pixels);
    this.element.replaceChildren(pixels ? canvasOf(pixels) : faceOf(this.#engine, this.#art));
  }
}
