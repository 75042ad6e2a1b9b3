// The box that holds the panel, which is made when it is first opened.
import { adopt, keepScrolling, listen, make } from '../base/dom';
import { nextTask } from '../base/tasks';
import type { Engine } from '../engine/contract';

export interface Panel {
  /** Goes into a framed box that scrolls. Made anew when the labels change. */
  element: HTMLElement;
  css: string;
  /**
   * Called while it is open: on opening, after each command, and about once a second while the pet runs. It builds at
   * most so many new rows, and returns whether more are waiting.
   */
  refresh(mostRows?: number): boolean;
}

/** Fetches the panel's code, and gives the function that makes one. */
export type LoadPanel = () => Promise<() => Panel>;

/** Milliseconds between refreshes, when no command asks for one. */
const REFRESH_EVERY = 900;

/** So many rows take a slow phone less than a long task. */
const ROWS_IN_A_TASK = 4;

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
      () => void this.#made(),
      () => this.#made().refresh(ROWS_IN_A_TASK),
      // The first layout of its text is many times as slow as the next.
      () => void ((element.hidden = false), element.offsetHeight, (element.hidden = true)),
    ];
    const run = async (create: () => Panel) => {
      this.#create = create;
      for (const step of steps) {
        do await nextTask();
        while (element.hidden && !this.#engine.signal.aborted && step());
      }
    };
    // Nobody has asked for it yet, so a failure is told only when they do.
    this.#load().then(run, () => undefined);
  };

  /** Once closed it opens on its first page again, unless it `comesBack` by itself. */
  show(open: boolean, comesBack: boolean): void {
    const { element } = this;
    if (!open && !element.hidden && !comesBack) this.discard();
    if (open && element.hidden) {
      // The dock is laid out in this task, and the page is filled in the next. Together they are too long.
      element.ariaBusy = 'true';
      void nextTask().then(() => {
        element.ariaBusy = null;
        if (!this.#engine.signal.aborted) this.refresh(true);
      });
    }
    element.hidden = !open;
    element.ariaLabel = this.#engine.label('dock.menu');
  }

  /** The next refresh makes it anew. */
  discard(): void {
    this.#panel = undefined;
    this.#prepared = false;
  }

  refresh(atOnce: boolean): void {
    const { hidden, ariaBusy } = this.element;
    if (hidden || ariaBusy || (!atOnce && performance.now() - this.#refreshedAt < REFRESH_EVERY)) return;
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
