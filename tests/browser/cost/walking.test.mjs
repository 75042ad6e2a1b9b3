// A walking pet is played by the browser, while the page's thread sleeps. engines/motion.mjs checks the screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually } from '../engines/eventually.mjs';
import { useBrowser } from '../support/harness.mjs';
import { reaches, WALKER } from '../support/pet.mjs';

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
