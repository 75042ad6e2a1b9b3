// What the random walk does in a tab, and what it then expects every tab to hold.

const ITEMS = ['seeds', 'meal', 'popcorn', 'token'];
const GIFTS = ['kite', 'rug', 'globe', 'gnome', 'fence', 'lantern'];

/** Numbers add up over tabs, and any other value is the last that was set. */
export function holdings(tab) {
  const { world, choices } = tab.read();
  const { market, care } = world.home;
  const [friend, ...later] = world.nursery.friends;
  return {
    tick: world.tick,
    tickets: market.tickets,
    ...market.inventory,
    birds: world.birds.birds.length,
    leader: `${world.birds.birds[0]?.leader}`,
    dead: care.dead,
    bathe: care.wanted.bathe,
    friends: later.length,
    friendName: friend.name,
    name: choices.name,
    fired: choices.fired?.length ?? 0,
    clicks: world.pets[0].graph.counts[0]?.value ?? 0,
    ...Object.fromEntries(GIFTS.map((gift) => [gift, world.gifts.kept.includes(gift)])),
  };
}

/**
 * The arguments for each lasting command of the catalogue; null where it is not to be sent now. A row's `alone` says
 * that two tabs which do it in one instant do not add up, so that one must give way.
 */
export const COMMANDS = {
  buy: { args: ({ pick }) => ({ item: pick(ITEMS) }) },
  sell: { args: () => ({ item: 'feather' }) },
  count: { args: ({ below }) => ({ name: 'clicks', amount: 1 + below(3), sets: false }) },
  spawnBird: { args: ({ expected }) => (expected.birds < 6 ? {} : null) },
  adopt: { args: () => ({}), alone: true },
  tend: { args: () => ({ action: 'bathe' }), alone: true },
  nursery: { args: ({ below }) => ({ action: 'name', id: 1, name: `Friend ${below(1000)}` }), alone: true },
  bird: { args: ({ pick }) => ({ action: 'setLeader', id: 1, leader: pick(['pet', 'none']) }), alone: true },
  'fair.give': { args: () => ({ action: 'give', item: 'popcorn' }), alone: true },
  'fair.play': { args: () => ({ action: 'play' }), alone: true },
  advance: { args: () => ({ ticks: 1 }), alone: true },
};

/** All else that lasts or gets in the way. */
export const OTHERS = {
  unlock: {
    run: (tab, { pick }) => tab.send('unlock', { gifts: [pick(GIFTS)], source: 'script' }),
    alone: true,
  },
  lock: { run: (tab, { pick }) => tab.send('lock', { gifts: [pick(GIFTS)] }), alone: true },
  rename: { run: (tab, { below }) => tab.saves.choose({ name: `Pet ${below(1000)}` }), alone: true },
  fire: { run: (tab, { below }) => tab.saves.choose({ fired: [`turn ${below(2 ** 30)}`] }) },
  lift: { run: (tab) => (tab.held = true) },
  /** More than a save lists. */
  spree: { run: (tab) => Array.from({ length: 30 }, () => tab.send('buy', { item: 'seeds' })) },
  finishRound: { run: (tab) => tab.playing && tab.world.run(33 * 60), alone: true },
  pullSeedling: { run: (tab) => tab.send('press', { role: 'seedling', id: 0 }), alone: true },
};
