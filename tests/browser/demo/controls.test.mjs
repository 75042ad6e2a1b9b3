import assert from 'node:assert/strict';
import { test } from 'node:test';
import { petReady, useBrowser } from '../support/harness.mjs';
import { record } from '../support/pet.mjs';
import { openLanding } from './landing.mjs';

const web = useBrowser();

test('each activity button brings the second pet to that activity, in view', async () => {
  const { page } = await openLanding(web);
  await page.locator('#stage').scrollIntoViewIfNeeded();
  await page.getByRole('button', { name: 'Guitar', pressed: true }).waitFor();
  const shown = await page.evaluate(async () => {
    const stage = document.querySelector('#stage');
    const actor = stage.querySelector('garden-pet');
    let latest;
    actor.addEventListener('pet-state', ({ detail }) => (latest = detail));
    const all = {};
    for (const button of document.querySelectorAll('[data-activity]')) {
      await button.onclick();
      const [{ x, y }, { left, right, top, bottom }] = [actor.state.rect, stage.getBoundingClientRect()];
      const inView = x > left && x < right && y > top && y < bottom;
      all[button.dataset.activity] = inView && (latest.state === 'use-gift' ? latest.gift : latest.state);
    }
    return all;
  });
  // prettier-ignore
  const states = {
    fishing: 'get-food', harvest: 'get-food', cooking: 'prep-food', blending: 'prep-food', eating: 'eat',
    watering: 'water-bushes', reading: 'read', toilet: 'poop', sleeping: 'sleep',
  };
  assert.equal(Object.keys(shown).length, 24);
  for (const [name, seen] of Object.entries(shown)) assert.equal(seen, states[name] ?? name, name);
  assert.deepEqual(page.warnings, []);
});

test('the magpie cheers a quiz that goes well, and boos one that does not', async () => {
  const { page, press } = await openLanding(web);
  const records = await record(page, 'fair');
  for (const answers of [
    ['Start the quiz', 'The root', 'A frog', 'Six'],
    ['Play again', 'The stem', 'A frog', 'Four'],
  ]) {
    for (const answer of answers) await press(answer);
    await page.evaluate(() => pet.advance(15));
  }
  const endings = (await records())
    .map(({ action }) => action)
    .filter((action) => action.startsWith('final'));
  assert.deepEqual(endings, ['final-cheer', 'final-boo']);
  await page.getByText('1 of 3 right').waitFor();
});

test('each example loads, and a bad file or address shows its problems', async () => {
  const { page, press } = await openLanding(web);
  const findings = page.locator('#findings');
  for (const name of ['A snail', 'A pointer chaser', 'A site guide', 'The smallest', 'Pim as usual']) {
    await press(name);
    await findings.getByText(/^Loaded/).waitFor();
  }
  const sample = JSON.parse(await page.locator('#sample').textContent());
  assert.deepEqual(await page.evaluate((file) => pet.loadGraph(file), sample), { warnings: [] });

  await press('One with mistakes');
  await findings.getByText('Did you mean "walk"?').waitFor();
  await page.getByLabel('Address of a pet file').fill(`${web.cdn.origin}/missing.json`);
  await press('Load');
  await findings.getByText('404').waitFor();
});

test('the tag that the form writes gives the pet that was chosen', async () => {
  const { page, press } = await openLanding(web, { permissions: ['clipboard-read', 'clipboard-write'] });
  const name = 'Mo "<&> Jo';
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByRole('combobox', { name: 'Care' }).selectOption('manual');
  for (const garden of ['dock', 'inline']) {
    await page.getByRole('combobox', { name: 'Garden' }).selectOption(garden);
    await press('Copy the tag');
    await page.getByText('Copied!').waitFor();
    const site = await web.open(await page.evaluate(() => navigator.clipboard.readText()));
    await petReady(site);
    assert.deepEqual(await site.evaluate(() => [pet.name, pet.garden, pet.care]), [name, garden, 'manual']);
    assert.deepEqual(site.warnings, []);
    await site.context().close();
  }
});
