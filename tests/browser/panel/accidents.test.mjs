// Double clicks, undoing, and long names: nothing is lost or spent by accident.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { petReady, useBrowser } from '../support/harness.mjs';
import { centreOf, part, stateOf } from '../support/pet.mjs';
import { openAt } from './visitor.mjs';

const web = useBrowser();
const BARE = { gifts: 'none', earn: 'off' };
const owned = (page) => page.evaluate(() => pet.owned);

/** The taps carry their own times, so that a slow machine does not part them. */
async function doubleTap(page, point) {
  const session = await page.context().newCDPSession(page);
  const start = (page.tappedAt = Math.max(Date.now() / 1000, (page.tappedAt ?? 0) + 1));
  for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchStart' ? [point] : [];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + index * 0.06 });
  }
}

const GESTURES = {
  'double click': [{}, (page, { x, y }) => page.mouse.dblclick(x, y)],
  'double tap': [{ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }, doubleTap],
};
for (const [name, [options, twice]] of Object.entries(GESTURES)) {
  test(`a ${name} reaches only the control that it began on`, async () => {
    const body = '<h1>A title</h1><a href="#followed" style="position: absolute; inset: 0">The page</a>';
    const page = await web.openPet({ gifts: 'none' }, { ...options, body });
    const { panel, button, turnTo } = await openAt(page, 'Market');
    async function twiceOn(control) {
      await control.scrollIntoViewIfNeeded();
      await twice(page, centreOf(await control.boundingBox()));
    }
    await twiceOn(button(/Buy Meal/i));
    assert.equal((await stateOf(page)).inventory.meal, 2, 'one that stays put takes both');

    await page.evaluate(() => {
      const save = JSON.parse(pet.exportSave());
      save.world.home.market.tickets = 500;
      pet.importSave(JSON.stringify(save));
    });
    await twiceOn(panel.locator('.stall button').first());
    const bought = await owned(page);
    assert.equal(bought.length, 1);

    await turnTo('More');
    await twiceOn(button('Reset'));
    assert.deepEqual(await owned(page), bought);
    assert.ok(await button('Keep Pim').evaluate((keep) => keep.matches(':focus')));

    await twiceOn(button('Close'));
    await panel.waitFor({ state: 'hidden' });
    await page.evaluate(() => {
      const step = (text) => ({ target: 'h1', text });
      void pet.tour([step('One'), step('Two'), step('Six')]);
    });
    await twiceOn(part(page, 'bubble-action').last());
    await part(page, 'tour-count').getByText('2').waitFor();
    assert.equal(new URL(page.url()).hash, '');
  });
}

test('a reset, an import and a deletion are each undone after a reload', async () => {
  const page = await web.openPet(BARE);
  async function undoAfterReload(text) {
    await page.reload();
    await petReady(page);
    const { panel } = await openAt(page, 'More');
    await panel.locator('.undo .row', { hasText: text }).getByRole('button', { name: 'Undo' }).click();
  }
  await page.evaluate(() => pet.unlock('kite'));
  const { panel, press, button } = await openAt(page, 'More');
  await panel.getByRole('textbox').fill('Mo');
  await press('Reset');
  await press('Yes, do it');
  assert.deepEqual(await owned(page), []);
  await undoAfterReload('Mo was replaced');
  assert.deepEqual(await owned(page), ['kite']);

  await page.evaluate(async () => {
    pet.importSave(await (await fetch('/fixtures/saves/v2.json')).text());
    localStorage['gardenling/damaged'] = '{"version":1,"wor';
  });
  await undoAfterReload('Mo was replaced');
  assert.deepEqual(await owned(page), ['kite']);

  await press('Delete');
  await press('Yes, do it');
  await button('Bring it back').waitFor({ state: 'hidden' });
  await undoAfterReload('A save was deleted');
  await button('Bring it back').waitFor();
  assert.equal(await page.evaluate(() => localStorage['gardenling/damaged']), '{"version":1,"wor');
});

test('the pet and a friend keep names of 40 letters in any script, and a longer one is cut with a word', async () => {
  const page = await web.openPet(BARE);
  await page.evaluate(() => {
    const save = JSON.parse(pet.exportSave());
    save.world.nursery.friends = [{ id: 1, look: 'radish' }];
    pet.importSave(JSON.stringify(save));
  });
  const { panel, turnTo, hears } = await openAt(page);
  const names = () =>
    page.evaluate(() => {
      const { choices, world } = JSON.parse(localStorage.gardenling);
      return { More: choices.name, Friends: world.nursery.friends[0].name };
    });
  for (const tab of ['Friends', 'More']) {
    await turnTo(tab);
    const field = panel.getByRole('textbox');
    for (const letter of ['あ', '𠮷', 'कि', '👩🏽‍🌾', '🇯🇵']) {
      await field.fill(letter.repeat(40));
      assert.equal((await names())[tab], letter.repeat(40));
    }
    assert.equal(await panel.getByRole('status').textContent(), '');
    await field.fill('あ'.repeat(41));
    await hears('A name can have 40 letters');
    assert.equal(await field.inputValue(), 'あ'.repeat(40));
  }
});
