// Catching a rare sight from the closed little house, on a phone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { petReady, useBrowser } from '../support/harness.mjs';
import { part, pass, record } from '../support/pet.mjs';
import { openAt } from './visitor.mjs';

const web = useBrowser();

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const DAY_MS = 86_400_000;

test('a sight waits for the house to be opened, and is then kept in the album', async () => {
  const page = await web.openPet({ dock: 'auto', earn: 'off' }, { ...PHONE, clock: true });
  await page.evaluate(() => pet.advance(1));
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 2 * DAY_MS);
  await page.reload();
  await petReady(page);
  const sights = await record(page, 'sight');
  await page.evaluate(() => pet.advance(90));
  assert.deepEqual(await sights(), []);

  await part(page, 'small-button').press('Enter');
  await pass(page, 6);
  const [{ action, sight }, ...others] = await sights();
  assert.deepEqual([action, others], ['discover', []]);

  await page.reload();
  await petReady(page);
  const { panel, turnTo, sees } = await openAt(page);
  await panel.locator('[role=tab][aria-description]', { hasText: 'Album' }).waitFor();
  await turnTo('Album');
  await sees('Rare sights: 1 of 44');
  await sees(new RegExp(`${sight.replaceAll('-', ' ')}$`, 'i'));
});
