// The merge by itself, and then saves with real worlds but no browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inCheckout } from '../support/server.mjs';
import { holdings } from './actions.mjs';
import { Browser, makeRich } from './fake-tabs.mjs';
import { glue } from './glue.mjs';

const { EMPTY_LOG, forSave, lateStore, merge, withChange } = glue;

const START = { epoch: 1, revision: 1, log: EMPTY_LOG };
/** The stamp after a tab has made these changes and saved. */
const after = (stamp, tab, ...names) => ({
  ...stamp,
  revision: stamp.revision + 1,
  log: names.reduce((log, name) => withChange(log, tab, { name, args: {} }), stamp.log),
});
const saved = (stamp) => ({ ...stamp, log: forSave(stamp.log) });
const summary = ({ own, stored, write }) => {
  const names = (way) => way?.redo.map(({ name }) => name).join();
  return [own ? `own+${names(own)}` : stored ? `stored+${names(stored)}` : 'ignore', write];
};

test('which world a tab goes on from, what it does to it, and whether it writes', () => {
  const bought = after(START, 1, 'buy');
  const many = Array(40).fill('sell');
  for (const [ours, theirs, busy, expected] of [
    [START, bought, false, ['stored+', false]],
    [START, bought, true, ['own+buy', false]],
    [START, after(START, 1, 'win'), true, ['stored+', false]],
    [START, after(START, 1, ...many), true, ['stored+', false]],
    [after(START, 2, 'sell'), bought, false, ['own+buy', true]],
    [after(START, 2, 'sell'), after(bought, 1), false, ['stored+sell', true]],
    [after(START, 2, 'win'), after(bought, 1), false, ['own+buy', true]],
    [after(START, 2, 'win', 'sell'), after(START, 1, 'win'), false, ['stored+sell', true]],
    [after(START, 2, ...many), after(START, 1, ...many), false, [`stored+${many}`, true]],
    [bought, { ...START, epoch: 2 }, true, ['stored+', false]],
    [{ ...START, epoch: 2 }, bought, false, ['ignore', true]],
  ])
    assert.deepEqual(summary(merge(ours, saved(theirs), busy)), expected);
});

test('a tab that has dropped out of the log does nothing twice, and loses nothing new', () => {
  const sleeper = after(START, 1, 'buy');
  let latest = sleeper;
  for (let tab = 2; tab < 100; tab++) latest = saved(after(latest, tab, 'sell'));
  assert.ok(JSON.stringify(latest).length < 2000);
  const woken = merge(sleeper, latest, false);
  assert.deepEqual(summary(woken), ['stored+', false]);
  const both = merge(after(woken.stored.stamp, 1, 'buy'), after(latest, 100, 'sell'), false);
  assert.deepEqual(summary(both), ['own+sell', true]);
});

function twoTabs() {
  const browser = new Browser();
  makeRich(browser.openTab());
  browser.openTab();
  return [browser, ...browser.tabs];
}

test('two tabs that each buy 200 things at once keep 400', () => {
  const [browser, ...tabs] = twoTabs();
  for (const tab of tabs) for (let n = 0; n < 200; n++) tab.task(() => tab.send('buy', { item: 'seeds' }));
  browser.settle();
  for (const tab of tabs) assert.deepEqual([holdings(tab).seeds, holdings(tab).tickets], [400, 4200]);
});

test('a turn of data-pet-once adds only its name to a save, and long names do not make it unreadable', () => {
  const [browser, first, second] = twoTabs();
  const fire = (names) => first.task(() => first.saves.choose({ fired: names }));
  const size = browser.items.get('pet').length;
  for (let n = 0; n < 1000; n++) fire([`turn-${n}`]);
  assert.ok(browser.items.get('pet').length < size + 1000 * '"turn-999",'.length + 3000);
  fire(Array.from({ length: 1000 }, (_, n) => `${n}`.padEnd(150, 'あ')));
  browser.settle();
  assert.equal(holdings(second).fired, 1000);
  assert.equal(holdings(browser.openTab()).fired, 1000);
});

