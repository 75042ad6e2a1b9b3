// The box that holds the panel, which is made when it is first opened.
import { adopt, listen, make } from '../base/dom';
import { panelCss } from '../panel/panel';
import type { Panel } from '../panel/host';
import type { ViewHost } from './host';

/** Milliseconds between refreshes, when no command asks for one. */
const REFRESH_EVERY = 900;

export class PanelBox {
  readonly element = make('div', {
    class: 'dock-panel',
    part: 'panel',
    role: 'dialog',
    tabindex: '-1',
    hidden: '',
  });
  readonly #host: ViewHost;
  #panel: Panel | undefined;
  #refreshedAt = 0;

  constructor(host: ViewHost) {
    this.#host = host;
    // A page's own shortcuts must not fire while the visitor types a name.
    const keep = (event: KeyboardEvent) => /^(Escape|Tab)$/.test(event.key) || event.stopPropagation();
    for (const type of ['keydown', 'keyup', 'keypress'] as const)
      listen(this.element, type, host.signal, keep);
  }

  show(open: boolean): void {
    this.element.hidden = !open;
    this.element.ariaLabel = this.#host.label('dock.menu');
  }

  /** The next refresh makes it anew. */
  discard(): void {
    this.#panel = undefined;
  }

  refresh(atOnce: boolean): void {
    if (this.element.hidden || (!atOnce && performance.now() - this.#refreshedAt < REFRESH_EVERY)) return;
    this.#refreshedAt = performance.now();
    if (!this.#panel) {
      adopt(this.element.getRootNode() as ShadowRoot, panelCss);
      this.#panel = this.#host.createPanel();
      this.element.replaceChildren(this.#panel.element);
    }
    this.#panel.refresh();
  }
}
