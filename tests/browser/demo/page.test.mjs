import assert from 'node:assert/strict';
import { test } from 'node:test';
import { violationsIn } from '../support/axe.mjs';
import { useBrowser } from '../support/harness.mjs';
import { feetOf, part, reaches, record } from '../support/pet.mjs';
import { openLanding } from './landing.mjs';

const web = useBrowser();

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 360],
]) {
  test(`at ${width} px in ${colorScheme} the page is whole, accessible and self-contained`, async () => {
    const { page } = await openLanding(web, { colorScheme, viewport: { width, height: 720 } });
    const found = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      broken: [...document.images].filter((image) => !image.naturalWidth).map(({ src }) => src),
      outside: performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .filter((url) => !url.startsWith(origin)),
    }));
    assert.deepEqual(found, { width, broken: [], outside: [] });
    assert.deepEqual(page.warnings, []);
    assert.deepEqual(await violationsIn(page, 'html'), []);
  });
}

test('the pet goes for a walk on the article, with its garden as a dock, and returns with the visitor', async () => {
  const { page } = await openLanding(web);
  await page.evaluate(() => (pet.paused = true));
  await page.getByRole('link', { name: 'Take Pim for a walk' }).click();
  const { rect } = await reaches(page, 'page');
  const headline = await page.getByRole('heading', { name: 'Radishes' }).boundingBox();
  assert.ok(Math.abs(feetOf(rect).y - headline.y) < 12);
  // This page has no free margin, so the dock is folded to its house.
  await part(page, 'small-button').waitFor();

  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForFunction(() => pet.garden === 'inline');
  await page.evaluate(() => pet.advance(30));
  await reaches(page, 'garden');
});

test('the buttons and the treasure hunt give the gifts that complete the album', async () => {
  const { page, press } = await openLanding(web);
  await press('Telescope');
  await press('Hidden treasure: rubber duck');
  await page.getByText('1 of 4 found').waitFor();
  assert.ok(await page.evaluate(() => pet.owned.includes('telescope')));
  // Back at the top, the garden is in view for the party.
  await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
  await page.waitForFunction(() => pet.garden === 'inline');
  await page.waitForTimeout(300);
  const states = await record(page, 'state');
  await page.locator('[data-pet-gift]').evaluateAll((givers) => givers.forEach((giver) => giver.click()));
  await page.getByText('4 of 4 found').waitFor();
  assert.equal(await page.evaluate(() => pet.owned.length), 50);
  await page.evaluate(() => pet.advance(900));
  assert.ok(
    (await states()).some(({ state, gift }) => state === 'use-gift' && !gift),
    'the promised party',
  );
  await press('Start over');
  await page.getByText('0 of 4 found').waitFor();
});

test('the link leads to the studio', async () => {
  const { page } = await openLanding(web);
  await page.getByRole('link', { name: 'Make one in the studio' }).click();
  assert.match(await page.title(), /studio/i);
});
