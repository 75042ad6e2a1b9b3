import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { petReady, useBrowser } from '../support/harness.mjs';
import { part, stateOf } from '../support/pet.mjs';
import { openAt } from './visitor.mjs';

const web = useBrowser();
const ownsKite = (page) => page.evaluate(() => pet.owned.includes('kite'));

test('a save is exported, reset and imported, each loss after a question', async () => {
  const page = await web.openPet();
  await page.evaluate(() => pet.unlock('kite'));
  const { panel, press, button, hears, hasFocus } = await openAt(page, 'More');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Export')]);
  const save = await readFile(await download.path(), 'utf8');

  await press('Reset');
  assert.ok(await hasFocus(button('Keep Pim')));
  await page.keyboard.press('Escape');
  assert.ok(await hasFocus(button('Reset')));
  assert.ok(await ownsKite(page));
  await press('Reset');
  await press('Yes, do it');
  assert.ok(!(await ownsKite(page)));

  async function importText(text) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Import')]);
    await chooser.setFiles({ name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    await panel.getByRole('alertdialog', { name: 'Replace Pim' }).waitFor();
    await press('Yes, do it');
  }
  await importText(save);
  assert.ok(await ownsKite(page));
  await importText(save.slice(0, 200));
  await hears('not a whole save');
  await importText(JSON.stringify({ ...JSON.parse(save), version: 999 }));
  await hears('newer version');
  assert.ok(await ownsKite(page));
});

test('the name and the switches take effect, and outlast a reload', async () => {
  const page = await web.openPet({}, { reducedMotion: 'reduce' });
  const name = '<b>Zoë</b>';
  const switches = ['Sound', 'Pause', 'Focus mode', 'Full motion'];
  const { panel } = await openAt(page, 'More');
  await panel.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
  for (const name of switches) await panel.getByRole('switch', { name }).click();

  await page.reload();
  await petReady(page);
  const { tick } = await stateOf(page);
  const { turnTo } = await openAt(page, 'More');
  assert.equal(await panel.getByRole('heading').textContent(), name);
  for (const name of switches) assert.ok(await panel.getByRole('switch', { name }).isChecked(), name);
  assert.equal((await stateOf(page)).tick, tick);

  await turnTo('Care');
  await panel.getByRole('switch', { name: 'Pause' }).click();
  await page.waitForFunction((tick) => pet.state.tick > tick, tick);

  await turnTo('More');
  await panel.getByRole('switch', { name: 'Hide' }).click();
  await part(page, 'frame').waitFor({ state: 'hidden' });
  await part(page, 'small-button').click();
  await part(page, 'frame').waitFor();
});

test('with no garden and no storage there are only settings, and a warning', async () => {
  const page = await web.openPet({ garden: 'none', storage: 'none' });
  const { panel, sees } = await openAt(page);
  await sees('Pim is not saved');
  assert.equal(await panel.getByRole('tab').count(), 0);
  assert.equal(await panel.getByRole('switch', { name: 'Full motion' }).count(), 0);
});

test("the album holds the site's gifts, and keeps the names of locked ones secret", async () => {
  const page = await web.openPet({ gifts: 'none', album: 'kite gnome globe' });
  const { panel, sees } = await openAt(page, 'Gifts');
  await sees('0 of 3 found');
  await page.evaluate(() => pet.unlock('gnome'));
  await sees('1 of 3 found');
  assert.deepEqual(await panel.getByRole('listitem').allTextContents(), ['Gnome', '', '']);
  assert.equal(await panel.getByRole('img', { name: 'Not found yet' }).count(), 2);
});
