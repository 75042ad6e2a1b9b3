// The birds page: a tray of food, and a card for each bird.
import type { Bird, Leader } from '../../../public/state';
import { make } from '../parts';
import { makeDraggable } from './drag';
import { type Child, type Key, type Kit, box, tag } from '../kit';

/** CSS pixels by which a snack that is dragged from the panel may miss its bird. */
const BIRD_MARGIN = 12;

export function birdsPage(kit: Kit): Child[] {
  const { engine, view, label, report, icon, text, bind, when, watch, picture, button, bar } = kit;
  const foods = view().birdFoods;
  let chosen = foods[0]!;

  const birdOf = (id: Leader) => view().birds.find((bird) => bird.id === id);
  const nameOf = ({ id, name: who, stage, spring }: Bird) =>
    label('birds.bird', { id, who, stage: label(`stage.${spring ? 'spring' : stage}`) });
  function feed(id: number, item: string): void {
    // The world would first say that there is none, and the visitor would then buy it for nothing.
    if (view().birdCards[id]?.peckish === false && kit.count(item) === 0) kit.refuse('not-hungry');
    else kit.spend(item, engine.send('bird', { action: 'feed', id, item }), 'birds.fed');
  }

  function leaderChoice(id: number): HTMLElement {
    const select = make('select', { class: 'field' });
    const leaders = () => view().birdCards[id]!.leaders;
    const names = () => leaders().map((who) => birdOf(who)?.name ?? label(`leader.${who ?? 'none'}`));
    const showLeader = () => (select.selectedIndex = leaders().indexOf(birdOf(id)!.leader));
    watch(
      () => String([names(), birdOf(id)!.leader]),
      () => {
        select.replaceChildren(...names().map((name) => new Option(name)));
        showLeader();
      },
    );
    select.onchange = () => {
      const leader = leaders()[select.selectedIndex];
      if (!report(engine.send('bird', { action: 'setLeader', id, leader }))) showLeader();
    };
    return make('label', { class: 'row leader' }, label('birds.leader'), select);
  }

  const gauge = (key: Key, level: () => number, band: () => string) => [
    // A bar says its own name to a screen reader.
    make('small', { 'aria-hidden': 'true' }, label(key)),
    bind(bar(key, level), 'data-band', band),
  ];
  const growth = (level: () => number) => gauge('meter.growth', level, () => 'growth');

  function card(id: number): HTMLElement {
    const bird = () => birdOf(id)!;
    const name = () => nameOf(bird());
    const isYoung = () => bird().stage !== 'adult';
    const belly = gauge(
      'meter.belly',
      () => view().birdCards[id]!.fullness,
      () => bird().mood,
    );
    const element = make(
      'div',
      { class: 'card row bird', role: 'group' },
      picture('icon perch', () => `${bird().stage}-${bird().asleep ? 'sleep' : 'idle'}`),
      box(
        'grow',
        tag('b', text(name)),
        ' ',
        tag(
          'small',
          text(() => label(`mood.${bird().mood}`)),
        ),
        when(isYoung, box('gauges', ...belly, ...growth(() => bird().growth))),
      ),
      button('', () => feed(id, chosen), label('birds.feed')),
      when(isYoung, leaderChoice(id)),
    );
    return bind(element, 'aria-label', name);
  }

  const ids = () => view().birds.map(({ id }) => id);
  const list = kit.each(box('stack'), ids, card);

  function birdAt(x: number, y: number): number | undefined {
    const top = (list.getRootNode() as ShadowRoot).elementFromPoint(x, y);
    return (
      ids().find((_, index) => list.children[index]?.contains(top)) ??
      (kit.stage.figures.birdAt(x, y, BIRD_MARGIN) ?? kit.senses.actorInGarden(x, y, BIRD_MARGIN, true))?.id
    );
  }

  const tray = make(
    'div',
    { class: 'row even', role: 'group', 'aria-label': label('birds.food') },
    ...foods.map((item) => {
      const choose = () => {
        chosen = item;
        kit.update();
      };
      const food = button(
        'food',
        choose,
        icon(`item-${item}`),
        box('', label(`item.${item}`), ' ', kit.stock(item)),
      );
      makeDraggable(food, icon(`item-${item}`), birdAt, (id) => feed(id, item));
      return bind(food, 'aria-pressed', () => chosen === item);
    }),
  );

  const hasNest = () => engine.query('gifts', {}).owned.includes('nest');
  const empty = box(
    'empty',
    icon('egg'),
    text(() => label(hasNest() ? 'birds.egg' : 'birds.none')),
    when(() => view().eggGrowth !== undefined, growth(() => view().eggGrowth ?? 0)[1]!),
  );
  return [when(() => ids().length, tray), list, when(() => !ids().length, empty)];
}
