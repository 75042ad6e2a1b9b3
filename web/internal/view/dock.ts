// The dock in its corner: the framed garden or the small button, and the panel beside them.
import { bottomOf, layerBox, rightOf, sharedArea, unionOf } from '../base/boxes';
import type { Box } from '../core/protocol';
import { clamp, listen, make, OVERHEAR } from '../base/dom';
import type { Choices } from '../settings/choices';
import type { Corner } from '../settings/site';
import { dragToCorners } from './corner-drag';
import { DockFrame } from './dock-frame';
import { type DockLayout, layOutDock, tucked, TUCKED, type Wish } from './dock-layout';
import type { Engine } from '../engine/contract';
import type { PageMap } from '../page/map';
import type { Screen } from './layer';
import { type LoadPanel, PanelBox } from './panel-box';
import { SmallButton } from './small-button';

/** The screen's pixels: the panel's width with its gap, and the room that it needs to be pleasant, and to be usable. */
const PANEL = { width: 364, height: 520, leastHeight: 380 };
/** The screen's pixels: no phone is this wide when upright, or this high on its side. */
const PHONE = 500;
/** The title bar's height, as in garden.css. */
const BAR = { mouse: 32, finger: 48 };
/** Milliseconds that the game's field stays in view after a round. */
const CHEERING = 2500;

const NOTHING_IN_THE_WAY = { margin: () => 0, berth: () => ({ lift: 0 }) };

export class Dock {
  readonly small: SmallButton;
  readonly frame: DockFrame | undefined;
  readonly panel: PanelBox;
  readonly element = make('div', { class: 'dock', part: 'dock' });
  /** Its buttons are in the page a task before it is first laid out. */
  layout: DockLayout = {
    garden: null,
    corner: 'bottom-right',
    lift: 0,
    tuck: 0,
    box: { x: 0, y: 0, width: 0, height: 0 },
  };
  panelOpen = false;
  playing = false;
  /** The garden is an inline card, which is shown here while it is opened, and for the game. */
  servesCard = false;
  #lent = false;
  readonly #engine: Engine;
  #screen!: Screen;
  #sheet = false;
  /** It has slid aside for the keyboard's focus. */
  #madeWay = false;
  /** From the start of a round until the cheers after it are over. */
  #round: { fromPanel: boolean } | undefined;

