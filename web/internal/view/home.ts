// The garden wherever it is shown, in the dock or in its element's own box, with what lies over it.
import { layerBox, overlapOf, overlaps, pageBox } from '../base/boxes';
import type { Box, Frame, Settings } from '../core/protocol';
import { clamp, make, nameButton, setText, until } from '../base/dom';
import { dockButton } from './buttons';
import { type CardActions, createCard } from './card';
import type { DockFrame } from './dock-frame';
import { type GardenSize, WHOLE_GARDEN } from './dock-layout';
import { GardenView } from './garden';
import { glyph } from './glyphs';
import type { Engine } from '../engine/contract';
import { adoptStyles } from './layer';
import { Scoreboard } from './scoreboard';

/** CSS pixels from an inline garden's top that a toast takes up. */
const TOAST_ROOM = 80;

/** CSS pixels. Under `width` the pet of a whole garden is hard to see. A card needs a box of at least `least`. */
const CARD = { width: 512, least: { width: 140, height: 224 }, outline: 2, scale: 2, tallest: 336 };

export class HomeView {
  readonly garden: GardenView;
  readonly scoreboard: Scoreboard;
  /** Holds an inline garden's buttons. */
  readonly buttons = make('div', { class: 'inline-buttons', part: 'inline-bar' });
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
  readonly #cardActions: CardActions;
  #card: ReturnType<typeof createCard> | undefined;
  /** The size that the garden has in its element's box. */
  #fitted: GardenSize | null = null;
  #out = false;

  constructor(
    engine: Engine,
    element: HTMLElement,
    shadow: ShadowRoot,
    sentOut: () => void,
    cardActions: CardActions,
  ) {
    this.#cardActions = cardActions;
    const { signal } = (this.#engine = engine);
    this.#element = element;
    this.garden = new GardenView(
      (id) => engine.artOf(id),
      () => engine.repaint(),
    );
    this.scoreboard = new Scoreboard(engine);
    const callOrSend = () => {
      if (this.#out && engine.choices.paused) cardActions.say(engine.label('dock.waits'));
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

  /** Whether the garden is in its element's box now. A card lends it to the dock, to be seen whole. */
  get isInline(): boolean {
    return this.garden.element.parentNode === this.inline;
  }

  /** `docked` is the garden's size in the dock, if it is shown there. Call `fit` first. */
  arrange(frame: DockFrame, docked: GardenSize | null, showing: boolean): void {
    const { garden } = this;
    const inline = !!this.#fitted && !docked;
    const card = this.#fitted?.view === 'follow' ? this.#card : undefined;
    // An observer costs something in every frame, so the element has one only while it is a garden.
    this.#sight[this.#fitted ? 'observe' : 'unobserve'](this.#element);
    if (garden.element.parentNode !== (inline ? this.inline : frame.element)) {
      if (inline) this.inline.prepend(garden.element);
      else frame.element.append(garden.element);
    }
    const before = inline ? card?.title : frame.menu;
    if (!before) {
      if (this.#door.parentNode !== this.buttons) this.buttons.append(this.#door);
    } else if (before.nextSibling !== this.#door) before.after(this.#door);
    this.refresh();
    garden.describe(this.#engine.label('dock.garden'));
    this.showPlace(this.#out);

    const size = docked ?? this.#fitted;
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
    const boxOf = this.isInline ? pageBox : layerBox;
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
    const box = this.isInline && pageBox(this.buttons);
    return box && overlaps(box, screen) ? box : null;
  }

  /** Whether a toast in an inline garden's corner would be seen whole, and clear of a sticky header. */
  hasRoomForToast(screen: Box): boolean {
    if (!this.isInline || this.view === 'none' || !this.#element.isConnected) return false;
    const corner = { ...pageBox(this.inline), height: TOAST_ROOM };
    if (overlapOf(corner, screen).height < TOAST_ROOM) return false;
    const root = this.#element.getRootNode() as Document;
    return root.elementsFromPoint(corner.x + 12, corner.y + 12).find(isNotLayer) === this.#element;
  }

  /** Sizes an inline garden: the largest whole one that its element's box holds, or a card. True for a card. */
  fit(): boolean {
    const { site } = this.#engine;
    this.#fitted = null;
    if (site.garden !== 'inline') return false;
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
    // With no buttons there would be no way to the whole garden.
    const isCard =
      site.controls === 'on' &&
      width < CARD.width &&
      width >= CARD.least.width &&
      height >= CARD.least.height;
    const { style: own, classList } = this.inline;
    const size = (side: string, length: number) => own.setProperty(`--garden-${side}`, `${length}px`);
    classList.toggle('narrow', isCard);

    // A height that follows from the width is rounded, and must not narrow the garden.
    const scale = isCard
      ? Math.ceil(CARD.scale * devicePixelRatio - 0.001) / devicePixelRatio
      : Math.min(width / WHOLE_GARDEN.width, (height + 0.02) / WHOLE_GARDEN.height);
    const window = { ...WHOLE_GARDEN };
    if (isCard) window.width = Math.floor((width - 2 * CARD.outline) / scale);
    size('width', window.width * scale);
    let rest = height;
    if (isCard) {
      this.#card ??= createCard(this.#engine, this.buttons, this.#cardActions);
      this.refresh();
      rest -= this.buttons.offsetHeight;
      window.height = Math.floor(Math.min(rest - 2 * CARD.outline, CARD.tallest) / scale);
    }
    size('height', window.height * scale);
    own.marginTop = `${Math.max(Math.floor((rest - window.height * scale) / 2), 0)}px`;
    this.#fitted = { view: isCard ? 'follow' : 'whole', window, scale };
    return isCard;
  }

  /** Call when a day may have passed. */
  refresh(): void {
    this.#card?.show(!this.isInline);
  }
}

const isNotLayer = ({ localName }: Element) => localName !== 'garden-pet-layer';
