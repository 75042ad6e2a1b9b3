// The friends page: the seedbed, and a card for each friend that the visitor has grown.
import type { Details } from '../../core/protocol';
import { canvasOf } from '../../base/dom';
import { type Child, type Kit, box, createKit } from '../kit';
import { nameField } from '../name-field';
import { make } from '../parts';
import { unlessPaused } from './running';

type Friend = Details['nursery']['friends'][number];

/** CSS pixels for a friend's picture. */
const ROOM = 48;

function seedbed(kit: Kit): HTMLElement {
  const { engine, view, label, words, text, when, picture, button, report, spend } = kit;
  const seedling = () => view().nursery.seedling;
  const plant = () => spend('friend-seed', engine.send('nursery', { action: 'plant' }), 'friends.planted');
  const pull = () => report(engine.send('nursery', { action: 'pull' }), 'friends.pulled');
  const situation = () => (seedling() ? (seedling()!.ripe ? 'ripe' : 'growing') : 'bare');
  return box(
    'card stack',
    box(
      'row',
      picture('icon perch', () => (seedling() ? `seedling-${seedling()!.stage}` : 'item-friend-seed')),
      box(
        'grow',
        make('h3', {}, label('friends.seedbed')),
        text(() => label(`friends.${situation()}`)),
      ),
    ),
    when(
      () => !seedling(),
      button(
        'primary',
        () => unlessPaused(kit, plant),
        words('friends.plant', () => ({ count: view().nursery.seeds })),
      ),
    ),
    when(
      () => seedling()?.ripe,
      button('primary', () => unlessPaused(kit, pull), label('friends.pull')),
    ),
  );
}

function createCard(kit: Kit, { id, look, temper }: Friend) {
  const own = createKit(kit);
  const { engine, view, label, text, bind, icon, button, report } = own;
  const friend = () => view().nursery.friends.find((other) => other.id === id)!;
  const kind = label(`look.${look}`);
  const name = () => friend().name || kind;

  const field = nameField(
    own,
    { class: 'field', placeholder: kind, 'aria-label': label('friends.name', { look: kind }) },
    () => friend().name,
    (name) => engine.send('nursery', { action: 'name', id, name }),
  );

  const move = () => report(engine.send('nursery', { action: friend().resting ? 'invite' : 'rest', id }));
  const element = box(
    'card row friend',
    box('icon perch', icon(canvasOf(engine.core.sprite('idle', look) ?? new ImageData(1, 1)), ROOM)),
    box(
      'grow',
      box('row', field),
      make(
        'small',
        {},
        text(() => label(friend().resting ? 'friends.resting' : `temper.${temper}`)),
      ),
    ),
    button(
      '',
      move,
      text(() => label(friend().resting ? 'friends.invite' : 'friends.rest')),
    ),
  );
  element.setAttribute('role', 'group');
  bind(element, 'data-resting', () => friend().resting);
  return { element: bind(element, 'aria-label', name), update: own.update };
}

export function friendsPage(kit: Kit): Child[] {
  const list = box('stack');
  const friends = () => kit.view().nursery.friends;
  let cards: ReturnType<typeof createCard>[] = [];
  kit.watch(
    () =>
      friends()
        .map(({ id, look, temper }) => [id, look, temper])
        .join(),
    () => {
      cards = friends().map((friend) => createCard(kit, friend));
      list.replaceChildren(...cards.map(({ element }) => element));
    },
  );
  kit.watch(kit.view, () => cards.forEach(({ update }) => update()));
  return [seedbed(kit), list];
}
