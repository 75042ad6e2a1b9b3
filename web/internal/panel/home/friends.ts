// The friends page: the seedbed, and a card for each friend that the visitor has grown.
import { canvasOf } from '../../base/dom';
import { type Child, type Kit, box, tag } from '../kit';
import { nameField } from '../name-field';
import { make } from '../parts';
import { unlessPaused } from './running';

/** CSS pixels for a friend's picture. */
const ROOM = 48;

function seedbed(kit: Kit): HTMLElement {
  const { engine, view, label, words, text, when, picture, button, report, spend } = kit;
  const seedling = () => view().nursery.seedling;
  const plant = () => spend('friend-seed', engine.send('nursery', { action: 'plant' }), 'friends.planted');
  const pull = () =>
    report(engine.send('nursery', { action: 'pull' }), 'friends.pulled', {
      who: engine.query('details', {}).nursery.friends.at(-1)?.name ?? '',
    });
  const situation = () => (seedling() ? (seedling()!.ripe ? 'ripe' : 'growing') : 'bare');
  return box(
    'card stack',
    box(
      'row',
      picture('icon perch', () => (seedling() ? `seedling-${seedling()!.stage}` : 'item-friend-seed')),
      box(
        'grow',
        tag('h3', label('friends.seedbed')),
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

function card(kit: Kit, id: number): HTMLElement {
  const { engine, view, label, text, bind, icon, button, report } = kit;
  const friend = () => view().nursery.friends.find((other) => other.id === id)!;
  const { look, temper } = friend();
  const name = () => friend().name;
  const field = nameField(
    kit,
    { class: 'field', 'aria-label': label('friends.name', { look: label(`look.${look}`) }) },
    name,
    (name) => engine.send('nursery', { action: 'name', id, name }),
  );

  const move = () => report(engine.send('nursery', { action: friend().resting ? 'invite' : 'rest', id }));
  const element = make(
    'div',
    { class: 'card row friend', role: 'group' },
    box('icon perch', icon(canvasOf(engine.core.sprite('idle', look)!), ROOM)),
    box(
      'grow',
      box('row', field),
      tag(
        'small',
        text(() => label(friend().resting ? 'friends.resting' : `temper.${temper}`)),
      ),
    ),
    button(
      '',
      move,
      text(() => label(friend().resting ? 'friends.invite' : 'friends.rest')),
    ),
  );
  bind(element, 'data-resting', () => friend().resting);
  return bind(element, 'aria-label', name);
}

export function friendsPage(kit: Kit): Child[] {
  // Another save may give an id to someone else.
  const keys = () => kit.view().nursery.friends.map(({ id, look, temper }) => [id, look, temper].join());
  const who = () =>
    kit
      .view()
      .friends.flatMap(({ name, grown }) => (grown ? [] : name))
      .join(', ');
  const visiting = kit.when(
    who,
    tag(
      'p',
      kit.words('friends.visiting', () => ({ who: who() })),
    ),
  );
  return [seedbed(kit), kit.each(box('stack'), keys, (key) => card(kit, parseInt(key))), visiting];
}
