import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { stateOf } from '../support/pet.mjs';
import { openAt, runUntil } from './visitor.mjs';

const web = useBrowser();

test('a visitor nurses a sick pet, buying the medicine where it is missed', async () => {
  const page = await web.openPet({ care: 'manual', paused: '' });
  await page.evaluate(() => {
    while (pet.state.health >= 30) pet.advance(120);
  });
  const before = await stateOf(page);
  const { panel, press, button, hears, hasFocus } = await openAt(page);
  const health = panel.getByRole('meter', { name: 'Health' });
  assert.match(await health.getAttribute('aria-valuetext'), /sick/i);
  assert.equal(await health.getAttribute('aria-valuenow'), String(before.health));

  await page.evaluate(() => (pet.paused = false));
  await press('Medicine');
  await hears('Medicine: none left');
  assert.equal((await stateOf(page)).tickets, before.tickets);
  await press('Buy Medicine for 12 tickets');
  assert.equal((await stateOf(page)).tickets, before.tickets - 12);
  assert.ok(await hasFocus(button('Medicine')));

  await press('Medicine');
  await hears('Pim is on it!');
  await page.evaluate(() => pet.advance(15));
  assert.ok(Number(await health.getAttribute('aria-valuenow')) > before.health + 20);
});

test('a visitor cleans a mess, and only then may play', async () => {
  const page = await web.openPet({ care: 'manual' });
  const { press, hears, sees, turnTo } = await openAt(page);
  await press('Clean');
  await hears('Nothing to clean');

  await runUntil(page, 'care', 'accident', 120);
  await sees('There is a mess to clean up');
  await turnTo('Fair');
  await press('Play for a token');
  await hears('Clean up the mess first');

  await turnTo('Care');
  await press('Clean');
  await runUntil(page, 'care', 'clean');
  await sees('Pim is counting on you');
});

test('the caretaker says what it is doing and why, and announces nothing', async () => {
  const page = await web.openPet({ care: 'manual', paused: '' });
  await runUntil(page, 'care', 'accident', 120);
  const { panel, sees } = await openAt(page);
  await page.evaluate(() => {
    pet.care = 'auto';
    pet.advance(1);
    pet.paused = false;
  });
  await sees(/Cleaning up, because there is a mess|Time for a meal, because Pim is starving/);
  assert.equal(await panel.getByRole('status').textContent(), '');
});

test('after a death the visitor adopts a new pet and keeps the gifts', async () => {
  const page = await web.openPet({ care: 'manual', mortal: '' });
  await page.evaluate(() => pet.unlock('kite'));
  await runUntil(page, 'care', 'death', 1800);
  const { panel, press, button, sees, hasFocus } = await openAt(page);
  await sees('Pim has passed away');
  assert.equal(await button('Feed').count(), 0);

  await press('Adopt a new pet');
  assert.equal((await stateOf(page)).health, 100);
  assert.ok(await page.evaluate(() => pet.owned.includes('kite')));
  assert.ok(await hasFocus(panel.getByRole('tabpanel')), 'the focus outlives its button');
});

test('the market sells until the tickets run out, and a refusal costs nothing', async () => {
  const page = await web.openPet({ care: 'manual', paused: '' });
  const { press, button, hears, sees } = await openAt(page, 'Market');
  const { tickets } = await stateOf(page);
  const affordable = Math.floor(tickets / 8);
  for (let i = 0; i <= affordable; i++) await press('Buy Token');
  await hears('Not enough tickets');
  await sees(`Tickets: ${tickets % 8}`);
  await sees(`Tokens: ${3 + affordable}`);
  assert.equal(await button('Sell Feather').count(), 0);
});
