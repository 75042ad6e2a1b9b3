// A walking pet is played by the browser, while the page's thread sleeps. engines/motion.mjs checks the screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually } from '../engines/eventually.mjs';
import { useBrowser } from '../support/harness.mjs';
import { findWalk, pass, reaches, WALKER } from '../support/pet.mjs';

const web = useBrowser();

const animations = (page) =>
  page.evaluate(() => document.querySelector('garden-pet-layer').shadowRoot.getAnimations().length);

async function openWalker(options) {
  const page = await web.openPet({ garden: 'none', surfaces: 'none' }, options);
  await page.evaluate((graph) => pet.loadGraph(graph).then(() => pet.moveTo(640, 720)), WALKER);
  await reaches(page, 'page');
  await eventually('its walk is played', async () => (await animations(page)) === 2);
  return page;
}

test('a walk needs one timer a second, and no animation outlasts a pause', async () => {
  const page = await openWalker();
  const { timers, moved } = await page.evaluate(async () => {
    const [real, { x }] = [setTimeout, pet.state.rect];
    let timers = 0;
    window.setTimeout = (...values) => (timers++, real(...values));
    await new Promise((done) => real(done, 2000));
    return { timers, moved: Math.abs(pet.state.rect.x - x) };
  });
  assert.ok(timers <= 6 && moved >= 80, `${timers} timers for ${moved} pixels`);
  await page.evaluate(() => (pet.paused = true));
  assert.equal(await animations(page), 0);
});

async function openDockWalker(options) {
  const page = await web.openPet({ gifts: 'all', outings: 'off', earn: 'off', paused: '' }, options);
  await page.evaluate(findWalk, 8);
  await page.evaluate(() => {
    window.canvas = document.querySelector('garden-pet-layer').shadowRoot.querySelector('.garden > canvas');
    pet.paused = false;
  });
  return page;
}

test('a walk in the dock needs few timers, and no animation outlasts a pause', async () => {
  const page = await openDockWalker({ clock: true });
  await pass(page, 1);
  await page.evaluate(() => {
    const real = setTimeout;
    window.timers = 0;
    window.setTimeout = (...values) => (window.timers++, real(...values));
  });
  await pass(page, 6);
  const timers = await page.evaluate(() => window.timers);
  assert.ok(timers <= 9, `${timers} timers`);
  assert.equal(await animations(page), 1);
  await page.evaluate(() => (pet.paused = true));
  assert.equal(await animations(page), 0);
  assert.equal(await page.evaluate(() => window.canvas.height), 96);
});

test('a pointer finds a pet in the dock where the browser has played it to', async () => {
  const page = await openDockWalker();
  await page.locator('[part~=open-button]').click();
  await page.waitForFunction(() => window.canvas.width === 384 && window.canvas.getAnimations().length > 0);
  const [early, late] = await page.evaluate(() => {
    const garden = window.canvas.parentNode;
    const { x, y, width, height } = pet.state.rect;
    const isOnPet = (clientX, clientY) => {
      garden.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY }));
      return garden.style.cursor === 'grab';
    };
    const reach = Array.from({ length: 80 }, (_, index) => index - 40);
    const edge = () => reach.find((off) => isOnPet(x + width / 2 + off, y + height / 2));
    // A pointer that stirs wakes the pet, but not again so soon. The clock then jumps, so that no timer runs.
    const now = performance.now();
    performance.now = () => now;
    isOnPet(0, 0);
    performance.now = () => now + 350;
    // The first hit brings the world to the picture on the screen. A second would end the playing, and run it further.
    return [edge(), edge()];
  });
  assert.ok(Number.isInteger(late));
  assert.equal(early, late);
});

for (const deviceScaleFactor of [1.25, 3]) {
  test(`at a pixel ratio of ${deviceScaleFactor}, each step lies on whole pixels of the screen`, async () => {
    const page = await openWalker({ deviceScaleFactor });
    const places = await page.evaluate(() =>
      document
        .querySelector('garden-pet-layer')
        .shadowRoot.getAnimations()
        .flatMap(({ effect }) => effect.getKeyframes())
        .map(({ transform }) => new DOMMatrix(transform))
        .flatMap(({ e, f }) => [e * devicePixelRatio, f * devicePixelRatio]),
    );
    assert.ok(places.length > 40);
    assert.deepEqual(
      places.filter((place) => Math.abs(place - Math.round(place)) > 0.01),
      [],
    );
  });
}