test('a save asks the core for the world once', () => {
  const [, tab] = twoTabs();
  const { send } = tab.world;
  const asked = [];
  tab.world.send = (name, args) => (asked.push(name), send(name, args));
  const text = tab.saves.push(1);
  assert.equal(asked.filter((name) => name === 'save').length, 1);
  assert.equal(text, tab.saves.export());
});

test('a stored save of each format opens with its gifts, tickets and choices', () => {
  for (const name of ['v1', 'v2', 'v3']) {
    const text = readFileSync(inCheckout(`tests/fixtures/saves/${name}.json`), 'utf8');
    const browser = new Browser();
    browser.items.set('pet', text);
    const essence = ({ world, choices }) => [world.gifts.kept, world.home.market.tickets, choices];
    assert.deepEqual(essence(browser.openTab().read()), essence(JSON.parse(text)), name);
  }
});

test('saving is turned on, off and over to another key', () => {
  const [browser, first] = twoTabs();
  const late = browser.openTab({ storageKey: 'none' });
  const turn = (storageKey) => late.task(() => Object.assign(late, { storageKey }).pull());
  late.task(() => (late.send('buy', { item: 'seeds' }), late.send('unlock', { gifts: ['kite'] })));
  assert.equal(late.writes, 0);

  turn('pet');
  browser.settle();
  for (const { tickets, kite } of [first, late].map(holdings))
    assert.deepEqual([tickets, kite], [4998, true]);

  const { writes } = late;
  late.storageKey = 'none';
  late.task(() => late.send('buy', { item: 'seeds' }));
  first.task(() => first.send('buy', { item: 'meal' }));
  browser.settle();
  assert.deepEqual([late.writes, holdings(late).meal], [writes, 0]);
  turn('pet');
  browser.settle();
  for (const { seeds, meal } of [first, late].map(holdings)) assert.deepEqual([seeds, meal], [2, 1]);

  const other = browser.openTab({ storageKey: 'other' });
  makeRich(other);
  browser.settle();
  turn('other');
  assert.deepEqual(holdings(late), holdings(other));
  assert.equal(holdings(late).kite, false);
});

test('the last eight replaced pets can come back, for 30 days, and an undo can be undone', (t) => {
  const [browser, first, second] = twoTabs();
  const rich = holdings(first);
  const replace = (tab, action) => (tab.task(action), tab.save(), browser.settle());
  for (const seed of [1, 2]) replace(first, () => first.saves.reset(seed));
  const { undoList } = second.saves;
  replace(second, () => second.saves.undo(undoList.ids()[1]));
  assert.deepEqual(holdings(first), rich);
  replace(second, () => second.saves.undo(undoList.ids()[0]));
  assert.equal(first.read().world.home.market.tickets, 20);

  for (let n = 0; n < 10; n++) replace(first, () => first.saves.reset(n));
  assert.equal(undoList.ids().length, 8);
  const later = Date.now() + 31 * 24 * 3600e3;
  t.mock.method(Date, 'now', () => later);
  browser.openTab();
  assert.deepEqual([...browser.items.keys()], ['pet']);
});

test('a late store answers from a copy that follows the storage, and tells only of the writes of others', async () => {
  const items = { a: '1' };
  const watchers = [];
  const tick = () => new Promise(setImmediate);
  const storage = {
    readAll: async () => (await tick(), { ...items }),
    async write(key, text) {
      await tick();
      if (text === 'too much') throw new Error('quota');
      items[key] = text;
      for (const watcher of watchers) watcher();
    },
    watch: (changed) => watchers.push(changed),
  };
  const [first, second] = [lateStore(storage), lateStore(storage)];
  assert.throws(() => first.set('a', 'a new pet'));
  await Promise.all([first.ready, second.ready]);
  const heard = [];
  for (const [name, store] of Object.entries({ first, second }))
    store.watch(new AbortController().signal, (key) => heard.push(`${name}: ${store.get(key)}`));
  for (const text of ['2', '3']) first.set('a', text);
  assert.deepEqual([first.get('a'), second.get('a')], ['3', '1']);
  for (let turns = 0; turns < 9; turns++) await tick();
  assert.deepEqual(heard, ['second: 3']);

  first.set('a', 'too much');
  for (let turns = 0; turns < 3; turns++) await tick();
  assert.throws(() => first.set('a', '4'));
});
