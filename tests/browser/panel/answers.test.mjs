// Everything answers, and the panel says only what is true.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { centreOf, part, record, standStill, stateOf } from '../support/pet.mjs';
import { marks, openAt, runUntil } from './visitor.mjs';

const web = useBrowser();

/** A point of the easel, in art pixels. */
const EASEL = { x: 56, y: 153 };
const toasts = (page, text) => part(page, 'toast').getByText(text).waitFor();
const editSave = (page, edit) =>
  page.evaluate(`{
    const save = JSON.parse(pet.exportSave());
    (${edit})(save.world);
    pet.importSave(JSON.stringify(save));
  }`);

test('a gift sends the pet to it, from the garden, the album or a script', async () => {
  const page = await web.openPet({ garden: 'inline', gifts: 'easel gnome guitar', care: 'off' });
  const states = await record(page, 'state');
  const goesTo = async (gift) => {
    const { length } = await states();
    await page.evaluate(() => pet.advance(35));
    assert.equal((await states()).slice(length).find((state) => state.gift).gift, gift);
  };
  await part(page, 'garden').scrollIntoViewIfNeeded();
  await page.evaluate(() => pet.use('guitar'));
  await goesTo('guitar');
  const { width } = await part(page, 'garden').boundingBox();
  await part(page, 'garden').click({ position: { x: (EASEL.x * width) / 384, y: (EASEL.y * width) / 384 } });
  await goesTo('easel');
  const { press, hears } = await openAt(page, 'Gifts');
  await press('Gnome');
  await hears('Pim is on the way');
  await goesTo('gnome');
  assert.deepEqual(await page.evaluate(() => pet.use('kite')), { ok: false, reason: 'not-owned' });
});

test('a click on a mess on the page cleans it', async () => {
  const page = await web.openPet({ care: 'manual' });
  await standStill(page, 300, 700);
  await editSave(page, (world) => world.home.care.messes.push({ at: { x: 500, y: 720 }, onPage: true }));
  const { x, y } = centreOf(await part(page, 'mess').boundingBox());
  await page.mouse.move(x - 20, y);
  await page.mouse.click(x, y + 2);
  await part(page, 'mess').waitFor({ state: 'detached' });
});

test('the album says how gifts come, and the market sells the gifts of the day', async () => {
  const page = await web.openPet({ gifts: 'none', album: 'kite gnome' });
  const { panel, press, turnTo, sees, hears, button } = await openAt(page, 'Gifts');
  await sees(/every 5 minutes.*Next in [45]:\d\d/);
  await turnTo('Market');
  await press('Buy Kite for 15 tickets');
  await hears('Kite is yours');
  await button('Buy Kite').waitFor({ state: 'detached' });
  await marks(panel, 'Album');
  assert.deepEqual(await page.evaluate(() => [pet.owned, pet.state.tickets]), [['kite'], 5]);
  await page.evaluate(() => (pet.earn = 'off'));
  await button('Buy Gnome').waitFor({ state: 'detached' });
  await turnTo('Gifts');
  await sees('around this site');
  await marks(panel);
});

test('a hatching, a hungry chick, an illness and a payment each get a toast and a mark', async () => {
  const page = await web.openPet({ gifts: 'nest', care: 'manual', earn: 'off', outings: 'off' });
  await runUntil(page, 'bird', 'hatch');
  await toasts(page, 'has hatched');
  const { panel, turnTo } = await openAt(page, 'More');
  await marks(panel, 'Friends');
  await turnTo('Birds');
  await marks(panel);
  await runUntil(page, 'bird', 'hungry');
  await toasts(page, 'is hungry');
  await marks(panel, 'Friends');
  assert.equal(await panel.getByRole('meter', { name: 'Growth' }).getAttribute('aria-valuenow'), '5');

  await page.evaluate(() => (pet.birds.dismiss(pet.state.birds[0].id), (pet.gifts = 'none')));
  await page.evaluate(
    () => (pet.buy('popcorn'), pet.fair.invite(), pet.advance(10), pet.fair.give('popcorn')),
  );
  await runUntil(page, 'fair', 'reward', 1);
  await toasts(page, /[4-8] tickets and a token/);
  const rounds = await record(page, 'fair');
  await page.evaluate(() => (pet.fair.play(), pet.advance(33)));
  await toasts(page, `Tickets won: ${(await rounds()).find(({ action }) => action === 'finish').tickets}`);

  await editSave(page, ({ home }) => ((home.care.health = 29 * 3600 + 9), (home.garden.hunger = 2000)));
  await page.evaluate(() => pet.advance(2));
  await toasts(page, 'Pim is sick');
});

test('nothing is promised, sold or spent for a pet that is paused or full', async () => {
  const page = await web.openPet({ care: 'manual', paused: '' });
  await editSave(page, ({ home }) => ((home.garden.hunger = 0), (home.market.inventory.meal = 1)));
  await page.evaluate(() => pet.birds.spawn());
  const { press, turnTo, hears, sees, button } = await openAt(page, 'Care');
  await sees('Pim is paused');
  for (const [tab, name] of [
    ['Care', 'Bathe'],
    ['Fair', 'Call the magpie'],
    ['Gifts', 'Easel'],
  ]) {
    await turnTo(tab);
    await press(name);
    await hears('Switch off Pause first');
  }
  await page.evaluate(() => (pet.paused = false));
  for (const tab of ['Care', 'Birds']) {
    await turnTo(tab);
    await press('Feed');
    await hears('Too full');
    assert.equal(await button('Buy').count(), 0);
  }
  const { tickets, inventory } = await stateOf(page);
  assert.deepEqual([tickets, inventory.meal], [20, 1]);
});
