// The garden wherever it is shown, in the dock or in its element's own box, with what lies over it.
import { layerBox, overlapOf, overlaps, pageBox } from '../base/boxes';
import type { Box, Frame, Settings } from '../core/protocol';
import { clamp, make, nameButton, setText, until } from '../base/dom';
import { dockButton } from './buttons';
import type { DockFrame } from './dock-frame';
import { type GardenSize, WHOLE_GARDEN } from './dock-layout';
import { GardenView } from './garden';
import { glyph } from './glyphs';
import type { Engine } from '../engine/contract';
import { adoptStyles } from './layer';
import { Scoreboard } from './scoreboard';

/** CSS pixels from an inline garden's top that a toast takes up. */
const TOAST_ROOM = 80;

export class HomeView {
  readonly garden: GardenView;
  readonly scoreboard: Scoreboard;
  /** Holds an inline garden's buttons. */
  readonly buttons = make('div', { class: 'inline-buttons' });
  readonly inline = make('div', { class: 'theme inline' }, this.buttons);
  /** False while an inline garden is scrolled away. */
  inView = true;
  view: Settings['view'] = 'none';
  /** Where the picture was when it was last measured; null if it is not shown. */
  box: Box | null = null;
  readonly #engine: Engine;
  readonly #element: HTMLElement;
  readonly #sight: IntersectionObserver;
  readonly #sign = make('p', { class: 'sign', part: 'sign', dir: 'auto', hidden: '' });
  readonly #door: HTMLElement;
  #out = false;

  constructor(
    engine: Engine,
    element: HTMLElement,
    shadow: ShadowRoot,
    sentOut: () => void,
    say: (text: string) => void,
  ) {
    const { signal } = (this.#engine = engine);
    this.#element = element;
    this.garden = new GardenView(
      (id) => engine.artOf(id),
      () => engine.repaint(),
    );
    this.scoreboard = new Scoreboard(engine);
    const callOrSend = () => {
      if (this.#out && engine.choices.paused) say(engine.label('dock.waits'));
      if (this.#out) return void engine.send('goHome', {});
      if (engine.choices.stayIn) engine.choose({ stayIn: false });
      if (engine.send('goOut', {}).ok) sentOut();
    };
    this.#door = dockButton('home', signal, callOrSend, glyph('home'), glyph('out'));
    this.garden.element.append(this.#sign, this.scoreboard.element);

    const room = make('div', { class: 'inline-room' }, this.inline);
    adoptStyles(shadow);
    shadow.append(room);
    signal.addEventListener('abort', () => room.remove());
    this.#sight = until(
      signal,
      new IntersectionObserver((entries) => {
        this.inView = entries.at(-1)!.isIntersecting;
        engine.rearrange();
      }),
    );
  }

  /** `docked` is the garden's size in the dock, if it is shown there. */
  arrange(frame: DockFrame, docked: GardenSize | null, showing: boolean): void {
    const { garden } = this;
    const inline = this.#engine.site.garden === 'inline';
    // An observer costs something in every frame, so the element has one only while it is a garden.
    this.#sight[inline ? 'observe' : 'unobserve'](this.#element);
    if (garden.element.parentNode !== (inline ? this.inline : frame.element)) {
      if (inline) {
        this.inline.prepend(garden.element);
        this.buttons.prepend(this.#door);
      } else {
        frame.element.append(garden.element);
        frame.menu.after(this.#door);
      }
    }
    garden.describe(this.#engine.label('dock.garden'));
    this.showPlace(this.#out);

    const size = inline ? this.#fitElement() : docked;
    // A strip is played by a transform, which an inline garden may not have: see garden.css.
    if (size) garden.resize(size.window, size.scale, !inline);
    this.view = size && showing ? size.view : 'none';
  }

  showPlace(out: boolean): void {
    const { label, site } = this.#engine;
    this.#out = out;
    this.#sign.hidden = !out;
    setText(this.#sign, label('dock.away'));
    nameButton(this.#door, label(out ? 'dock.call' : 'dock.send'));
    this.#door.classList.toggle('calling', out);
    this.#door.hidden = site.garden === 'inline' && site.controls === 'off';
  }

  measure(): Box | null {
    const boxOf = this.#engine.site.garden === 'inline' ? pageBox : layerBox;
    return (this.box = this.view === 'none' ? null : boxOf(this.garden.element));
  }

  /** Where something in the garden is on screen. What is outside the window is at its edge. */
  onScreen(inView: Frame['petInView']): Box | null {
    const garden = this.view === 'none' ? null : this.box;
    if (!garden || !inView) return garden && { ...garden, height: 0 };
    const scale = garden.width / this.garden.window.width;
    const [width, height] = [inView.width * scale, inView.height * scale];
    return {
      x: garden.x + clamp(inView.x * scale, 0, garden.width - width),
      y: garden.y + clamp(inView.y * scale, 0, garden.height - height),
      width,
      height,
    };
  }

  /** The box of an inline garden's buttons, if they are on the screen. */
  buttonsOn(screen: Box): Box | null {
    const box = this.#engine.site.garden === 'inline' && pageBox(this.buttons);
    return box && overlaps(box, screen) ? box : null;
  }

  /** Whether a toast in an inline garden's corner would be seen whole, and clear of a sticky header. */
  hasRoomForToast(screen: Box): boolean {
    if (this.#engine.site.garden !== 'inline' || this.view === 'none' || !this.#element.isConnected)
      return false;
    const corner = { ...pageBox(this.inline), height: TOAST_ROOM };
    if (overlapOf(corner, screen).height < TOAST_ROOM) return false;
    const root = this.#element.getRootNode() as Document;
    return root.elementsFromPoint(corner.x + 12, corner.y + 12).find(isNotLayer) === this.#element;
  }

  /** The largest garden that the element's box holds, in its middle. */
  #fitElement(): GardenSize {
    const style = getComputedStyle(this.#element);
    const length = (name: string) => parseFloat(style.getPropertyValue(name)) || 0;
    const inner = (size: string, ...sides: string[]) =>
      style.boxSizing === 'border-box'
        ? sides.reduce(
            (rest, side) => rest - length(`padding-${side}`) - length(`border-${side}-width`),
            length(size),
          )
        : length(size);
    const [width, height] = [inner('width', 'left', 'right'), inner('height', 'top', 'bottom')];
    // A height that follows from the width is rounded, and must not narrow the garden.
    const scale = Math.min(width / WHOLE_GARDEN.width, (height + 0.02) / WHOLE_GARDEN.height);
    const { style: own } = this.inline;
    own.setProperty('--garden-width', `${WHOLE_GARDEN.width * scale}px`);
    own.setProperty('--garden-height', `${WHOLE_GARDEN.height * scale}px`);
    own.marginTop = `${Math.max(Math.floor((height - WHOLE_GARDEN.height * scale) / 2), 0)}px`;
    return { view: 'whole', window: WHOLE_GARDEN, scale };
  }
}

const isNotLayer = ({ localName }: Element) => localName !== 'garden-pet-layer';
