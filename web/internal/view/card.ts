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

export function createCard(engine: Engine, bar: HTMLElement, { toggle, say }: CardActions) {
  const { signal, site, label, send, query } = engine;
  /** `act` gives the label of the pet's answer, if it has one. */
  function action(name: string, sprite: string, act: () => `${string}.${string}` | undefined): HTMLElement {
    const icon = engine.icon(sprite);
    icon.style.width = `${2 * icon.width}px`;
    function press(): void {
      const answer = engine.choices.paused ? 'refusal.paused' : act();
      if (answer) say(label(answer));
    }
    return dockButton(name, signal, press, icon, make('span'));
  }
  const feed = action('feed', 'item-meal', () => {
    const { full, dead } = query('details', {});
    if (dead || full) return dead ? 'refusal.dead' : 'refusal.not-hungry';
    send('tend', { action: 'feed' });
    return 'care.done';
  });
  const play = action('play', 'ball', () => void send('toss', { kind: 'ball' }));
  const open = dockButton('open', signal, toggle, glyph('open'), glyph('close'));
  const name = make('bdi', { part: 'name' });
  const age = make('small');
  const title = make('p', {}, name, age);
  bar.append(make('div', { class: 'card-only' }, title, open, make('div', {}, feed, play)));

  function show(opened: boolean): void {
    setText(name, engine.choices.name);
    setText(age, label('panel.age', { count: engine.world.send('state', {}).age + 1 }));
    setText(feed.lastChild as HTMLElement, label('care.feed'));
    setText(play.lastChild as HTMLElement, label('dock.play'));
    nameButton(open, label(opened ? 'dock.close' : 'dock.open'));
    open.classList.toggle('opened', opened);
    feed.hidden = !offers(engine, 'care');
    play.hidden = site.toys === 'off';
  }
  return { title, show };
}
