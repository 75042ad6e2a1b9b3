// The layer that holds the dock and whatever is out on the page. It lies over the viewport, whatever the page does to
// its own root, and lets all input through.
import { boxBetween, correctPageBoxesBy } from '../base/boxes';
import type { Box } from '../core/protocol';
import { adopt, listen, make, until } from '../base/dom';
import { lineage } from '../page/elements';
import { endOfPage, stayThroughMorphs } from '../page/guest';
import dockCss from './dock.css';
import gardenCss from './garden.css';
import layerCss from './layer.css';
import noticesCss from './notices.css';
import toastCss from './toast.css';
import themeCss from './theme.css';

const TAG = 'garden-pet-layer';

/** A closed root cannot be seen from outside. */
const originals = new WeakSet<Element>();

/** Sites may set these on the element, from which the layer does not inherit. */
const VARIABLES = 'z-index offset-x offset-y background surface text muted border accent frame font'.split(
  ' ',
);

/** With any of these set, an element carries its fixed children along. */
const CARRYING = 'transform translate rotate scale perspective filter backdrop-filter contain'.split(' ');

function carriesFixed(element: Element): boolean {
  const style = getComputedStyle(element);
  const isSet = (name: string) => !/^(none|)$/.test(style.getPropertyValue(name));
  return CARRYING.some((name) => isSet(name) || style.willChange.includes(name));
}

/** Nothing outside one of these can be used while it is up: it is inert, or out of a screen reader's reach, or closes it. */
const HOLDER = ':is(dialog[open],:popover-open,[aria-modal=true],[role=dialog])';

function holderOf(element: Element | null): Element | undefined {
  const frame = element?.ownerDocument !== document && element?.ownerDocument.defaultView?.frameElement;
  if (frame) return holderOf(frame);
  const modal =
    lineage(document.activeElement).find((at) => at.matches('dialog:modal')) ??
    [...document.querySelectorAll('dialog:modal')].at(-1);
  const line = lineage(element);
  return modal && !line.includes(modal) ? modal : line.find((at) => at.matches(HOLDER));
}

export function adoptStyles(root: ShadowRoot): void {
  for (const css of [themeCss, dockCss, noticesCss, WITH_HOME ? gardenCss + toastCss : '']) adopt(root, css);
}

/** The part of the viewport that the visitor sees. */
export interface Screen {
  box: Box;
  /** Viewport pixels to one of the screen's: 2.5 where a phone shrinks a page that was made for desktops. */
  unit: number;
}

export class Layer {
  readonly host = make(TAG as 'div');
  readonly root: ShadowRoot;
  readonly #panes: HTMLElement[] = [];
  readonly element = make('div', { class: 'theme layer', role: 'region' });
  screen: Screen = { box: boxBetween(0, 0, innerWidth, innerHeight), unit: 1 };
  /** Where the pet lives. It has the screen's floor and right side, but a pinch only magnifies it. */
  viewport = this.screen.box;
  readonly #signal: AbortSignal;
  #zoom = 1;
  /** What each bubble that must be seen is about. */
  readonly #raised = new Map<object, Element | null>();
  /** The parts of the page's top layer that it has been put over. */
  #over: Element[] = [];

