// The frame around the dock's garden, with its title bar.
import { make, nameButton, setText } from '../base/dom';
import { dockButton } from './buttons';
import type { GardenSize } from './dock-layout';
import { glyph } from './glyphs';
import type { Engine } from '../engine/contract';

export interface FrameActions {
  togglePanel(this: void): void;
  fold(this: void): void;
}

export interface FrameState {
  garden: GardenSize | null;
  panelOpen: boolean;
  /** Whether the visitor may choose between the whole garden and a part. */
  widens: boolean;
}

export class DockFrame {
  readonly bar = make('div', { class: 'dock-bar', part: 'bar' });
  readonly element = make('div', { class: 'dock-frame', part: 'frame' }, this.bar);
  readonly menu: HTMLElement;
  readonly #engine: Engine;
  readonly #name = make('span', { part: 'name', dir: 'auto' });
  readonly #widen: HTMLElement;
  readonly #fold: HTMLElement;

  constructor(engine: Engine, { togglePanel, fold }: FrameActions) {
    const { signal } = (this.#engine = engine);
    const widen = () => engine.choose({ wide: !engine.choices.wide });
    this.menu = dockButton('menu', signal, togglePanel, glyph('heart'), this.#name);
    this.#widen = dockButton('open', signal, widen, glyph('open'), glyph('close'));
    this.#fold = dockButton('fold', signal, fold, glyph('fold'));
    this.bar.append(this.menu, this.#widen, this.#fold);
  }

  show({ garden, panelOpen, widens }: FrameState): void {
    const { label, site } = this.#engine;
    this.element.hidden = !garden;
    if (!garden) return;
    const whole = garden.view === 'whole';
    this.element.style.setProperty('--garden-width', `${garden.window.width * garden.scale}px`);
    this.element.style.setProperty('--garden-height', `${garden.window.height * garden.scale}px`);
    setText(this.#name, this.#engine.choices.name);
    nameButton(this.menu, label('dock.menu'));
    nameButton(this.#widen, label(whole ? 'dock.close' : 'dock.open'));
    nameButton(this.#fold, label('dock.fold'));
    this.menu.ariaExpanded = `${panelOpen}`;
    this.#widen.classList.toggle('opened', whole);
    this.#widen.hidden = !widens;
    // With no button to fold to, there would be no way back.
    this.#fold.hidden = site.controls === 'off';
  }
}
