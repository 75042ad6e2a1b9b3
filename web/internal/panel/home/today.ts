// What the first page points to on the others: things worth doing, the album, and news.
import type { Details } from '../../core/protocol';
import type { Mark } from '../../settings/choices';
import type { Section } from '../../view/sections';
import { sectionOf } from '../../view/news';
import { type Child, type Key, type Kit, box, tag } from '../kit';

/** The way from one page to another. */
export interface Guide {
  open(section: Section): void;
  offers(section: Section): boolean;
}

type Todo = Details['todo'][number];

/** Where each of the core's suggestions is done, and its picture. The care actions have their own labels. */
export const TODOS: Record<Todo, [section: Section, sprite: string, label?: Key]> = {
  feed: ['care', 'item-meal'],
  toilet: ['care', 'icon-toilet'],
  bathe: ['care', 'icon-bath'],
  medicine: ['care', 'item-medicine'],
  clean: ['care', 'icon-broom'],
  birds: ['birds', 'chick-peep', 'news.hungry'],
  pull: ['friends', 'item-friend-seed', 'friends.ripe'],
  plant: ['friends', 'item-friend-seed', 'friends.seedbed'],
  buy: ['market', 'item-ticket', 'market.today'],
  play: ['fair', 'fruit-cherry', 'fair.game'],
};

/** CSS pixels for a picture. */
const ROOM = 32;
/** The album's row has room for so many, of which the last are still to be found. */
const SHOWN = { gifts: 7, missing: 2 };

/** Those that need the visitor, whether or not they have looked. */
export const urgentSections = ({ view, saving }: Kit) => [
  ...view().todo.map((todo) => /medicine|birds|pull/.test(todo) && TODOS[todo][0]),
  saving.saves.setAside() !== null && 'settings',
];

export function todayParts(kit: Kit, guide: Guide, tend: (action: Todo) => void): Child[] {
  const { engine, view, label, words, each, part, icon, button } = kit;
  const picture = (sprite: string, classes = '') => box(`icon ${classes}`, icon(sprite, ROOM));

  const todos = each(
    box('row even todo'),
    () =>
      view()
        .todo.filter((todo) => guide.offers(TODOS[todo][0]))
        .slice(0, 2),
    (todo) => {
      const [section, sprite, key] = TODOS[todo];
      const press = () => (key ? guide.open(section) : tend(todo));
      return button('wanted', press, picture(sprite), label(key ?? `care.${todo}`));
    },
  );

  let gifts = engine.query('gifts', {});
  kit.watch(view, () => (gifts = engine.query('gifts', {})));
  function someGifts(): string[] {
    const { found, missing } = gifts;
    const shown = found.slice(Math.min(missing.length, SHOWN.missing) - SHOWN.gifts);
    return [...shown, ...missing.map((id) => `${id} locked`)].slice(0, SHOWN.gifts);
  }
  const album = part(
    () => guide.offers('album'),
    () => [
      button(
        'stack shelf',
        () => guide.open('album'),
        box(
          'row',
          tag('b', label('tab.album')),
          tag(
            'small',
            words('album.count', () => ({ count: gifts.found.length, total: gifts.album.length })),
          ),
        ),
        each(box('row'), someGifts, (key) => picture(...(`gift-${key}`.split(' ') as [string, string?]))),
      ),
    ],
  );

  // What is new about the pet itself is on this page already.
  const marks = () =>
    kit.stage.news!.unread.flatMap((topic) =>
      topic === 'care' ? [] : JSON.stringify([topic, ...engine.choices[`news ${topic}`]!]),
    );
  const news = each(box('stack'), marks, (mark) => {
    const [topic, sprite, title, detail, values] = JSON.parse(mark) as [string, ...Mark];
    const text = box('grow', tag('small', label(title, values)), tag('p', label(detail, values)));
    return button('news', () => guide.open(sectionOf(topic) as Section), picture(sprite), text);
  });
  return [todos, album, news];
}
