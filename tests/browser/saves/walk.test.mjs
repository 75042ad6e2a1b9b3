// Seeded walks over three tabs: whatever one has acknowledged, all come to hold, once.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { COMMANDS, holdings, OTHERS } from './actions.mjs';
import { Browser, makeRich } from './fake-tabs.mjs';
import { glue } from './glue.mjs';

const RUNS = 200 * Number(process.env.GARDENLING_THOROUGH ?? 1);
const STEPS = 6;

const { lasts, repeats } = glue.COMMAND_TRAITS;
const ACTIONS = { ...COMMANDS, ...OTHERS };
/** No other world can be made to have these, so of two in one instant only one is kept. */
const UNREPEATABLE = [...lasts.filter((name) => !repeats.includes(name)), 'finishRound', 'pullSeedling'];

/** Actions of one group do not add up with one another. */
function groupOf(name) {
  if (UNREPEATABLE.includes(name) || name === 'spree') return 'unrepeatable';
  return ACTIONS[name].alone && name.replace('unlock', 'lock');
}

function walk(seed, changed) {
  let state = seed * 7919;
  const below = (limit) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * limit);
  const pick = (list) => list[below(list.length)];
  const browser = new Browser();
  makeRich(browser.openTab(), { dead: below(4) === 0 });
  const { tabs } = browser;
  while (tabs.length < 3) browser.openTab();
  const expected = holdings(tabs[0]);
  const trail = [];

  function act(name, tab) {
    trail.push(`${name} in ${tabs.indexOf(tab)}`);
    if (tab.hidden) tab.setHidden(false);
    const { args, run } = ACTIONS[name];
    const given = args?.({ below, pick, expected });
    tab.task(() => {
      const before = holdings(tab);
      if (given) tab.send(name.split('.')[0], given);
      run?.(tab, { below, pick });
      for (const [key, value] of Object.entries(holdings(tab))) {
        if (value === before[key]) continue;
        expected[key] = typeof value === 'number' ? expected[key] + value - before[key] : value;
        changed.add(name);
      }
    });
  }

  function actUnheard() {
    const taken = new Set();
    for (let left = 2 + below(4); left > 0; left--) {
      const name = pick(Object.keys(ACTIONS));
      const group = groupOf(name);
      // Half a minute of a round changes too much for anything to add up with it.
      if (name === 'finishRound' || (group && taken.has(group))) continue;
      taken.add(group);
      act(name, pick(tabs));
      if (below(5) === 0) pick(tabs).setHidden(true);
    }
  }

  function reopen(tab) {
    const crash = below(2) === 0;
    trail.push(`${crash ? 'crash' : 'reload'} in ${tabs.indexOf(tab)}`);
    tab.close({ crash });
    tab.open();
  }

  const check = (tab) =>
    assert.deepEqual(holdings(tab), expected, `seed ${seed}, tab ${tabs.indexOf(tab)}: ${trail.join(' ')}`);
  for (let step = 0; step < STEPS; step++) {
    const kind = below(6);
    const player = tabs.find(({ playing }) => playing);
    if (kind < 3) actUnheard();
    else if (kind === 3) reopen(pick(tabs));
    else if (kind === 4 && player) act('finishRound', player);
    else act(pick(Object.keys(ACTIONS)), pick(tabs));
    trail.push('|');
    browser.settle(pick, (tab) => kind >= 3 && tab.hidden && below(2) === 0);
    tabs.filter(({ hidden }) => !hidden).forEach(check);
  }
  for (const tab of tabs.splice(0)) tab.close({ crash: true });
  check(browser.openTab());
  tabs[0].close();
}

test('every lasting command of the catalogue has a row in actions.mjs', () => {
  assert.deepEqual(Object.keys(COMMANDS).sort(), lasts.toSorted());
});

test(`${RUNS} walks of commands, choices, games, hides, reloads and crashes lose and double nothing`, () => {
  const changed = new Set(['lift']);
  for (let seed = 1; seed <= RUNS; seed++) walk(seed, changed);
  assert.deepEqual([...changed].sort(), Object.keys(ACTIONS).sort(), 'each action had an effect');
});
