// The panel's frame: its first page, its five tabs, its news, and its colours.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { eventually } from '../engines/eventually.mjs';
import { ARTICLE, petReady, useBrowser } from '../support/harness.mjs';
import { part } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';
import { marks, openAt } from './visitor.mjs';

const web = useBrowser();
const QUIET = { earn: 'off', paused: '' };
const SMALL_PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
const dot = (page) => page.locator('[part~=button][aria-description="Has news"]:visible');
const tabsOf = (panel) => panel.getByRole('tab').allTextContents();

test('at 320 px, in every language, five tabs have one row and the album shows without scrolling', async () => {
  const page = await web.openPet({ earn: 'off' }, SMALL_PHONE);
  const { panel } = await openAt(page);
  for (const language of ['', 'de', 'es', 'fr', 'pt', 'ja', 'zh']) {
    const labels = language
      ? JSON.parse(readFileSync(inCheckout(`assets/labels/${language}.json`), 'utf8'))
      : {};
    delete labels.$comment;
    await page.evaluate((labels) => void (pet.labels = labels), labels);
    await panel.getByRole('tab', { name: labels['tab.care'] ?? 'Today', selected: true }).waitFor();
    const seen = await panel.evaluate((box) => {
      const boxOf = (each) => each.getBoundingClientRect();
      const tabs = [...box.querySelectorAll('[role=tab]')].map(boxOf);
      const page = box.querySelector('[role=tabpanel]');
      return {
        tabs: tabs.filter(({ top, right, height }) => top === tabs[0].top && right <= 320 && height < 60)
          .length,
        album: boxOf(box.querySelector('.shelf')).bottom <= boxOf(page).bottom,
        fits: page.scrollWidth <= page.clientWidth,
      };
    });
    assert.deepEqual(seen, { tabs: 5, album: true, fits: true }, language);
  }
});

test('it opens on today, whose suggestions lead to where they are done', async () => {
  const page = await web.openPet({ earn: 'off', care: 'off' });
  const { panel, press, sees, turnTo } = await openAt(page);
  const suggestions = () => panel.locator('.wanted').allTextContents();
  assert.deepEqual(await suggestions(), ['Grow a friend', 'Fruit catch']);
  assert.doesNotMatch(await panel.textContent(), /token/i);
  await panel.getByRole('button', { name: 'Grow a friend' }).click();
  assert.equal(await panel.getByRole('heading', { name: 'Birds' }).count(), 0);
  await press('Plant a seed');
  await page.keyboard.press('Escape');

  await openAt(page);
  assert.deepEqual(await suggestions(), ['Fruit catch']);
  await press('8 of 50 found');
  await sees('Watering can');
  await page.evaluate(() => pet.birds.spawn());
  await turnTo('Friends');
  await panel.getByRole('heading', { name: 'Birds' }).waitFor();
});

test('`tabs` chooses the sections, and nothing points to one that is left out', async () => {
  const page = await web.openPet({ ...QUIET, tabs: 'Birds, market diary' });
  await page.evaluate(() => pet.unlock('kite'));
  const { panel, sees, turnTo } = await openAt(page);
  assert.deepEqual(await tabsOf(panel), ['Diary', 'Birds', 'Market']);
  assert.equal(await dot(page).count(), 0);
  await panel.getByRole('tab', { name: 'Birds' }).click();
  await sees('No birds yet');

  await page.evaluate(() => void (pet.tabs = 'care fair settings'));
  await turnTo('Today');
  assert.deepEqual(await tabsOf(panel), ['Today', 'Fair', 'More']);
  assert.doesNotMatch(await panel.textContent(), /Album|Kite|Grow a friend/);
  await turnTo('Fair');
  assert.doesNotMatch(await panel.textContent(), /Market/);
});

test('news lasts through a reload, shows in another tab, and goes from both once it is read', async () => {
  const page = await web.openPet(QUIET);
  assert.equal(await dot(page).count(), 0);
  await page.evaluate(() => pet.unlock('kite'));
  await dot(page).waitFor();
  await page.reload();
  await petReady(page);
  const other = await web.openPet({ ...QUIET, dock: 'folded' }, { context: page.context() });
  await dot(other).waitFor();

  await page.bringToFront();
  const { panel, press } = await openAt(page);
  await marks(panel, 'Album');
  await press('A new gift! Kite');
  await marks(panel);
  for (const each of [page, other]) await dot(each).waitFor({ state: 'detached' });
});

test("its colours follow the page's, also after a switch, and the system's only where the page has none", async () => {
  const styles = `<style>
    .white { background: #fff } .ink { background: oklch(0.2 0.02 260); transition: background 0.1s }
    .chalk { background: linear-gradient(#000, #123); color: lab(90 0 0) } .scheme { color-scheme: dark }
  </style>`;
  const page = await web.openPet(QUIET, { body: styles + ARTICLE });
  const panel = part(page, 'panel');
  for (const [system, name, dark] of [
    ['light', 'ink', true],
    ['light', '', false],
    ['light', 'chalk', true],
    ['dark', 'white', false],
    ['dark', '', true],
    ['light', '', false],
    ['light', 'scheme', true],
  ]) {
    await page.emulateMedia({ colorScheme: system });
    await page.evaluate((name) => void (document.documentElement.className = name), name);
    await eventually(`${name} under a ${system} system is followed`, () =>
      panel.evaluate(
        (box, dark) => (getComputedStyle(box).backgroundColor === 'rgb(47, 50, 87)') === dark,
        dark,
      ),
    );
  }
});
