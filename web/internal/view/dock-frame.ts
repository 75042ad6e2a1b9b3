// The frame around the dock's garden, with its title bar.
import { make, nameButton, setText } from '../base/dom';
import { dockButton } from './buttons';
import type { GardenSize } from './dock-layout';
import { glyph } from './glyphs';
import type { Engine } from '../engine/contract';

export interface FrameActions {
  togglePanel(this: void): void;
  fold(this: void): void;
  hide(this: void): void;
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
  readonly #stayIn: HTMLElement;
  readonly #hide: HTMLElement;
  readonly #widen: HTMLElement;
  readonly #fold: HTMLElement;

  constructor(engine: Engine, { togglePanel, fold, hide }: FrameActions) {
    const { signal } = (this.#engine = engine);
    const widen = () => engine.choose({ wide: !engine.choices.wide });
    this.menu = dockButton('menu', signal, togglePanel, glyph('heart'), this.#name);
    const stayIn = () => engine.choose({ stayIn: !engine.choices.stayIn });
    this.#stayIn = dockButton('stay', signal, stayIn, glyph('lock'), make('span'));
    this.#hide = dockButton('hide', signal, hide, glyph('eye'), make('span'));
    this.#widen = dockButton('open', signal, widen, glyph('open'), glyph('close'));
    this.#fold = dockButton('fold', signal, fold, glyph('fold'));
    this.bar.append(this.menu, this.#stayIn, this.#hide, this.#widen, this.#fold);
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
    for (const [button, key] of [
      [this.#stayIn, 'dock.stay'],
      [this.#hide, 'dock.hide'],
    ] as const) {
      nameButton(button, label(key));
      setText(button.lastElementChild as HTMLElement, label(key));
    }
    this.#stayIn.ariaPressed = `${this.#engine.choices.stayIn}`;
    this.menu.ariaExpanded = `${panelOpen}`;
    this.#widen.classList.toggle('opened', whole);
    this.#widen.hidden = !widens;
    // With no button to fold to, there would be no way back.
    this.#fold.hidden = this.#hide.hidden = this.#stayIn.hidden = site.controls === 'off';
  }
}
