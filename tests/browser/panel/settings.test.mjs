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

  async function importFile(content) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Import')]);
    await chooser.setFiles({ name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  }
  const named = JSON.stringify({ ...JSON.parse(save), choices: { name: 'Zoë' } });
  for (const [content, why] of [
    [save.slice(0, 200), 'not a whole save'],
    [Buffer.from(named, 'latin1'), 'not UTF-8'],
    [JSON.stringify({ ...JSON.parse(save), version: 999 }), 'newer version'],
    [Buffer.from(`\uFEFF${named}`, 'utf16le'), 'not UTF-8'],
  ]) {
    await importFile(content);
    await hears(why);
    assert.ok(await panel.getByRole('alertdialog').isHidden());
  }
  await importFile(`\uFEFF${named}`);
  await panel.getByRole('alertdialog', { name: 'Replace Pim' }).waitFor();
  assert.ok(!(await ownsKite(page)));
  await press('Yes, do it');
  await hears('Welcome home, Zoë!');
  assert.ok(await ownsKite(page));
});

test('a name is kept as it is typed, however the field is left', async () => {
  const page = await web.openPet();
  const { panel } = await openAt(page, 'More');
  const field = panel.getByRole('textbox', { name: 'Name' });
  await field.clear();
  await field.pressSequentially('Mo Jo');
  assert.equal(await field.inputValue(), 'Mo Jo');
  await page.reload();
  await petReady(page);
  assert.equal(await part(page, 'name').textContent(), 'Mo Jo');
});

test('a save that was set aside can be brought back, downloaded or deleted', async () => {
  const page = await web.openPet();
  await page.evaluate(() => {
    pet.buy('seeds');
    const save = { ...JSON.parse(pet.exportSave()), choices: { name: 'Mo' } };
    save.world.home.care.health = -1;
    localStorage['gardenling/damaged'] = JSON.stringify(save);
    localStorage['gardenling/damaged-1'] = '{"version":1,"wor';
    pet.reset();
    pet.unlock('kite');
  });
  const { press, button, hears, sees } = await openAt(page, 'More');
  await press('Bring it back');
  await sees('what can be read');
  await press('Yes, do it');
  await hears('Welcome home, Mo!');
  assert.equal((await stateOf(page)).inventory.seeds, 1);
  assert.ok(await ownsKite(page));

  await press('Bring it back');
  await hears('Too little of it can be read');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download')]);
  assert.equal(await readFile(await download.path(), 'utf8'), '{"version":1,"wor');
  await press('Delete');
  await press('Yes, do it');
  await button('Bring it back').waitFor({ state: 'hidden' });
  assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), /damaged/);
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
  assert.equal(await panel.getByRole('heading', { level: 2 }).textContent(), name);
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
