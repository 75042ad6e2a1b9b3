// The pet's hello on a first visit: when it is due. It happens once for a save, and only where it can be seen.

/** Milliseconds, in which the page settles, and a site with plans of its own for the pet can make them known. */
const DELAY = 600;
/** Milliseconds. The core keeps the pet standing for a little longer. */
export const INTRO_LIFE = 6500;

export interface IntroHost {
  readonly signal: AbortSignal;
  /** It is wanted, has not been given, and would be seen now. */
  fits(): boolean;
  give(): void;
}

export class Intro {
  readonly #host: IntroHost;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #postponed = false;
  #givenAt = -Infinity;

  constructor(host: IntroHost) {
    this.#host = host;
    host.signal.addEventListener('abort', () => this.postpone());
  }

  /** Whether its bubble may still be up. */
  get speaking(): boolean {
    return performance.now() - this.#givenAt < INTRO_LIFE;
  }

  /** Call whenever `fits` may have become true. */
  consider(): void {
    if (this.#postponed || this.#timer || !this.#host.fits()) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (!this.#host.fits()) return;
      this.#givenAt = performance.now();
      this.#host.give();
    }, DELAY);
  }

  /** The site or the visitor has taken the pet in hand, so the hello waits for another page. */
  postpone(): void {
    this.#postponed = true;
    clearTimeout(this.#timer);
  }
}
