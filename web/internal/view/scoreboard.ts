// The score, the time and the countdown, over the garden during the catching game.
import { listen, make, nameButton, setText } from '../base/dom';
import { glyph } from './glyphs';
import type { Engine } from '../engine/contract';

/** Milliseconds; its numbers change only a few times a second. */
const REFRESH_EVERY = 100;

export class Scoreboard {
  readonly #engine: Engine;
  readonly #score = make('b');
  readonly #time = make('b');
  readonly #quit = make('button', { type: 'button' }, glyph('cross'));
  readonly #count = make('strong');
  readonly #help = make('span');
  readonly #ready = make('p', { dir: 'auto' }, this.#count, this.#help);
  readonly element = make(
    'div',
    { class: 'scoreboard', part: 'scoreboard', hidden: '' },
    this.#score,
    this.#time,
    this.#quit,
    this.#ready,
  );
  #refreshedAt = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
    listen(this.#quit, 'click', engine.signal, () => engine.send('fair', { action: 'quit' }));
  }

  /** How to steer, with what the visitor has. */
  get help(): string {
    return this.#engine.label(matchMedia('(pointer: coarse)').matches ? 'game.touch' : 'game.help');
  }

  show(playing: boolean): void {
    this.element.hidden = !playing;
    nameButton(this.#quit, this.#engine.label('game.quit'));
    setText(this.#help, this.help);
  }

  refresh(): void {
    // A paused game has no next frame to make up for one that is skipped.
    if (performance.now() - this.#refreshedAt < REFRESH_EVERY && !this.#engine.choices.paused) return;
    this.#refreshedAt = performance.now();
    const { query, label } = this.#engine;
    const { score, secondsLeft, ready } = query('details', {}).game;
    setText(this.#score, label('game.score', { score }));
    setText(this.#time, label('game.time', { seconds: secondsLeft }));
    setText(this.#count, `${ready}`);
    this.#ready.hidden = !ready;
  }
}
