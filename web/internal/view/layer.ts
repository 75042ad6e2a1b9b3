// The layer that holds the dock and whatever is out on the page. It lies at the document's root, since a
// transformed ancestor would carry a fixed child along, and it lets all input through.
import type { Box } from '../core/protocol';
import { adopt, listen, make } from '../dom';
import type { Owner } from '../pet/owner';
import dockCss from './dock.css';
import layerCss from './layer.css';
import noticesCss from './notices.css';
import themeCss from './theme.css';

/** Sites may set these on the element, from which the layer does not inherit. */
const VARIABLES = 'z-index offset-x offset-y background surface text muted border accent frame font'.split(
  ' ',
);

export function adoptStyles(root: ShadowRoot): void {
  for (const css of [themeCss, dockCss, noticesCss]) adopt(root, css);
}

export class Layer {
  readonly host = document.createElement('garden-pet-layer');
  readonly root = this.host.attachShadow({ mode: 'open' });
  readonly element = make('div', { class: 'theme layer', role: 'region' });
  readonly #owner: Owner;

  constructor(owner: Owner, onResize: () => void) {
    const { signal } = owner;
    this.#owner = owner;
    adoptStyles(this.root);
    adopt(this.root, layerCss);
    this.root.append(this.element);
    signal.addEventListener('abort', () => this.host.remove());
    // Moving to another screen changes the ratio and nothing else.
    const watchRatio = () => {
      const changed = () => (watchRatio(), onResize());
      listen(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), 'change', signal, changed, { once: true });
    };
    watchRatio();
    listen(matchMedia('(prefers-color-scheme: dark)'), 'change', signal, onResize);
  }

  /** Also puts it back, if the page has thrown it out. */
  attach(): void {
    if (!this.host.isConnected) document.documentElement.append(this.host);
  }

  /** The viewport without its scrollbars, in any mode of the document. */
  measure(): Box {
    const { clientWidth, clientHeight } = this.host;
    return {
      x: 0,
      y: 0,
      width: clientWidth || innerWidth,
      height: Math.min(clientHeight || Infinity, innerHeight),
    };
  }

  copyFromElement(): void {
    const { element } = this.#owner;
    const own = getComputedStyle(element);
    const inherited = getComputedStyle(document.documentElement);
    const values = VARIABLES.map((name) => `--pet-${name}`).map((name) => {
      const value = own.getPropertyValue(name);
      return [name, value === inherited.getPropertyValue(name) ? '' : value] as const;
    });
    for (const [name, value] of values) this.host.style.setProperty(name, value);
    this.element.style.setProperty('--direction', own.direction);
    if (element.id) this.host.dataset.for = element.id;
  }
}
