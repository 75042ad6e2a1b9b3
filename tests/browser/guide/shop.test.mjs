// The made-up shop of the landing site, as a visitor goes through it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { violationsIn } from '../support/axe.mjs';
import { petReady, useBrowser } from '../support/harness.mjs';
import { part } from '../support/pet.mjs';
import { assertStep, bubbleWith, press } from './shop.mjs';

const web = useBrowser();

test('the shop has a tour, a reaction to its form, and a hunt for its own gifts', async () => {
  const page = await web.visit('/shop/', { reducedMotion: 'reduce' });
  await petReady(page);
  await page.getByText('Show me round').click();
  await press(page, 'Next');
  await assertStep(page, 'Your tins', '#basket');
  assert.deepEqual(await violationsIn(page, 'html'), []);
  await page.keyboard.press('Escape');

  await page.fill('input', 'a@tea.example');
  await page.keyboard.press('Enter');
  await page.waitForURL(/\?/);
  await bubbleWith(page, 'Thank you!');
  assert.match(await part(page, 'toast').textContent(), /Teacup1 of 3/);
  await page.getByAltText('A small bush').click();
  for (let tins = 0; tins < 3; tins++) await page.getByText('Add a tin').first().click();
  await bubbleWith(page, 'Shall I wrap them?');
  assert.match(await part(page, 'toast').textContent(), /You found them all!Tea caddy3 of 3/);
  assert.deepEqual(page.warnings, []);
});
