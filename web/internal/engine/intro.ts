// The pet's hello on a first visit: it happens once for a save, and only where it can be seen.
import type { Linked } from './links';

/** Milliseconds, in which the page settles, and a site with plans of its own for the pet can make them known. */
const DELAY = 600;
/** Milliseconds. The core keeps the pet standing for a little longer. */
const INTRO_LIFE = 6500;

type Greeter = Pick<Linked, 'owner' | 'stage' | 'choices' | 'running' | 'send' | 'label' | 'choose'>;

export class Intro {
  readonly #pet: Greeter;
  readonly #isCatchingUp: () => boolean;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #postponed = false;
  #givenAt = -Infinity;

  constructor(pet: Greeter, isCatchingUp: () => boolean) {
    this.#pet = pet;
    this.#isCatchingUp = isCatchingUp;
    pet.owner.signal.addEventListener('abort', () => this.postpone());
  }

  /** Whether its bubble may still be up. */
  get speaking(): boolean {
    return performance.now() - this.#givenAt < INTRO_LIFE;
  }

  /** Call whenever the time for it may have come. */
  consider(): void {
    if (this.#postponed || this.#timer || !this.#fits()) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#fits()) this.#give();
    }, DELAY);
  }

  /** The site or the visitor has taken the pet in hand, so the hello waits for another page. */
  postpone(): void {
    this.#postponed = true;
    clearTimeout(this.#timer);
  }

  /** It is wanted, has not been given, and would be seen now. */
  #fits(): boolean {
    const { owner, choices, running, stage } = this.#pet;
    const { site, retained } = owner;
    const wanted =
      site.intro === 'on' && !site.graph && !retained.graph && !choices.introduced && !choices.focusMode;
    return wanted && running && !stage.yielding && !this.#isCatchingUp();
  }

  #give(): void {
    const pet = this.#pet;
    const { garden, controls } = pet.owner.site;
    this.#givenAt = performance.now();
    pet.send('intro', {});
    const hello = pet.label(garden === 'dock' && controls === 'on' ? 'intro.house' : 'intro.alone');
    pet.stage.notices.say('pet', hello, INTRO_LIFE);
    pet.send('talk', {});
    pet.choose({ introduced: true });
  }
}
