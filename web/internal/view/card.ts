// The bar under an inline garden that is too narrow to be shown whole: who lives there, Feed, Play, and the way in.
import { make, nameButton, setText } from '../base/dom';
import type { Engine } from '../engine/contract';
import { dockButton } from './buttons';
import { glyph } from './glyphs';
import { offers } from './sections';

export interface CardActions {
  /** Shows the whole garden, or puts it away. */
  toggle(this: void): void;
  say(this: void, text: string): void;
}

export class Card {
  readonly #engine: Engine;
  readonly #name = make('bdi', { part: 'name' });
  readonly #age = make('small');
  readonly title = make('p', {}, this.#name, this.#age);
  readonly #feed: HTMLElement;
  readonly #play: HTMLElement;
  readonly #open: HTMLElement;

  constructor(engine: Engine, bar: HTMLElement, { toggle, say }: CardActions) {
    const { signal, label, send, query } = (this.#engine = engine);
    /** `act` gives the label of the pet's answer. */
    const action = (name: string, sprite: string, act: () => `${string}.${string}` | false) => {
      const icon = engine.icon(sprite);
      icon.style.width = `${2 * icon.width}px`;
      const press = () => {
        const answer = engine.choices.paused ? 'refusal.paused' : act();
        if (answer) say(label(answer));
      };
      return dockButton(name, signal, press, icon, make('span'));
    };
    this.#feed = action('feed', 'item-meal', () => {
      const { full, dead } = query('details', {});
      if (dead || full) return dead ? 'refusal.dead' : 'refusal.not-hungry';
      send('tend', { action: 'feed' });
      return 'care.done';
    });
    this.#play = action('play', 'ball', () => !send('toss', { kind: 'ball' }));
    this.#open = dockButton('open', signal, toggle, glyph('open'), glyph('close'));
    bar.append(
      make('div', { class: 'card-only' }, this.title, this.#open, make('div', {}, this.#feed, this.#play)),
    );
  }

  show(opened: boolean): void {
    const { label, site, choices, world } = this.#engine;
    setText(this.#name, choices.name);
    setText(
      this.#age,
      label('panel.age', { count: ((world.send('state', {}) as { age?: number }).age ?? 0) + 1 }),
    );
    setText(this.#feed.lastChild as HTMLElement, label('care.feed'));
    setText(this.#play.lastChild as HTMLElement, label('dock.play'));
    nameButton(this.#open, label(opened ? 'dock.close' : 'dock.open'));
    this.#open.classList.toggle('opened', opened);
    this.#feed.hidden = !offers(this.#engine, 'care');
    this.#play.hidden = site.toys === 'off';
  }
}
