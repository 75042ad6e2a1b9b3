import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { record } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';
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
  for (const name of [
    'A snail',
    'A cat',
    'A duck',
    'A pointer chaser',
    'A site guide',
    'The smallest',
    'Pim as usual',
  ]) {
    await press(name);
    await findings.getByText(/^Loaded/).waitFor();
  }

  await press('One with mistakes');
  await findings.getByText('Did you mean "walk"?').waitFor();
  await page.getByLabel('Address of a pet file').fill(`${web.cdn.origin}/missing.json`);
  await press('Load');
  await findings.getByText('404').waitFor();
});

test('an address of only spaces loads nothing, and no problem shows a bare $', async () => {
  const { page, press } = await openLanding(web);
  const findings = page.locator('#findings');
  const load = async (address) => {
    await page.getByLabel('Address of a pet file').fill(address);
    await press('Load');
  };
  await load('   ');
  await findings.getByText('Not loaded. Type the address').waitFor();
  assert.equal(await page.evaluate(() => pet.state.place), 'garden');

  const cases = {
    'missing.json': '404',
    'index.html': 'HTML',
    '#nothing': 'No element',
    [web.site.serve('/list.json', '[]')]: 'Error',
    'demo/broken-pet.json': 'nodes[1].sprite',
  };
  for (const [address, words] of Object.entries(cases)) {
    await load(address);
    await findings.getByText(words).first().waitFor();
    assert.doesNotMatch(await findings.textContent(), /\$/, address);
  }
});

test('each example can be downloaded, with the pictures that it needs', async () => {
  const { page } = await openLanding(web);
  const saved = {};
  for (const link of await page.locator('#downloads a').all()) {
    const [download] = await Promise.all([page.waitForEvent('download'), link.press('Enter')]);
    saved[download.suggestedFilename()] = readFileSync(await download.path());
    // Chromium drops downloads past ten a second.
    await page.waitForTimeout(120);
  }
  const examples = await page.locator('#examples button').evaluateAll((all) => all.map(({ value }) => value));
  for (const address of examples) {
    const { sprites = {} } = JSON.parse(saved[basename(address)]);
    for (const { image } of Object.values(sprites))
      assert.deepEqual(saved[image], readFileSync(inCheckout(`assets/pets/${image}`)));
  }
});

test('a double click answers one question', async () => {
  const { page } = await openLanding(web);
  await page.getByRole('button', { name: 'Start the quiz' }).dblclick();
  for (const progress of ['Question 1 of 3', 'Question 2 of 3', 'Question 3 of 3']) {
    assert.equal(await page.locator('#progress').textContent(), progress);
    await page.locator('#answers button').last().dblclick();
  }
  assert.equal(await page.locator('#progress').textContent(), '1 of 3 right');
});

test('the second pet can be dressed, and makes a postcard', async () => {
  const { page, press } = await openLanding(web);
  await press('Mushroom');
  await page.getByLabel('Try a hat').selectOption('crown');
  await page.getByLabel('Try a season').selectOption('autumn');
  const worn = await page.locator('#actor').evaluate(({ look, hat, season }) => [look, hat, season]);
  assert.deepEqual(worn, ['mushroom', 'crown', 'autumn']);
  await page.locator('#pets').getByRole('button', { name: 'Cat' }).click();
  await page.getByLabel('Try a coat').selectOption('calico');
  const pets = await page
    .locator('garden-pet')
    .evaluateAll((all) => all.map(({ look, coat }) => `${coat} ${look}`));
  assert.deepEqual(pets, ['calico cat', 'calico cat']);
  const [download] = await Promise.all([page.waitForEvent('download'), press('Make a postcard')]);
  assert.equal(download.suggestedFilename(), 'postcard.png');
});

test('the ball can be thrown, and friends invited and sent away', async () => {
  const { page, press } = await openLanding(web);
  await press('Throw the ball');
  assert.deepEqual(await page.evaluate(() => pet.state.things.map(({ kind }) => kind)), ['ball']);
  await page.evaluate(() => (pet.paused = true));
  for (const count of [1, 2]) {
    await page.locator('#invite').press('Enter');
    await page.waitForFunction((count) => pet.state.friends.length === count, count);
  }
  await page.locator('#part').press('Enter');
  await page.waitForFunction(() => pet.state.friends.length === 0);
});
