// A walking pet crosses its canvas before its element follows. A visitor must not be able to tell.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { reaches, WALKER } from '../support/pet.mjs';

const web = useBrowser();

/** For each step, in CSS pixels: how far the painted pixels and the element are from where the pet says it is. */
const watchSteps = (page, count) =>
  page.evaluate(async (count) => {
    const element = document.querySelector('garden-pet-layer').shadowRoot.querySelector('[part~=pet]');
    const canvas = element.querySelector('canvas');
    const steps = new Map();
    while (steps.size < count) {
      await new Promise(requestAnimationFrame);
      const { rect, tick } = pet.state;
      const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const opaque = [...Array(data.length / 4).keys()].filter((pixel) => data[4 * pixel + 3] > 0);
      const columns = opaque.map((pixel) => pixel % width);
      const box = canvas.getBoundingClientRect();
      const scale = box.width / width;
      const middle = box.x + ((Math.min(...columns) + Math.max(...columns) + 1) / 2) * scale;
      const bottom = box.y + (Math.floor(opaque.at(-1) / width) + 1) * scale;
      steps.set(tick, {
        painted: Math.hypot(middle - rect.x - rect.width / 2, bottom - rect.y - rect.height),
        element: Math.abs(element.getBoundingClientRect().x - rect.x),
      });
    }
    return [...steps.values()];
  }, count);

const worst = (steps, key) => Math.max(...steps.map((step) => step[key]));

async function openWalker(options) {
  const page = await web.openPet({ garden: 'none', surfaces: 'none' }, options);
  await page.evaluate((graph) => pet.loadGraph(graph).then(() => pet.moveTo(640, 720)), WALKER);
  await reaches(page, 'page');
  return page;
}

for (const deviceScaleFactor of [1, 1.25, 3]) {
  test(`at a pixel ratio of ${deviceScaleFactor}, each step is painted where the pet is`, async () => {
    const steps = await watchSteps(await openWalker({ deviceScaleFactor }), 14);
    assert.ok(worst(steps, 'painted') <= 0.6, JSON.stringify(steps));
  });
}

test('its element is a little off, but not under a pointer or in a pause', async () => {
  const page = await openWalker();
  const off = worst(await watchSteps(page, 14), 'element');
  assert.ok(off > 0 && off <= 8, `${off}`);

  await page.evaluate(() => (pet.paused = true));
  assert.equal(worst(await watchSteps(page, 1), 'element'), 0);

  await page.evaluate(() => {
    const point = () => {
      const { x: clientX, y: clientY } = pet.state.rect;
      dispatchEvent(new PointerEvent('pointermove', { clientX, clientY, pointerType: 'mouse' }));
      requestAnimationFrame(point);
    };
    point();
    pet.paused = false;
  });
  assert.equal(worst(await watchSteps(page, 8), 'element'), 0);
});