  constructor(engine: Engine, loadPanel: LoadPanel) {
    const { signal } = (this.#engine = engine);
    const togglePanel = () => this.showPanel(!this.panelOpen);
    this.panel = new PanelBox(engine, loadPanel);
    this.small = new SmallButton(engine, () => {
      if (engine.choices.hidden) engine.choose({ hidden: false });
      else if (engine.site.garden === 'dock') engine.choose({ folded: false });
      else togglePanel();
    });
    const actions = {
      togglePanel,
      fold: () => this.#fold(),
      // A sheet that came back with the pet would lie over the page again.
      hide: () => this.#fold(this.#sheet ? { hidden: true, folded: true } : { hidden: true }),
    };
    this.frame = WITH_HOME ? new DockFrame(engine, actions) : undefined;
    this.element.append(this.frame?.element ?? '', this.panel.element);

    const { element: small } = this.small;
    const movable = {
      signal,
      screen: () => this.#screen,
      corner: (press?: PointerEvent) => {
        const inline = !small.hidden && small.parentNode !== this.element;
        return this.#sheet || inline || (press && this.small.holdsPetAt(press)) ? null : this.layout.corner;
      },
      moveTo: (corner: Corner) => engine.choose({ corner }),
    };
    for (const part of [this.element, small])
      for (const type of ['pointerover', 'focusin'] as const) listen(part, type, signal, this.panel.prepare);
    dragToCorners(small, small, movable);
    if (this.frame) dragToCorners(this.frame.bar, this.frame.element, movable);
    for (const part of [this.element, small]) listen(part, 'keydown', signal, (event) => this.#escape(event));
    this.#closeSheetOnOutsideTap();
  }

  /**
   * `map` is null while the site hides the pet. `inlineButton` is where the small button lies in an inline garden, if
   * it does and is in view.
   */
  arrange(screen: Screen, map: PageMap | null, inline: boolean, inlineButton: Box | null): void {
    const { site } = this.#engine;
    const choices = this.#engine.choices;
    const hadFocus = this.#focused();
    this.#screen = screen;
    if (choices.hidden) this.panelOpen = false;
    if (WITH_HOME) this.#lent &&= this.servesCard;
    const wish = this.#wish();
    if (site.garden === 'dock' && wish.shown === 'no') this.panelOpen = false;
    this.#sheet = !!wish.sheet && (wish.shown === 'yes' || this.panelOpen);

    // The styles know the site's offsets and the safe area.
    this.element.className = this.#sheet ? 'dock sheet' : 'dock';
    const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = this.element;
    const area = { x, y, width, height };
    // A visitor who has hidden the pet needs a way back, whatever the site says.
    const hasButton = site.controls === 'on' || choices.hidden;
    const needsRoom = wish.shown !== 'no' || (hasButton && !inline);
    this.layout = layOutDock(wish, area, screen, (needsRoom && map) || NOTHING_IN_THE_WAY);
    const { garden } = this.layout;

    this.#place(area, this.panelOpen && !this.#sheet && !garden ? inlineButton : null, wish.bar);
    this.frame?.show({ garden, panelOpen: this.panelOpen, widens: !this.#round && !this.#sheet && !inline });
    this.small.show(hasButton && (inline || !garden), this.panelOpen);
    this.panel.show(this.panelOpen, !!this.#round);
    this.#makeWayFor(map?.focus() ?? null);
    // The button that was pressed may just have gone.
    if (hadFocus && !hadFocus.offsetParent)
      (garden ? this.frame!.menu : this.small.element).focus({ preventScroll: true });
  }

  /** What it takes up on the screen: first the frame or the button, and then the panel. */
  boxes(): Box[] {
    const { element: small } = this.small;
    const inCorner = this.layout.garden || (!small.hidden && small.parentNode === this.element);
    return [
      ...(inCorner ? [this.layout.box] : []),
      ...(this.panelOpen ? [layerBox(this.panel.element)] : []),
    ];
  }

  showPanel(open: boolean): void {
    if (open && !this.panel.loaded) return this.panel.load(() => this.showPanel(true));
    const opening = open && !this.panelOpen;
    this.panelOpen = open;
    this.#engine.rearrange();
    if (opening) this.panel.element.focus({ preventScroll: true });
  }

  toggleLent(): void {
    if (!WITH_HOME) return;
    if (this.layout.garden) return this.#fold();
    this.#lent = true;
    this.#engine.rearrange();
    this.frame!.menu.focus({ preventScroll: true });
  }

  /** Gives a phone's screen back to the page. */
  closeSheet(): void {
    if (!this.#sheet || this.playing || this.#engine.signal.aborted) return;
    if (this.layout.garden && this.#engine.site.controls === 'on') this.#fold();
    else this.showPanel(false);
  }

  setPlaying(playing: boolean): void {
    this.playing = playing;
    if (playing) {
      this.#round = { fromPanel: this.panelOpen };
      this.panelOpen = false;
      return;
    }
    const round = this.#round;
    this.element.animate(null, CHEERING).onfinish = () => {
      if (!round || round !== this.#round || this.#engine.signal.aborted) return;
      this.#round = undefined;
      // The panel has the result, and the way to go again.
      this.showPanel(round.fromPanel || this.panelOpen);
    };
  }

  #wish(): Wish {
    const { site } = this.#engine;
    const { folded, wide, hidden, corner } = this.#engine.choices;
    const { box, unit } = this.#screen;
    const byFinger = matchMedia('(pointer: coarse)').matches;
    const phone = box.width / unit < PHONE || (byFinger && box.height / unit < PHONE);
    const closable = site.controls === 'on';

    let shown: Wish['shown'] = ({ auto: 'if-free', open: 'yes', folded: 'no' } as const)[site.dock];
    if (folded !== undefined && closable) shown = folded ? 'no' : 'yes';
    // What the visitor is using is not folded away under them.
    if (this.#round || (shown === 'if-free' && (wide || this.panelOpen))) shown = 'yes';
    const lent = WITH_HOME && this.servesCard && (this.#lent || !!this.#round);
    if (site.garden !== 'dock') shown = lent ? 'yes' : 'no';
    if (hidden) shown = 'no';
    const holds = this.#round ? 'game' : this.panelOpen ? 'panel' : 'garden';
    const sheet = phone && (closable || holds !== 'garden' || shown !== 'yes') && holds;
    const whole = lent || !!this.#round || (wide && !phone);
    return { shown, corner, scale: site.scale, whole, sheet, hidden, bar: byFinger ? BAR.finger : BAR.mouse };
  }

  #place(area: Box, anchor: Box | null, bar: number): void {
    const { garden, box } = this.layout;
    const { unit, box: screen } = this.#screen;
    let { corner, lift } = this.layout;
    let aside = 0;
    if (anchor) {
      // The panel hangs from the button that opened it, as far as the screen allows.
      corner = 'top-right';
      let [right, top] = [rightOf(anchor), bottomOf(anchor)];
      if (WITH_HOME && this.servesCard) {
        // It stands beside a card, so that the pet is still seen.
        right = anchor.x > PANEL.width ? anchor.x - 12 : right + PANEL.width - 24;
        top -= PANEL.leastHeight;
      }
      lift = clamp((top - screen.y) / unit + 8 - area.y, 0, area.height - PANEL.height);
      aside = clamp(rightOf(area) - (right - screen.x) / unit, 0, area.width - PANEL.width);
    }
    const taken = { width: garden ? box.width / unit : 0, height: box.height / unit };
    const left = area.height - lift - taken.height;
    const beside = garden && !this.#sheet && left < PANEL.height && area.width - taken.width > PANEL.width;
    const over = !beside && left < PANEL.leastHeight;
    const { classList, style } = this.element;
    classList.add(...corner.split('-'), beside ? 'beside' : over ? 'over' : 'stacked');
    style.setProperty('--lift', `${lift}px`);
    style.setProperty('--aside', `${aside}px`);
    style.setProperty('--bar', `${bar}px`);
    style.setProperty('--dock-height', `${taken.height}px`);
  }

  /** It slides aside when it would hide the focus, and stays there while the focus goes on up or down that column. */
  #makeWayFor(focus: Box | null): void {
    const { style, classList } = this.element;
    const slide = () => style.setProperty('--tuck', `${this.layout.tuck}px`);
    slide();
    const boxes = focus ? this.boxes() : [];
    const hides = (box: Box) => sharedArea(box, focus!) > (focus!.width * focus!.height) / 4;
    const inColumn = (box: Box) => hides({ ...box, y: focus!.y, height: focus!.height });
    this.#madeWay = boxes.some(this.#madeWay ? inColumn : hides);
    if (this.#madeWay) {
      const { box, unit } = this.#screen;
      const gap = this.layout.corner.endsWith('right') ? rightOf(box) - rightOf(focus!) : focus!.x - box.x;
      const shown = clamp(Math.floor(gap), 0, TUCKED.least * unit);
      this.layout = tucked({ ...this.layout, box: boxes.reduce(unionOf) }, shown, this.#screen);
    }
    classList.toggle('tucked', this.layout.tuck > 0);
    slide();
  }

  #focused(): HTMLElement | null {
    const focused = (this.element.getRootNode() as ShadowRoot).activeElement;
    return this.element.contains(focused) ? (focused as HTMLElement) : null;
  }

  #fold(changes: Partial<Choices> = this.servesCard ? {} : { folded: true }): void {
    if (this.playing) this.#engine.send('fair', { action: 'quit' });
    this.#round = undefined;
    this.panelOpen = this.#lent = false;
    this.#engine.choose({ ...changes, wide: false });
  }

  /** A press that turns into a scroll is cancelled, and so is no tap. */
  #closeSheetOnOutsideTap(): void {
    const { signal } = this.#engine;
    const isOutside = (event: Event) =>
      !event
        .composedPath()
        .some((at) => at === (this.element.getRootNode() as ShadowRoot).host || at === this.small.element);
    let outside = false;
    listen(window, 'pointerdown', signal, (event) => (outside = this.#sheet && isOutside(event)), OVERHEAR);
    listen(window, 'pointerup', signal, () => outside && this.closeSheet(), OVERHEAR);
  }

  #escape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    if (this.panelOpen) this.showPanel(false);
    else if (this.#sheet || this.#lent) this.#fold();
    else if (this.layout.garden && this.#engine.choices.wide) this.#engine.choose({ wide: false });
    else return;
    event.stopPropagation();
  }
}
