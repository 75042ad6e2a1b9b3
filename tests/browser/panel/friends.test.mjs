import assert from 'node:assert/strict';
import { test } from 'node:test';
import { petReady, useBrowser } from '../support/harness.mjs';
import { part, stateOf } from '../support/pet.mjs';
import { openAt } from './visitor.mjs';

const web = useBrowser();

test('a visitor plants the free seed, pulls up a friend the next day, names it and lets it rest', async () => {
  const page = await web.openPet({ earn: 'off' });
  const { panel, press, sees, hears, button } = await openAt(page, 'Friends');
  await press('Plant a seed (1 left)');
  await sees('Come back tomorrow');
  assert.ok(await button('Pull it up').isHidden());

  await page.clock.setSystemTime(Date.now() + 24 * 3600e3);
  await press('Pull it up');
  await panel.getByRole('textbox').pressSequentially('<b>Bo </b>');
  await press('Plant a seed (0 left)');
  await hears('Friend seed: none left');

  await page.reload();
  await petReady(page);
  const names = async () => (await stateOf(page)).friends.map(({ name }) => name);
  assert.deepEqual(await names(), ['<b>Bo </b>']);
  await openAt(page, 'Friends');
  assert.equal(await panel.getByRole('textbox').inputValue(), '<b>Bo </b>');
  await press('Rest');
  await sees('resting in the album');
  assert.deepEqual(await names(), []);
  await press('Invite');
  assert.deepEqual(await names(), ['<b>Bo </b>']);
});

test('nothing lies over the seedbed, so a click there pulls up the friend', async () => {
  const body = '<garden-pet garden="inline" intro="off" style="width: 768px"></garden-pet>';
  const page = await web.openPet({}, { body });
  const { press } = await openAt(page, 'Friends');
  await press('Plant a seed (1 left)');
  await page.keyboard.press('Escape');
  await page.clock.setSystemTime(Date.now() + 24 * 3600e3);
  await page.evaluate(() => pet.advance(1));
  await part(page, 'garden').click({ position: { x: 2 * 362, y: 2 * 206 } });
  await page.waitForFunction(() => pet.state.friends.length === 1);
});

test('a hat is earned with gifts, worn, and kept', async () => {
  const page = await web.openPet({ earn: 'off' });
  const { press, hears, button } = await openAt(page, 'Gifts');
  await press(/^Bow/);
  await hears('find 2 more');
  assert.equal(await button('No hat').getAttribute('aria-pressed'), 'true');
  await page.evaluate(() => pet.unlock('kite', 'rug'));
  await press(/^Bow/);
  await page.reload();
  await petReady(page);
  await openAt(page, 'Gifts');
  assert.equal(await button(/^Bow/).getAttribute('aria-pressed'), 'true');
});
