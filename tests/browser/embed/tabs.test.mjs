// Several tabs with one save: nothing that was acknowledged is lost, or spent twice.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pageWith, petReady, useBrowser } from '../support/harness.mjs';
import { part, reaches, setTabHidden, stateOf } from '../support/pet.mjs';

const web = useBrowser();
const BARE = { gifts: 'none', earn: 'off', care: 'off', intro: 'off' };
const SEEDS = Number(process.env.GARDENLING_THOROUGH ?? 1) * 2;
/** Too rare to leave to chance: a round pays in one tab while another holds the pet. */
const OPENING = [
  ['play', 0],
  ['lift', 1],
  ['finish', 0],
  ['buy', 1],
];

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

test('random purchases, hides, games, reloads and crashes over three tabs and a fake store', async () => {
  for (const name of ['fake-tabs.mjs', 'tab-walk.mjs'])
    web.site.serve(`/${name}`, readFileSync(new URL(name, import.meta.url)));
  const tab = web.site.serve('/tab.html', pageWith(web.tag({ manual: '' })));
  const page = await web.open(`<iframe src="${tab}" width="400" height="600"></iframe>`.repeat(3));
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { trail, seen, ledger } = await page.evaluate(
      async ([seed, opening]) => (await import('/tab-walk.mjs')).walk(seed, 60, opening),
      [seed, OPENING],
    );
    for (const held of seen)
      assert.deepEqual(
        held,
        ledger,
        `seed ${seed}, after ${trail.slice(-12).join(', ')}: ${JSON.stringify([held, ledger])}`,
      );
  }
});
