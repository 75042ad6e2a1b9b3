import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { violationsIn } from '../support/axe.mjs';
import { useBrowser } from '../support/harness.mjs';
import { part } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';
import { openAt } from './visitor.mjs';

const web = useBrowser();

/** A pet with something on every page of its panel. */
async function openBusyPet(options) {
  const page = await web.openPet({ paused: '' }, options);
  await page.evaluate(() => {
    for (const stage of ['chick', 'adult']) pet.birds.spawn({ stage });
    pet.fair.invite();
    pet.advance(10);
  });
  return page;
}

for (const colorScheme of ['light', 'dark']) {
  test(`each page fits 360 px and passes axe, in ${colorScheme}`, async () => {
    const page = await openBusyPet({ colorScheme, viewport: { width: 360, height: 640 } });
    await page.evaluate(() => (pet.name = 'Bartholomew-Maximilian-Radish-the-Third'));
    const { panel } = await openAt(page);
    const { x, y, width, height } = await panel.boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 360 && y + height <= 640);
    const tabs = await panel.getByRole('tab').all();
    assert.equal(tabs.length, 5);
    for (const tab of tabs) {
      await tab.click();
      for (const box of [panel, panel.getByRole('tabpanel')]) {
        assert.ok(await box.evaluate((element) => element.scrollWidth <= element.clientWidth));
      }
      assert.deepEqual(await violationsIn(page, 'garden-pet-layer'), []);
    }
  });
}

test('the keyboard works the tabs, and time passing moves neither the focus nor typed text', async () => {
  const page = await openBusyPet();
  const { panel, hasFocus } = await openAt(page);
  await panel.getByRole('tab', { name: 'Today' }).focus();
  for (const [key, name] of [
    ['ArrowRight', 'Album'],
    ['End', 'More'],
    ['ArrowRight', 'Today'],
    ['ArrowLeft', 'More'],
  ]) {
    await page.keyboard.press(key);
    assert.ok(await hasFocus(panel.getByRole('tab', { name, selected: true })), `${key} to ${name}`);
  }
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Turn');
  await page.evaluate(() => pet.advance(600));
  await page.keyboard.type('ip');
  assert.equal(await panel.getByRole('textbox').inputValue(), 'Turnip');
  await page.keyboard.press('Escape');
  assert.ok(await hasFocus(part(page, 'menu-button')));
});

test('labels replace every word, and sites can style each part', async () => {
  const keys = Object.keys(JSON.parse(readFileSync(inCheckout('assets/labels/de.json'), 'utf8')));
  const parts = 'header name tab page card button meter switch field gift footer'.split(' ');
  const page = await openBusyPet();
  await page.evaluate((keys) => {
    pet.name = 'ピム';
    pet.labels = Object.fromEntries(keys.filter((key) => key !== '$comment').map((key) => [key, 'ことば']));
  }, keys);
  await page.addStyleTag({ content: parts.map((name) => `::part(panel-${name}) { z-index: 7 }`).join('') });

  const { panel } = await openAt(page);
  const names = await page.evaluate(() => pet.state.birds.map(({ name }) => name));
  const styled = new Set();
  for (const tab of await panel.getByRole('tab').all()) {
    await tab.click();
    const words = await panel.evaluate((box) =>
      [
        box.textContent,
        ...[...box.querySelectorAll('*')].flatMap((each) => [each.ariaLabel, each.ariaValueText]),
      ].join(''),
    );
    assert.match(words, /ことば/);
    // A bird has a name of its own.
    assert.deepEqual(
      (words.match(/[a-z]+/gi) ?? []).filter((word) => !names.includes(word)),
      [],
    );
    const found = await panel.evaluate((box) =>
      [...box.querySelectorAll('[part]')]
        .filter((each) => getComputedStyle(each).zIndex === '7')
        .map((each) => each.part.value),
    );
    for (const name of found) styled.add(name);
  }
  assert.deepEqual([...styled].sort(), parts.map((name) => `panel-${name}`).sort());
});