  constructor(signal: AbortSignal, onResize: () => void, mode: ShadowRootMode) {
    this.root = this.host.attachShadow({ mode });
    originals.add(this.host);
    this.#signal = signal;
    adoptStyles(this.root);
    adopt(this.root, layerCss);
    this.root.append(this.element);
    stayThroughMorphs(this.host);
    signal.addEventListener('abort', () => this.host.remove());
    // Moving to another screen changes the ratio and nothing else.
    const watchRatio = () => {
      const changed = () => (watchRatio(), onResize());
      listen(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), 'change', signal, changed, { once: true });
    };
    watchRatio();
    listen(matchMedia('(prefers-color-scheme: dark)'), 'change', signal, onResize);
    for (const type of ['resize', 'scroll'] as const) listen(visualViewport!, type, signal, onResize);
    until(signal, new ResizeObserver(onResize)).observe(this.host);
  }

  /** Wraps something in a pane that lies over `screen`, in its pixels, so that it keeps its place and size there. */
  pane(content: HTMLElement): HTMLElement {
    this.#panes.push(make('div', { class: 'pane' }, content));
    return this.#panes.at(-1)!;
  }

  /** Puts it in the page, or back, if the page has thrown it out. */
  attach(): void {
    if (this.host.isConnected) return;
    const parent = endOfPage();
    // A router that restores a copy of the page restores an empty copy of the layer too.
    for (const copy of parent.querySelectorAll(`:scope>${TAG}`))
      if (!copy.shadowRoot && !originals.has(copy)) copy.remove();
    parent.append(this.host);
    this.fitToPage();
  }

  /**
   * Keeps the layer usable over the page's dialogs and popovers, for a bubble that is `about` an element, or about
   * none if that is null. Call it again when the page changes, and with undefined when the bubble has gone.
   */
  raise(bubble: object, about: Element | null | undefined): void {
    const { host, element, root } = this;
    if (about === undefined) this.#raised.delete(bubble);
    else this.#raised.set(bubble, about);
    const latest = [...this.#raised.values()].at(-1);
    const holder = latest === undefined ? undefined : holderOf(latest?.isConnected ? latest : null);
    const popovers = latest === undefined ? [] : [...document.querySelectorAll(':is(:popover-open)')];
    const over = holder ? [holder, ...popovers] : popovers;
    const isSame = over.length === this.#over.length && over.every((at, index) => at === this.#over[index]);
    if (this.#signal.aborted || (isSame && (!holder || host.parentNode === holder))) return;
    this.#over = over;
    const focused = root.activeElement as HTMLElement | null;
    const parent = holder ?? endOfPage();
    if (host.parentNode !== parent) parent.append(host);
    // What enters the top layer last lies on top.
    if (element.popover) element.popover = null;
    this.fitToPage();
    focused?.focus({ preventScroll: true });
  }

  /** Undoes the page's zoom, and escapes its transforms. Returns whether that changed anything. */
  fitToPage(): boolean {
    const { element, host } = this;
    const ancestors = [document.documentElement, document.body].filter((at) => at?.contains(host));
    const zoom = ancestors.reduce((zoom, at) => zoom * (parseFloat(getComputedStyle(at).zoom) || 1), 1);
    const rezoomed = zoom !== this.#zoom;
    if (rezoomed) {
      element.style.zoom = `${1 / (this.#zoom = zoom)}`;
      const measuresZoom =
        Math.abs(host.getBoundingClientRect().width - parseFloat(getComputedStyle(host).width)) > 1;
      correctPageBoxesBy(measuresZoom ? 1 : zoom);
    }
    // Only the browser's top layer is out of a transformed root's reach. It has no z-index, and so is the last resort.
    const escapes = 'popover' in element && (this.#over.length > 0 || ancestors.some(carriesFixed));
    if (escapes === (!!element.popover && element.matches(':popover-open'))) return rezoomed;
    element.popover = escapes ? 'manual' : null;
    if (escapes) element.showPopover();
    return true;
  }

  /** `magnifying` keeps the screen as it was through a pinch, for a visitor who wants a closer look at what is on it. */
  measure(magnifying: boolean): void {
    const { offsetLeft: x, offsetTop: y, width, height, scale } = visualViewport!;
    const whole = {
      width: this.element.clientWidth || innerWidth,
      height: this.element.clientHeight || innerHeight,
    };
    const box = boxBetween(x, y, Math.min(x + width, whole.width), Math.min(y + height, whole.height));
    const unit = Math.abs(scale - 1) < 0.01 ? 1 : 1 / scale;
    if (unit >= 1) this.viewport = boxBetween(0, 0, Math.round(x + box.width), Math.round(y + box.height));
    if (magnifying && unit < this.screen.unit) return;
    this.screen = { box, unit };
    const style = {
      width: `${box.width / unit}px`,
      height: `${box.height / unit}px`,
      transform: x || y || unit !== 1 ? `translate(${x}px,${y}px) scale(${unit})` : '',
    };
    for (const pane of this.#panes) Object.assign(pane.style, style);
  }

  copyFrom(element: HTMLElement): void {
    const own = getComputedStyle(element);
    const inherited = getComputedStyle(this.host.parentElement ?? document.documentElement);
    const values = VARIABLES.map((name) => `--pet-${name}`).map((name) => {
      const value = own.getPropertyValue(name);
      return [name, value === inherited.getPropertyValue(name) ? '' : value] as const;
    });
    for (const [name, value] of values) this.host.style.setProperty(name, value);
    this.element.style.setProperty('--direction', own.direction);
    if (element.id) this.host.dataset.for = element.id;
  }
}
