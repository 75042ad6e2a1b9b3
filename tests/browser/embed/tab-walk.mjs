// Runs in a page: a seeded walk of one action at a time over several tabs, with a ledger of what was acknowledged.
import { createTabs, settled } from './fake-tabs.mjs';

const PRICES = { seeds: 2, meal: 4, popcorn: 6, token: 8 };
const FIRST_TICKETS = 5000;

const shared = createTabs();
const { tabs, items } = shared;
let ledger;
let random;
const pick = (list) => list[random(list.length)];
const layerOf = ({ window }) => window.document.querySelector('garden-pet-layer').shadowRoot;

function holdings(pet) {
  const { tickets, tokens, inventory, birds } = pet.state;
  const { seeds = 0, meal = 0, popcorn = 0 } = inventory;
  const { name = '' } = JSON.parse(pet.exportSave()).choices;
  return {
    tickets,
    token: tokens,
    seeds,
    meal,
    popcorn,
    birds: birds.length,
    name,
    gifts: pet.owned.toSorted(),
  };
}

/** What means the same in any tab, so that it is safe even while the tab has not heard of the others. */
const DEEDS = {
  buy({ pet }) {
    const item = pick(Object.keys(PRICES));
    if (!pet.buy(item).ok) return;
    ledger[item]++;
    ledger.tickets -= PRICES[item];
  },
  spawn({ pet }) {
    if (ledger.birds === 6) return;
    pet.birds.spawn();
    ledger.birds++;
  },
  unlock({ pet, window }) {
    const { id } = pick(window.Gardenling.gifts.filter(({ id, used }) => !used && id !== 'nest'));
    pet.unlock(id);
    ledger.gifts = [...new Set([...ledger.gifts, id])].sort();
  },
  hide: (tab) => tab.setHidden(true),
  lift(tab) {
    const handle = layerOf(tab).querySelector('[part~=handle]');
    handle.focus();
    handle.click();
  },
};

const ACTIONS = {
  ...DEEDS,
  rename(tab) {
    const layer = layerOf(tab);
    const toggle = () => layer.querySelector('[part~=menu-button]').click();
    if (!layer.querySelector('input.field')?.closest('[part~=panel]:not([hidden])')) toggle();
    const field = layer.querySelector('input.field');
    field.value = ledger.name = `Pet ${random(1000)}`;
    field.dispatchEvent(new Event('input'));
    toggle();
  },
  play({ pet }) {
    if (pet.fair.play().ok) ledger.token--;
  },
  finish({ pet }) {
    if (pet.state.activity !== 'game') return;
    const pay = ({ detail }) => detail.action === 'finish' && (ledger.tickets += detail.tickets);
    pet.addEventListener('pet-fair', pay);
    pet.advance(33);
    pet.removeEventListener('pet-fair', pay);
  },
  async reload(tab) {
    await tab.close({ crash: false });
    await tab.open();
  },
  async crash(tab) {
    await tab.close({ crash: true });
    await tab.open();
  },
};

/** Until no tab has anything left to hear. A hidden one may be frozen meanwhile. */
async function spread({ mayFreeze }) {
  for (let rounds = 0; tabs.some(({ unheard }) => unheard.size > 0); rounds++) {
    if (rounds > 20) throw new Error('The tabs go on answering one another.');
    for (const tab of tabs) tab.hear({ frozen: mayFreeze && tab.hidden && random(2) === 0 });
    await settled();
  }
}

async function begin() {
  for (const tab of tabs) if (tab.pet) await tab.close({ crash: true });
  items.clear();
  const [first, ...others] = tabs;
  for (const tab of tabs) tab.hidden = false;
  await first.open();
  const save = JSON.parse(first.pet.exportSave());
  save.world.home.market.tickets = FIRST_TICKETS;
  first.pet.importSave(JSON.stringify(save));
  for (const tab of others) await tab.open();
  ledger = holdings(first.pet);
}

/** `opening` lists the first actions, each with its tab. Returns the trail of actions, what each tab and a new visit held when they first differed or at the end, and the ledger. */
export async function walk(seed, steps, opening = []) {
  let state = seed;
  random = (below) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * below * 997) % below;
  await begin();
  const trail = [];
  const act = async (name, tab) => {
    trail.push(`${name} in ${tabs.indexOf(tab)}`);
    if (tab.hidden && name !== 'hide') tab.setHidden(false);
    await ACTIONS[name](tab);
    await settled();
  };
  for (let step = 0; step < steps; step++) {
    const isSlow = step >= opening.length && random(4) === 0;
    if (isSlow) {
      trail.push('unheard:');
      for (let count = 2 + random(3); count > 0; count--) await act(pick(Object.keys(DEEDS)), pick(tabs));
    } else {
      const [name, index] = opening[step] ?? [pick(Object.keys(ACTIONS)), random(tabs.length)];
      await act(name, tabs[index]);
    }
    await spread({ mayFreeze: !isSlow });
    const seen = tabs.filter(({ hidden }) => !hidden).map(({ pet }) => holdings(pet));
    if (seen.some((held) => JSON.stringify(held) !== JSON.stringify(ledger))) return { trail, seen, ledger };
  }
  for (const tab of tabs) await tab.close({ crash: random(2) === 0 });
  await tabs[0].open();
  return { trail, seen: [holdings(tabs[0].pet)], ledger };
}
