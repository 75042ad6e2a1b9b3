// The score, the time and the countdown, over the garden during the catching game.
import { listen, make, setText } from '../dom';
import type { Pet } from '../pet/pet';
import { glyph } from './glyphs';

/** Milliseconds; its numbers change only a few times a second. */
const REFRESH_EVERY = 100;

export class Scoreboard {
  readonly #pet: Pet;
  readonly #score = make('b');
  readonly #time = make('b');
  readonly #quit = make('button', { type: 'button' }, glyph('cross'));
  readonly #count = make('strong');
  readonly #help = make('span');
  readonly #ready = make('p', {}, this.#count, this.#help);
  readonly element = make(
    'div',
    { class: 'scoreboard', part: 'scoreboard', hidden: '' },
    this.#score,
    this.#time,
    this.#quit,
    this.#ready,
  );
  #refreshedAt = 0;

  constructor(pet: Pet) {
    this.#pet = pet;
    listen(this.#quit, 'click', pet.owner.signal, () => pet.send('fair', { action: 'quit' }));
  }

  begin(): void {
    const { label, stage } = this.#pet;
    this.element.hidden = false;
    this.#quit.ariaLabel = this.#quit.title = label('game.quit');
    setText(this.#help, label('game.help'));
    stage.notices.announce(label('game.help'));
  }

  refresh(): void {
    // A paused game has no next frame to make up for one that is skipped.
    if (performance.now() - this.#refreshedAt < REFRESH_EVERY && !this.#pet.choices.paused) return;
    this.#refreshedAt = performance.now();
    const { ask, label } = this.#pet;
    const { score, secondsLeft, ready } = ask('details', {}).game;
    setText(this.#score, label('game.score', { score }));
    setText(this.#time, label('game.time', { seconds: secondsLeft }));
    setText(this.#count, `${ready}`);
    this.#ready.hidden = !ready;
  }

  end(): void {
    const { ask, label, stage } = this.#pet;
    const { score, best } = ask('details', {}).game;
    this.element.hidden = true;
    stage.notices.toast('item-ticket', label('game.best', { best }), label('game.over', { score }), true);
  }
}
