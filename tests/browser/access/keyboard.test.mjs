// A visitor with only a keyboard, who finds everything by Tab and by its name.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ARTICLE, useBrowser } from '../support/harness.mjs';
import { feetOf, part, reaches, record, stateOf } from '../support/pet.mjs';

const web = useBrowser();
const MOST_TABS = 30;

/** The focused element's name, and whether it can be seen to have the focus. */
const focusOf = (page) =>
  page.evaluate(() => {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    const { left, top, right, bottom, width } = element.getBoundingClientRect();
    const inView = width > 0 && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return {
      name: element === document.body ? '' : (element.ariaLabel ?? element.textContent),
      shown: inView && getComputedStyle(element).outlineStyle !== 'none',
    };
  });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses Tab until the name matches. Each stop on the way must show its focus. */
async function tabTo(page, wanted, key = 'Tab') {
  const passed = [];
  while (passed.length < MOST_TABS) {
    await press(page, key);
    const { name, shown } = await focusOf(page);
    assert.ok(shown || !name, `the focus on "${name}" cannot be seen`);
    if (wanted.test(name)) return;
    passed.push(name);
  }
  assert.fail(`Tab never reaches ${wanted}, only ${passed.join('; ')}`);
}

async function openTab(page, name) {
  await tabTo(page, /^Care and settings/);
  await press(page, 'Enter');
  await tabTo(page, /^Today$/);
  for (let turn = 0; turn < 6 && (await focusOf(page)).name !== name; turn++) await press(page, 'ArrowRight');
  assert.equal((await focusOf(page)).name, name);
}

test('the pet comes after the page in the order of tabs, and traps nobody', async () => {
  const page = await web.openPet();
  const names = [];
  for (let stop = 0; stop < 11; stop++) {
    await press(page, 'Tab');
    names.push((await focusOf(page)).name);
  }
  assert.deepEqual(names, [
    'Comment',
    'Care and settings for Pim',
    'Send Pim out to play',
    'Stay in',
    'Hide',
    'Show the whole garden',
    'Fold the garden away',
    'Take a ball',
    'Take a treat',
    'Pick up Pim',
    '',
  ]);
});

test('the pet is carried from the dock to a card, and home again', async () => {
  const page = await web.openPet({ paused: '' });
  async function carryTo(target) {
    await press(page, 'Enter');
    assert.equal((await focusOf(page)).name, 'Put down Pim');
    const from = feetOf((await reaches(page, 'held')).rect);
    for (const [distance, back, forth] of [
      [target.x - from.x, 'ArrowLeft', 'ArrowRight'],
      [target.y - from.y, 'ArrowUp', 'ArrowDown'],
    ]) {
      await press(page, ...Array(Math.round(Math.abs(distance) / 16)).fill(distance < 0 ? back : forth));
    }
    await press(page, 'Space');
  }
  await tabTo(page, /^Pick up/);
  const card = await page.locator('#card').boundingBox();
  await carryTo({ x: card.x + card.width - 100, y: card.y - 30 });
  assert.equal(feetOf((await reaches(page, 'page')).rect).y, Math.round(card.y));
  assert.deepEqual(await focusOf(page), { name: 'Pick up Pim', shown: true });

  const garden = await part(page, 'garden').boundingBox();
  await carryTo({ x: garden.x + 60, y: garden.y + 80 });
  await reaches(page, 'garden');
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test('the panel buys, bathes, hides the pet and brings it back', async () => {
  const page = await web.openPet({ care: 'manual' });
  const cares = await record(page, 'care');
  await openTab(page, 'Fair');
  await tabTo(page, /^Buy Meal/);
  await press(page, 'Space');
  assert.equal((await stateOf(page)).inventory.meal, 1);

  await tabTo(page, /^Fair$/, 'Shift+Tab');
  await press(page, 'Home');
  await tabTo(page, /^Bathe$/);
  await press(page, 'Enter');
  await page.evaluate(() => pet.advance(120));
  assert.ok((await cares()).some(({ action }) => action === 'bathe'));

  await tabTo(page, /^Today$/, 'Shift+Tab');
  await press(page, 'End');
  await tabTo(page, /^Hide Pim$/);
  await press(page, 'Space');
  assert.deepEqual(await focusOf(page), { name: 'Bring Pim back', shown: true });
  await press(page, 'Enter');
  assert.deepEqual(await focusOf(page), { name: 'Care and settings for Pim', shown: true });
});

for (const garden of ['dock', 'inline']) {
  test(`${garden}: a round is started, steered, finished, and played again`, async () => {
    const body = `<garden-pet garden="${garden}" seed="1" style="width: 768px"></garden-pet>${ARTICLE}`;
    const page = await web.openPet({}, { body });
    const rounds = await record(page, 'fair');
    await openTab(page, 'Fair');
    await tabTo(page, /^Play for a token/);
    await press(page, 'Enter');
    await part(page, 'scoreboard').waitFor();
    const field = await part(page, 'garden').boundingBox();
    assert.ok(field.y >= 0 && field.y + field.height <= 720, 'the game is in view');

    await page.evaluate(() => pet.advance(4));
    for (const [key, direction] of [
      ['ArrowLeft', -1],
      ['ArrowRight', 1],
    ]) {
      const from = (await stateOf(page)).rect.x;
      await page.keyboard.down(key);
      await page.waitForFunction(([x, sign]) => (pet.state.rect.x - x) * sign > 40, [from, direction]);
      await page.keyboard.up(key);
    }
    await page.evaluate(() => pet.advance(60));
    const { score } = (await rounds()).find(({ action }) => action === 'finish');
    await page.getByRole('status').getByText(`You scored ${score}!`).waitFor({ state: 'attached' });

    await part(page, 'panel').waitFor();
    await tabTo(page, /^Play/);
    await press(page, 'Enter');
    await part(page, 'scoreboard').waitFor();
    await press(page, 'Escape');
    assert.ok((await rounds()).some(({ action }) => action === 'abandon'));
  });
}
