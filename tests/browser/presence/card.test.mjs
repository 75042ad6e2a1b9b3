// An inline garden in a sidebar or on a phone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { violationsIn } from '../support/axe.mjs';
import { useBrowser } from '../support/harness.mjs';
import { part, record, stateOf } from '../support/pet.mjs';

const web = useBrowser();
const openCard = (width, attributes = '', options = {}) =>
  web.openPet(
    {},
    {
      body: `<main><h1>A page</h1><div style="width: ${width}px">
        <garden-pet garden="inline" seed="1" intro="off" earn="off" ${attributes}></garden-pet></div></main>`,
      ...options,
    },
  );
const boxOf = (page, name) => part(page, name).boundingBox();
const holds = (outer, inner) =>
  inner.x >= outer.x - 0.5 &&
  inner.y >= outer.y - 0.5 &&
  inner.x + inner.width <= outer.x + outer.width + 0.5 &&
  inner.y + inner.height <= outer.y + outer.height + 0.5;
const button = (page, name) => page.locator('garden-pet').getByRole('button', { name, exact: true });

for (const [width, options] of [
  [200, { deviceScaleFactor: 1.25 }],
  [300, { colorScheme: 'dark' }],
  [374, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2.625 }],
]) {
  test(`at ${width} px it shows a pet of 32 px or more, over a bar that covers nothing`, async () => {
    const page = await openCard(width, 'paused name="Bartholomew the Third"', options);
    const [element, garden, bar] = [
      await page.locator('garden-pet').boundingBox(),
      await boxOf(page, 'garden'),
      await boxOf(page, 'inline-bar'),
    ];
    const { rect } = await stateOf(page);
    assert.ok(rect.width >= 32 && holds(garden, rect), JSON.stringify(rect));
    assert.ok(holds(element, garden) && holds(element, bar) && bar.y >= garden.y + garden.height - 0.5);
    for (const each of await page.locator('garden-pet button:visible').all())
      assert.ok(holds(bar, await each.boundingBox()));
    assert.match(await part(page, 'inline-bar').innerText(), /Bartholomew the Third\s+Day 1\s+Feed\s+Play/);
    assert.deepEqual(await violationsIn(page, 'garden-pet'), []);
  });
}

test('Feed and Play do so, or say why not', async () => {
  const page = await openCard(240, 'care="manual" paused');
  const [cares, plays] = [await record(page, 'care'), await record(page, 'play')];
  const says = (text) => part(page, 'bubble').getByText(text).waitFor();
  await button(page, 'Play').click();
  await says('Switch off Pause first');
  await page.evaluate(() => {
    while (pet.state.hunger < 400) pet.advance(30);
    pet.paused = false;
  });
  await button(page, 'Feed').press('Enter');
  await says('Pim is on it');
  const hasEaten = async () => (await cares()).some(({ action }) => action === 'feed');
  for (let step = 0; step < 60 && !(await hasEaten()); step++) await page.evaluate(() => pet.advance(5));
  assert.ok(await hasEaten());
  await button(page, 'Feed').click();
  await says('Too full');
  await button(page, 'Play').click();
  assert.equal((await plays()).filter(({ action }) => action === 'toss').length, 1);

  await page.evaluate(() => void Object.assign(pet, { toys: 'off', tabs: 'album' }));
  for (const name of ['Feed', 'Play']) await button(page, name).waitFor({ state: 'hidden' });
});

test('it opens to the whole garden by keyboard, as it does for the game, and nothing on the page moves', async () => {
  const page = await openCard(240, 'paused');
  const element = await page.locator('garden-pet').boundingBox();
  await button(page, 'Show the whole garden').press('Enter');
  assert.equal((await boxOf(page, 'garden')).width, 768);
  assert.ok(holds(await boxOf(page, 'garden'), (await stateOf(page)).rect));
  assert.deepEqual(await page.locator('garden-pet').boundingBox(), element);
  await page.keyboard.press('Escape');
  assert.ok(holds(element, await boxOf(page, 'garden')));
  assert.ok(await part(page, 'small-button').evaluate((each) => each.matches(':focus')));

  await page.evaluate(() => pet.fair.play());
  assert.equal((await boxOf(page, 'garden')).width, 768);
  await part(page, 'fold-button').click();
  assert.ok(holds(element, await boxOf(page, 'garden')));
});

test('it is the whole garden again when it is wide, or has no controls', async () => {
  const page = await openCard(240, 'paused');
  const shows = (width, height) =>
    page.waitForFunction(
      (size) => {
        const { width, height } = pet.shadowRoot.querySelector('.garden').getBoundingClientRect();
        return `${[width, height, pet.offsetHeight]}` === size;
      },
      `${[width, height, height]}`,
    );
  await page.evaluate(() => void (pet.controls = 'off'));
  await shows(240, 135);
  await page.evaluate(() => void ((pet.controls = 'on'), (pet.parentElement.style.width = '640px')));
  await shows(640, 360);
  assert.ok(await button(page, 'Feed').isHidden());
});
