// The dock in its corner: the framed garden, the small button, and the box that holds the panel.
import type { Settings } from '../core/protocol';
import { adopt, listen, make, setText } from '../dom';
import { createPanel, panelCss } from '../panel/panel';
import type { Panel } from '../panel-host';
import { hostFor } from '../pet/panel-link';
import type { Pet } from '../pet/pet';
import { followingScale, openScale } from './dock-size';
import { VIEW_SIZES } from './garden';
import { glyph } from './glyphs';

/** CSS pixels: the panel's width with its gap, and the room that it needs to be pleasant, and to be usable. */
const PANEL = { width: 364, height: 520, leastHeight: 300 };
/** Milliseconds between refreshes of an open panel, when no command asks for one. */
const REFRESH_EVERY = 900;

/** Milliseconds that the whole garden stays in view after a round. */
const CHEERING = 2500;

const button = (name: string, ...children: Node[]) =>
  make('button', { type: 'button', class: `dock-${name}`, part: `button ${name}-button` }, ...children);

export class Dock {
  readonly #pet: Pet;
  readonly #name = make('span', { part: 'name', dir: 'auto' });
  readonly #menu = button('menu', glyph('heart'), this.#name);
  readonly #open = button('open', glyph('open'), glyph('close'));
  readonly #fold = button('fold', glyph('fold'));
  /** There in every mode. */
  readonly small = button('small');
  readonly frame = make(
    'div',
    { class: 'dock-frame', part: 'frame' },
    make('div', { class: 'dock-bar', part: 'bar' }, this.#menu, this.#open, this.#fold),
  );
  readonly #box = make('div', {
    class: 'dock-panel',
    part: 'panel',
    role: 'dialog',
    tabindex: '-1',
    hidden: '',
  });
  readonly element = make('div', { class: 'dock', part: 'dock' }, this.frame, this.#box);
  #panel: Panel | undefined;
  #refreshedAt = 0;
  #opened = false;
  /** The viewport has no room for the following window. */
  #cramped = false;
  /** From the start of a round until the cheers after it are over. */
  #fairground: { fromPanel: boolean } | undefined;
  panelOpen = false;
  playing = false;

  constructor(pet: Pet) {
    this.#pet = pet;
    const { signal } = pet.owner;
    const onClick = (target: HTMLElement, action: () => void) => listen(target, 'click', signal, action);
    onClick(this.#menu, () => this.showPanel(!this.panelOpen));
    onClick(this.#open, () => this.#setOpened(!this.#opened));
    onClick(this.#fold, () => {
      this.#opened = false;
      if (this.playing) pet.send('fair', { action: 'quit' });
      this.#fairground = undefined;
      pet.choose({ folded: true });
    });
    onClick(this.small, () => {
      if (pet.choices.hidden) return pet.choose({ hidden: false });
      if (pet.owner.site.garden !== 'dock') return this.showPanel(!this.panelOpen);
      this.#opened = this.#cramped;
      pet.choose({ folded: false });
    });
    for (const part of [this.element, this.small])
      listen(part, 'keydown', signal, (event) => this.#escape(event));
    // A page's own shortcuts must not fire while the visitor types a name.
    for (const type of ['keydown', 'keyup', 'keypress'] as const) {
      listen(this.#box, type, signal, (event) => /^(Escape|Tab)$/.test(event.key) || event.stopPropagation());
    }
  }

  /** Lays the dock out. Returns what the garden in it shows, and how wide. */
  arrange(): { view: Settings['view']; width: number } {
    const { choices, label, stage, owner } = this.#pet;
    const { garden, corner, scale: wanted } = owner.site;
    const { viewport } = stage;
    const hadFocus = this.#hasFocus();
    const following = followingScale(wanted, viewport);
    const whole = this.#opened || !!this.#fairground;
    this.#cramped = !following;
    const folded = !this.#fairground && (choices.folded || (this.#cramped && !whole));
    const framed = garden === 'dock' && !choices.hidden && !folded;
    if (choices.hidden || (garden === 'dock' && !framed)) this.panelOpen = false;

    const view = whole ? 'whole' : 'follow';
    const scale = whole ? openScale(wanted, viewport) : following;
    const [width, height] = [VIEW_SIZES[view].width * scale, VIEW_SIZES[view].height * scale];
    const beside =
      framed && viewport.height - height < PANEL.height && viewport.width - width > PANEL.width + 24;
    const over = viewport.height - (framed ? height : 0) < PANEL.leastHeight;
    this.element.className = `dock ${corner.replace('-', ' ')}${beside ? ' beside' : over ? ' over' : ''}`;
    this.frame.style.setProperty('--garden-width', `${width}px`);
    this.frame.style.setProperty('--garden-height', `${height}px`);
    this.element.style.setProperty('--dock-height', `${framed ? height + 36 : 44}px`);
    this.frame.hidden = !framed;
    this.small.hidden = framed;
    this.#box.hidden = !this.panelOpen;
    this.#open.hidden = !!this.#fairground;

    const opensPanel = garden !== 'dock' && !choices.hidden;
    const smallLabel = opensPanel ? 'dock.menu' : choices.hidden ? 'dock.unhide' : 'dock.unfold';
    setText(this.#name, choices.name);
    this.#box.ariaLabel = this.#menu.ariaLabel = this.#menu.title = label('dock.menu');
    this.#open.ariaLabel = this.#open.title = label(whole ? 'dock.close' : 'dock.open');
    this.#fold.ariaLabel = this.#fold.title = label('dock.fold');
    this.small.ariaLabel = this.small.title = label(smallLabel);
    this.#open.classList.toggle('opened', whole);
    this.small.classList.toggle('resting', choices.hidden);
    this.#menu.ariaExpanded = `${this.panelOpen}`;
    this.small.ariaExpanded = opensPanel ? `${this.panelOpen}` : null;
    // The button that was pressed may just have gone.
    if (hadFocus && !hadFocus.offsetParent) this.#opener().focus({ preventScroll: true });
    return { view: framed ? view : 'none', width };
  }

  showPanel(open: boolean): void {
    const opening = open && !this.panelOpen;
    this.panelOpen = open;
    this.#pet.reconfigure();
    if (opening) this.#box.focus({ preventScroll: true });
  }

  setPlaying(playing: boolean): void {
    this.playing = playing;
    if (playing) {
      this.#fairground = { fromPanel: this.panelOpen };
      this.panelOpen = false;
      return;
    }
    const round = this.#fairground;
    this.frame.animate(null, CHEERING).onfinish = () => {
      if (!round || round !== this.#fairground || this.#pet.owner.signal.aborted) return;
      this.#fairground = undefined;
      // The panel has the result, and the way to go again.
      this.showPanel(round.fromPanel || this.panelOpen);
    };
  }

  /** The next refresh makes it anew. */
  discardPanel(): void {
    this.#panel = undefined;
  }

  refreshPanel(atOnce: boolean): void {
    if (!this.panelOpen || (!atOnce && performance.now() - this.#refreshedAt < REFRESH_EVERY)) return;
    this.#refreshedAt = performance.now();
    if (!this.#panel) {
      adopt(this.element.getRootNode() as ShadowRoot, panelCss);
      this.#panel = createPanel(hostFor(this.#pet));
      this.#box.replaceChildren(this.#panel.element);
    }
    this.#panel.refresh();
  }

  #opener(): HTMLElement {
    return this.frame.hidden ? this.small : this.#menu;
  }

  #hasFocus(): HTMLElement | null {
    const focused = (this.element.getRootNode() as ShadowRoot).activeElement;
    return this.element.contains(focused) ? (focused as HTMLElement) : null;
  }

  #setOpened(opened: boolean): void {
    this.#opened = opened;
    this.#pet.reconfigure();
  }

  #escape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || !(this.panelOpen || this.#opened)) return;
    event.stopPropagation();
    if (this.panelOpen) this.showPanel(false);
    else this.#setOpened(false);
  }
}
