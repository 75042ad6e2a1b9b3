import assert from 'node:assert/strict';
import { test } from 'node:test';
import { petReady, useBrowser } from '../support/harness.mjs';
import { centreOf, part, record, stateOf } from '../support/pet.mjs';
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
  const [{ name }] = (await stateOf(page)).friends;
  await hears(`This is ${name}!`);
  assert.equal(await panel.getByRole('textbox').inputValue(), name);
  await panel.getByRole('textbox').clear();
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

test('nothing lies over the seedbed, so a click there pulls up the friend, who says hello', async () => {
  const body = '<garden-pet garden="inline" intro="off" style="width: 768px"></garden-pet>';
  const page = await web.openPet({}, { body });
  const { press } = await openAt(page, 'Friends');
  await press('Plant a seed (1 left)');
  await page.keyboard.press('Escape');
  await page.clock.setSystemTime(Date.now() + 24 * 3600e3);
  await page.evaluate(() => pet.advance(1));
  await part(page, 'garden').click({ position: { x: 2 * 362, y: 2 * 206 } });
  const [{ name }] = (await stateOf(page)).friends;
  await part(page, 'bubble').getByText(`Hi, I’m ${name}!`).waitFor();
});

test('a ripe seed has a toast beside an open dock, and none over the page of a closed house', async () => {
  for (const dock of ['open', 'folded']) {
    const page = await web.openPet({ earn: 'off', outings: 'off' });
    await (await openAt(page, 'Friends')).press('Plant a seed (1 left)');
    await page.keyboard.press('Escape');
    if (dock === 'folded') await page.getByRole('button', { name: 'Fold the garden away' }).click();
    const records = await record(page, 'play');
    await page.clock.setSystemTime(Date.now() + 24 * 3600e3);
    const toast = await page.evaluate(() => {
      pet.advance(20);
      return document.querySelector('garden-pet-layer').shadowRoot.querySelector('.toast')?.textContent ?? '';
    });
    assert.ok((await records()).some(({ action }) => action === 'ripe'));
    assert.equal(toast.includes('Your seed is ripe'), dock === 'open');
  }
});

test('a tap on a friend shows its name', async () => {
  const page = await web.openPet({ garden: 'none', paused: '' }, { hasTouch: true });
  await page.evaluate(async () => {
    pet.moveTo(20, 20);
    await pet.addFriend({ look: 'radish', name: '<b>Rad' });
  });
  await page.waitForFunction(() => pet.state.friends[0].place === 'page');
  const { x, y } = centreOf((await stateOf(page)).friends[0].rect);
  await page.touchscreen.tap(x, y);
  assert.equal(await part(page, 'tip').textContent(), '<b>Rad');
});

test("the panel names the site's friends", async () => {
  const page = await web.openPet({ friends: 'radish cat' });
  await (await openAt(page, 'Friends')).sees('Visiting: Luna, Taro');
});

test('Call home says why a paused pet waits, and it comes afterwards', async () => {
  const page = await web.openPet({ paused: '' });
  await page.evaluate(() => (pet.moveTo(100, 300), pet.advance(3)));
  await page.getByRole('button', { name: 'Call Pim home' }).click();
  await part(page, 'bubble').getByText('when Pause is off').waitFor();
  assert.equal(await page.evaluate(() => (pet.advance(30), pet.state.place)), 'garden');
});

test('a hat that the site gave can be put on again', async () => {
  const page = await web.openPet({ earn: 'off', hat: 'crown' });
  const { press, button } = await openAt(page, 'Gifts');
  await press('No hat');
  await press(/^Crown/);
  assert.equal(await button(/^Crown/).getAttribute('aria-pressed'), 'true');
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
