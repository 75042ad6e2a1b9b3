// The made-up shop of the landing site, as a visitor goes through it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { violationsIn } from '../support/axe.mjs';
import { petReady, useBrowser } from '../support/harness.mjs';
import { part } from '../support/pet.mjs';
import { assertStep, bubbleWith, press } from './shop.mjs';

const web = useBrowser();

test('the shop stays alive during its tour: the tins count, the club thanks, and the hunt ends', async () => {
  const page = await web.visit('/shop/', { reducedMotion: 'reduce' });
  await petReady(page);
  await page.getByText('Show me round').click();
  await press(page, 'Next');
  await assertStep(page, 'Your tins', '#basket');
  assert.deepEqual(await violationsIn(page, 'html'), []);
  for (const tea of [0, 0, 1]) await page.getByText('Add a tin').nth(tea).dispatchEvent('click');
  await bubbleWith(page, 'Shall I wrap them?');
  assert.match(await part(page, 'toast').textContent(), /Tea caddy1 of 3/);

  await press(page, 'Next');
  await bubbleWith(page, 'Join the club');
  await page.fill('input', 'a@tea.example');
  await page.keyboard.press('Enter');
  await page.waitForURL(/\?/);
  await bubbleWith(page, 'Thank you!');
  assert.match(await part(page, 'toast').textContent(), /Teacup2 of 3/);
  await press(page, 'Next');
  await press(page, 'Done');

  assert.equal(await page.locator('#basket').textContent(), 'Basket (3)');
  assert.deepEqual(await page.locator('#tins li').allTextContents(), ['2 × Early Mist', '1 × Chimney Black']);
  await page.getByAltText('A small bush').click();
  assert.match(await part(page, 'toast').textContent(), /You found them all!.*Tea bush3 of 3/);
  assert.deepEqual(page.warnings, []);
});
