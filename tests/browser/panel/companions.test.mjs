import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { centreOf, feetOf, record, stateOf } from '../support/pet.mjs';
import { openAt, runUntil } from './visitor.mjs';

const web = useBrowser();

/** A paused pet with two bags of seeds, and a chick whose belly is half full. */
async function withHungryChick(options) {
  const page = await web.openPet({ care: 'manual', paused: '' }, options);
  await page.evaluate(() => {
    pet.buy('seeds');
    pet.buy('seeds');
    pet.birds.spawn({ stage: 'chick' });
    pet.advance(250);
  });
  return { page, ...(await openAt(page, 'Birds')) };
}

async function assertFedOnce(page) {
  const { birds, inventory } = await stateOf(page);
  assert.deepEqual([birds[0].belly, inventory.seeds], [20, 1]);
}

test('a chick is fed by keyboard, refuses seconds, and takes a new leader', async () => {
  const { page, panel, button, hears, sees } = await withHungryChick();
  await sees('hungry');
  await button('Feed').press('Enter');
  await hears('Gobbled up');
  await button('Feed').press('Enter');
  await hears('Too full');
  await assertFedOnce(page);

  const adult = await page.evaluate(() => pet.birds.spawn({ stage: 'adult' }));
  for (const [label, leader] of [
    ['the pointer', 'pointer'],
    [(await stateOf(page)).birds[1].name, adult],
    ['nobody', null],
  ]) {
    await panel.getByRole('combobox', { name: 'Follows' }).selectOption({ label });
    assert.equal((await stateOf(page)).birds[0].leader, leader);
  }
});

test('food dragged to a chick on the page feeds it, and food dropped elsewhere is kept', async () => {
  const { page, button, hears } = await withHungryChick();
  await page.evaluate(() => {
    pet.moveTo(200, 700);
    pet.advance(20);
  });
  const seeds = centreOf(await button('Bird food').boundingBox());
  const dragTo = async ({ x, y }) => {
    await page.mouse.move(seeds.x, seeds.y);
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
  };
  await dragTo({ x: 100, y: 100 });
  assert.equal((await stateOf(page)).inventory.seeds, 2);

  await dragTo(centreOf(await page.locator('[part~="bird"]').boundingBox()));
  await hears('Gobbled up');
  await assertFedOnce(page);
});

test('food dropped on a chick in the garden feeds it', async () => {
  const { page, button, hears } = await withHungryChick();
  // It is somewhere within a few steps of the pet, and the food grows when it is over a bird.
  const feet = feetOf((await stateOf(page)).rect);
  await button('Bird food').hover();
  await page.mouse.down();
  const places = [-8, 20, -36].flatMap((down) => [0, -24, 24, -48, 48, -72, 72].map((x) => [x, down]));
  for (const [across, down] of places) {
    await page.mouse.move(feet.x + across, feet.y + down);
    if (await page.locator('.ghost').evaluate(({ style }) => style.scale !== '1')) break;
  }
  await page.mouse.up();
  await hears('Gobbled up');
  await assertFedOnce(page);
});

test("on a phone, food is dragged by touch to the chick's card", async () => {
  const { page, panel, button, hears } = await withHungryChick({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
  });
  const from = centreOf(await button('Bird food').boundingBox());
  const to = centreOf(await panel.getByText(`${(await stateOf(page)).birds[0].name} (Chick)`).boundingBox());
  const screen = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of [['touchStart', from], ['touchMove', to], ['touchEnd']]) {
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await hears('Gobbled up');
  await assertFedOnce(page);
});

test('a bird that starves flies off, and leaves no feather to sell', async () => {
  const { page, panel, button, hasFocus } = await withHungryChick();
  await button('Feed').focus();
  await page.evaluate(() => pet.advance(500));
  await panel.getByRole('heading', { name: 'Birds' }).waitFor({ state: 'detached' });
  assert.ok(await hasFocus(panel.getByRole('tabpanel')));

  assert.equal((await stateOf(page)).inventory.feather, 0);
});

test('the feather of an adult that moves on is sold', async () => {
  const page = await web.openPet({ care: 'manual', paused: '' });
  await page.evaluate(() => {
    for (let count = 0; count < 7; count++) pet.birds.spawn({ stage: 'adult' });
    pet.advance(70);
  });
  const { tickets } = await stateOf(page);
  const { press } = await openAt(page, 'Market');
  await press('Sell Feather for 10 tickets');
  assert.equal((await stateOf(page)).tickets, tickets + 10);
});

test('a round costs a token, and the panel comes back with the result', async () => {
  const page = await web.openPet();
  const records = await record(page, 'fair');
  const { panel, press, button, sees } = await openAt(page, 'Fair');
  await press('Play for a token');
  await panel.waitFor({ state: 'hidden' });
  assert.equal((await stateOf(page)).tokens, 2);

  for (let sweep = 0; sweep < 12; sweep++) {
    const key = sweep % 2 ? 'ArrowLeft' : 'ArrowRight';
    await page.keyboard.down(key);
    await page.evaluate(() => pet.advance(3));
    await page.keyboard.up(key);
  }
  const { score } = (await records()).find(({ action }) => action === 'finish');
  await sees(`Best: ${score}`);
  await button(score ? 'Play again' : 'Play for a token').waitFor();
});

test('the magpie takes one snack at a time, and pays for it', async () => {
  const page = await web.openPet({ care: 'manual' });
  const { press, button, hears, sees } = await openAt(page, 'Fair');
  await press('Call the magpie');
  await page.evaluate(() => pet.advance(10));
  await press('Give the magpie Popcorn');
  await button('Buy Popcorn').last().click();
  const before = await stateOf(page);
  await press('Give the magpie Popcorn');
  await sees('Enjoying a snack');
  await runUntil(page, 'fair', 'reward', 2);
  const after = await stateOf(page);
  assert.equal(after.tokens, before.tokens + 1);
  assert.ok(after.tickets >= before.tickets + 4);

  await page.evaluate(() => pet.buy('corn-tea'));
  await press('Give the magpie Corn tea');
  await hears('still on the last one');
  assert.equal((await stateOf(page)).inventory['corn-tea'], 1);
});
