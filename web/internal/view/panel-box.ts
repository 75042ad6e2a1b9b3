// The box that holds the panel, which is made when it is first opened.
import { adopt, keepScrolling, listen, make } from '../base/dom';
import { nextTask } from '../base/tasks';
import type { Engine } from '../engine/contract';

export interface Panel {
  /** Goes into a framed box that scrolls. Made anew when the labels change. */
  element: HTMLElement;
  css: string;
  /** Called while it is open: on opening, after each command, and about once a second while the pet runs. */
  refresh(): void;
}

/** Fetches the panel's code, and gives the function that makes one. */
export type LoadPanel = () => Promise<() => Panel>;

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
  readonly #engine: Engine;
  readonly #load: LoadPanel;
  #create: (() => Panel) | undefined;
  #panel: Panel | undefined;
  #prepared = false;
  #refreshedAt = 0;

  constructor(engine: Engine, load: LoadPanel) {
    this.#load = load;
    this.#engine = engine;
    // A page's own shortcuts must not fire while the visitor types a name.
    const keep = (event: KeyboardEvent) => /^(Escape|Tab)$/.test(event.key) || event.stopPropagation();
    for (const type of ['keydown', 'keyup', 'keypress'] as const)
      listen(this.element, type, engine.signal, keep);
    keepScrolling(this.element, engine.signal);
  }

  /** It cannot be shown before. */
  get loaded(): boolean {
    return !!this.#create;
  }

  load(then: () => void): void {
    const { signal, host } = this.#engine;
    this.#load().then(
      (create) => {
        this.#create = create;
        then();
      },
      (error: unknown) => signal.aborted || host.report(error),
    );
  }

  /** The visitor is near its button, so the work of the first opening is done ahead, in short tasks. */
  readonly prepare = (): void => {
    if (this.#prepared) return;
    this.#prepared = true;
    const { element } = this;
    const steps = [
      () => this.#made(),
      () => this.#made().refresh(),
      // The first layout of its text is many times as slow as the next.
      () => ((element.hidden = false), element.offsetHeight, (element.hidden = true)),
    ];
    const run = async (create: () => Panel) => {
      this.#create = create;
      for (const step of steps) {
        await nextTask();
        if (element.hidden && !this.#engine.signal.aborted) step();
      }
    };
    // Nobody has asked for it yet, so a failure is told only when they do.
    this.#load().then(run, () => undefined);
  };

  /** Once closed it opens on its first page again, unless it `comesBack` by itself. */
  show(open: boolean, comesBack: boolean): void {
    if (!open && !this.element.hidden && !comesBack) this.discard();
    this.element.hidden = !open;
    this.element.ariaLabel = this.#engine.label('dock.menu');
  }

  /** The next refresh makes it anew. */
  discard(): void {
    this.#panel = undefined;
  }

  refresh(atOnce: boolean): void {
    if (this.element.hidden || (!atOnce && performance.now() - this.#refreshedAt < REFRESH_EVERY)) return;
    this.#refreshedAt = performance.now();
    this.#made().refresh();
  }

  #made(): Panel {
    if (!this.#panel) {
      this.#panel = this.#create!();
      adopt(this.element.getRootNode() as ShadowRoot, this.#panel.css);
      this.element.replaceChildren(this.#panel.element);
    }
    return this.#panel;
  }
}
