// The events that wait to be told to the site.

export class EventQueue {
  readonly #dispatch: (type: string, detail: unknown) => void;
  readonly #waiting: [type: string, detail: unknown][] = [];
  #open = false;
  #flushing = false;

  constructor(dispatch: (type: string, detail: unknown) => void) {
    this.#dispatch = dispatch;
  }

  /** Nothing is told before this, and `ready` comes first. */
  open(): void {
    this.#open = true;
    this.#waiting.unshift(['ready', null]);
  }

  add(type: string, detail: unknown): void {
    this.#waiting.push([type, detail]);
  }

  /** Listeners may call the pet again, and the events of those calls then wait their turn. */
  flush(): void {
    if (this.#waiting.length === 0 || this.#flushing || !this.#open) return;
    this.#flushing = true;
    for (const [type, detail] of this.#waiting) this.#dispatch(type, detail);
    this.#waiting.length = 0;
    this.#flushing = false;
  }
}
