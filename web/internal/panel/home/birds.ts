// The birds page: a tray of food, and a card for each bird.
import type { Bird, Leader } from '../../../public/state';
import { make } from '../parts';
import { makeDraggable } from './drag';
import { type Child, type Key, type Kit, box, createKit } from '../kit';

/** CSS pixels by which a snack that is dragged from the panel may miss its bird. */
const BIRD_MARGIN = 12;

export function birdsPage(kit: Kit): Child[] {
  const { engine, view, label, report, icon } = kit;
  const foods = view().birdFoods;
  let chosen = foods[0]!;

  const nameOf = ({ id, stage, spring }: Bird) =>
    label('birds.bird', { id, stage: label(`stage.${spring ? 'spring' : stage}`) });
  function feed(id: number, item: string): void {
    // The world would first say that there is none, and the visitor would then buy it for nothing.
    if (view().birdCards[id]?.peckish === false && kit.count(item) === 0) kit.refuse('not-hungry');
    else kit.spend(item, engine.send('bird', { action: 'feed', id, item }), 'birds.fed');
  }

  function leaderChoice({ watch }: Kit, bird: () => Bird): HTMLElement {
    const select = make('select', { class: 'field' });
    const choices = (): [Leader, string][] =>
      view().birdCards[bird().id]!.leaders.map((who) => {
        const adult = view().birds.find(({ id }) => id === who);
        return [who, adult ? nameOf(adult) : label(`leader.${who ?? 'none'}`)];
      });
    const showLeader = () => (select.value = JSON.stringify(bird().leader));
    watch(
      () => String([choices(), bird().leader]),
      () => {
        select.replaceChildren(...choices().map(([who, name]) => new Option(name, JSON.stringify(who))));
        showLeader();
      },
    );
    select.onchange = () => {
      const leader = JSON.parse(select.value) as Bird['leader'];
      if (!report(engine.send('bird', { action: 'setLeader', id: bird().id, leader }))) showLeader();
    };
    return make('label', { class: 'row leader' }, label('birds.leader'), select);
  }

  // A bar says its own name to a screen reader.
  const caption = (key: Key) => make('small', { 'aria-hidden': 'true' }, label(key));
  const growthBar = ({ bar, bind }: Kit, level: () => number) =>
    bind(bar('meter.growth', level), 'data-band', () => 'growth');

  function createCard(id: number) {
    const own = createKit(kit);
    const { text, bind, when, picture, button, bar } = own;
    const bird = () => view().birds.find((other) => other.id === id)!;
    const isYoung = () => bird().stage !== 'adult';
    const belly = bar('meter.belly', () => view().birdCards[id]!.fullness);
    bind(belly, 'data-band', () => bird().mood);
    const gauges = [
      caption('meter.belly'),
      belly,
      caption('meter.growth'),
      growthBar(own, () => bird().growth),
    ];
    const element = box(
      'card row bird',
      picture('icon perch', () => `${bird().stage}-${bird().asleep ? 'sleep' : 'idle'}`),
      box(
        'grow',
        make(
          'b',
          {},
          text(() => nameOf(bird())),
        ),
        ' ',
        make(
          'small',
          {},
          text(() => label(`mood.${bird().mood}`)),
        ),
        when(isYoung, box('gauges', ...gauges)),
      ),
      button('', () => feed(id, chosen), label('birds.feed')),
      when(isYoung, leaderChoice(own, bird)),
    );
    element.setAttribute('role', 'group');
    bind(element, 'aria-label', () => nameOf(bird()));
    return { element, update: own.update };
  }

  const cards = new Map<number, ReturnType<typeof createCard>>();
  const list = box('stack');
  kit.watch(view, ({ birds }) => {
    for (const [id, { element }] of cards) {
      if (birds.some((bird) => bird.id === id)) continue;
      element.remove();
      cards.delete(id);
    }
    for (const { id } of birds) {
      const card = cards.get(id) ?? createCard(id);
      if (!cards.has(id)) list.append(card.element);
      cards.set(id, card);
      card.update();
    }
  });

  function birdAt(x: number, y: number): number | undefined {
    const top = (list.getRootNode() as ShadowRoot).elementFromPoint(x, y);
    for (const [id, { element }] of cards) if (element.contains(top)) return id;
    return (kit.stage.figures.birdAt(x, y, BIRD_MARGIN) ?? kit.senses.actorInGarden(x, y, BIRD_MARGIN, true))
      ?.id;
  }

  const tray = box(
    'row even',
    ...foods.map((item) => {
      const choose = () => {
        chosen = item;
        kit.update();
      };
      const food = kit.button(
        'food',
        choose,
        icon(`item-${item}`),
        box('', label(`item.${item}`), ' ', kit.stock(item)),
      );
      makeDraggable(food, icon(`item-${item}`), birdAt, (id) => feed(id, item));
      return kit.bind(food, 'aria-pressed', () => chosen === item);
    }),
  );
  tray.setAttribute('role', 'group');
  tray.setAttribute('aria-label', label('birds.food'));

  const hasNest = () => engine.query('gifts', {}).owned.includes('nest');
  const empty = box(
    'empty',
    icon('egg'),
    kit.text(() => label(hasNest() ? 'birds.egg' : 'birds.none')),
    kit.when(
      () => view().eggGrowth !== undefined,
      growthBar(kit, () => view().eggGrowth ?? 0),
    ),
  );
  return [kit.when(() => cards.size, tray), list, kit.when(() => !cards.size, empty)];
}
