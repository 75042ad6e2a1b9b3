// Several tabs with one save: nothing that was acknowledged is lost, or spent twice.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { petReady, useBrowser } from '../support/harness.mjs';
import { part, reaches, setTabHidden, stateOf } from '../support/pet.mjs';

const web = useBrowser();
const BARE = { gifts: 'none', earn: 'off', care: 'off', intro: 'off' };

const anotherTab = (page) => web.openPet(BARE, { context: page.context() });
const buyTwoSeedsAndABird = (page) =>
  page.evaluate(() => (pet.buy('seeds'), pet.buy('seeds'), pet.birds.spawn()));
const comesToHoldThem = (page) =>
  page.waitForFunction(() => pet.state.inventory.seeds === 2 && pet.state.birds.length === 1);

const OCCUPATIONS = {
  game: (page) => page.evaluate(() => pet.fair.play()),
  async held(page) {
    await part(page, 'handle').press('Space');
    await reaches(page, 'held');
  },
};
for (const [activity, occupy] of Object.entries(OCCUPATIONS)) {
  test(`a tab whose pet is in the state "${activity}" stays so, and keeps what another tab buys`, async () => {
    const second = await web.openPet(BARE);
    const first = await anotherTab(second);
    await occupy(first);
    await second.waitForTimeout(100);
    await buyTwoSeedsAndABird(second);
    await comesToHoldThem(first);
    assert.equal((await stateOf(first)).activity, activity);
    assert.notEqual((await stateOf(second)).activity, activity);

    for (const page of [second, first]) await setTabHidden(page, true);
    await setTabHidden(first, false);
    await first.reload();
    await petReady(first);
    await comesToHoldThem(first);
  });
}

test('four tabs that buy at the same moment keep every purchase, and pay for each once', async () => {
  const tabs = [await web.openPet({ ...BARE, paused: '' })];
  while (tabs.length < 4)
    tabs.push(await web.openPet({ ...BARE, paused: '' }, { context: tabs[0].context() }));
  for (const turn of [1, 2]) {
    await Promise.all(tabs.map((tab) => tab.evaluate(() => pet.buy('seeds'))));
    for (const tab of tabs)
      await tab.waitForFunction((seeds) => pet.state.inventory.seeds === seeds, 4 * turn);
  }
  for (const tab of tabs) assert.equal((await stateOf(tab)).tickets, 4);
});

test('setting the clock back does not stop the autosave', async () => {
  const page = await web.openPet(BARE);
  await page.evaluate(() => {
    const [date, now] = [Date.now, performance.now.bind(performance)];
    Date.now = () => date() - 3600e3;
    performance.now = () => now() + 100e3;
    return new Promise((resolve) => pet.addEventListener('pet-save', resolve));
  });
  assert.ok(await page.evaluate(() => JSON.parse(localStorage.gardenling).at < performance.timeOrigin));
});

const counter = (duration) => ({
  version: 2,
  nodes: [
    { id: 'start', type: 'start', next: 'count' },
    { id: 'count', type: 'count', name: 'n', next: 'idle' },
    { id: 'idle', type: 'idle', sprite: 'idle', duration },
    { id: 'on', type: 'on', event: 'signal', name: 'more', next: 'count' },
  ],
});
const counting = (duration) => ({
  ...BARE,
  graph: web.cdn.serve(`/count-${duration}.json`, counter(duration)),
});
const comesToCount = (page, n) =>
  page.waitForFunction((n) => JSON.parse(pet.exportSave()).world.pets[0].graph.counts[0].value === n, n);
async function count(page, times) {
  for (let n = 0; n < times; n++) await page.evaluate(() => pet.signal('more'));
}

test('counts survive a hand and a round in another window, and counting in both at once', async () => {
  const second = await web.openPet(counting(3600));
  const first = await web.openPet(counting(3600), { context: second.context() });
  await Promise.all([count(first, 10), count(second, 10)]);
  for (const page of [first, second]) await comesToCount(page, 21);

  await OCCUPATIONS.held(first);
  await count(second, 3);
  await comesToCount(first, 24);
  assert.equal((await stateOf(first)).activity, 'held');
  await first.keyboard.press('Escape');
  await OCCUPATIONS.game(first);
  await reaches(second, 'garden');
  await count(second, 1);
  await comesToCount(first, 25);
  assert.equal((await stateOf(first)).activity, 'game');
});

test('two tabs with different pet files count once each, and a hidden one does no work', async () => {
  const first = await web.openPet(counting(3600));
  const second = await web.openPet(counting(3601), { context: first.context() });
  for (const page of [first, second]) await comesToCount(page, 2);
  for (const page of [first, second]) await setTabHidden(page, true);
  await first.evaluate(() => {
    window.work = 0;
    // Every command to the core is encoded.
    const { encode } = TextEncoder.prototype;
    TextEncoder.prototype.encode = function (text) {
      if (text === 'load' || text === 'save') window.work++;
      return encode.call(this, text);
    };
    addEventListener('storage', ({ newValue }) => (window.heard ||= newValue.includes('"seeds":1')));
  });
  await second.evaluate(() => pet.buy('seeds'));
  await first.waitForFunction(() => window.heard);
  assert.equal(await first.evaluate(() => window.work), 0);
  await setTabHidden(first, false);
  assert.ok(await first.evaluate(() => window.work > 0 && pet.state.inventory.seeds === 1));
  for (const page of [first, second]) await comesToCount(page, 2);
});
