// A page with the usual awkward targets, and ways to look at what a guide shows on it.
import assert from 'node:assert/strict';
import { part } from '../support/pet.mjs';

export const SHOP = `
  <header style="position: sticky; top: 0; height: 56px; background: #dde; display: flex; justify-content: end">
    <button id="cart" style="margin: 8px; width: 80px">Cart</button>
  </header>
  <main>
    <h1 style="margin-top: 160px">Pots</h1>
    <div id="card" style="width: 200px; height: 80px; margin: 60px 40px; background: #cde"></div>
    <div style="height: 150px; overflow: auto" tabindex="0"><p id="inner" style="margin: 600px 0">Inside</p></div>
    <p id="far" style="margin: 1500px 0">Far down</p>
  </main>`;

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

export const overlaps = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const bubbleWith = async (page, text) => {
  const bubble = part(page, 'bubble').filter({ hasText: text });
  await bubble.waitFor();
  return bubble;
};

export const press = (page, name) => part(page, 'bubble').getByText(name, { exact: true }).click();

export function assertOnScreen(page, { x, y, width, height }) {
  const screen = page.viewportSize();
  assert.ok(
    x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height,
    `${[x, y, width, height]}`,
  );
}

/** The step is up, its target is outlined, and its bubble is on the screen and off the target. */
export async function assertStep(page, text, selector) {
  const bubble = await (await bubbleWith(page, text)).boundingBox();
  const target = await page.locator(selector).boundingBox();
  const outline = await part(page, 'tour-outline').boundingBox();
  assertOnScreen(page, bubble);
  assert.ok(!overlaps(bubble, target), `the bubble covers ${selector}`);
  for (const side of ['x', 'y', 'width', 'height'])
    assert.ok(Math.abs(outline[side] - target[side]) <= 1, `the outline's ${side} at ${selector}`);
}
