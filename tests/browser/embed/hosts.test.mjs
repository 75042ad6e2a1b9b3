// One fixture page for each awkward host.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { petReady, useBrowser } from '../support/harness.mjs';
import { centreOf, drag, part, standsAt, standStill, stateOf, textBox } from '../support/pet.mjs';

const web = useBrowser();

async function openHost(name, options) {
  const page = await web.visit(`/fixtures/hosts/${name}.html`, options);
  const frame = page.frames().at(-1);
  await petReady(frame);
  // Paused, it stays where it lands.
  await frame.evaluate(() => (pet.paused = true));
  // The frame lies at the page's corner, so the page's mouse serves for it.
  return Object.assign(frame, { mouse: page.mouse, warnings: page.warnings });
}

const layoutOf = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth } = document.documentElement;
    return [scrollWidth, scrollHeight, clientWidth, document.body.getBoundingClientRect().toJSON()];
  });

/** One pet, with its dock in the corner, can be dragged onto the heading, and leaves the page as it was. */
async function checkGuest(page) {
  assert.equal(await page.locator('garden-pet').count(), 1);
  const [width, height] = await page.evaluate(() => [innerWidth, innerHeight]);
  const frame = await part(page, 'frame').boundingBox();
  assert.deepEqual(
    [frame.x + frame.width, frame.y + frame.height, frame.width],
    [width - 14, height - 14, 328],
  );

  const heading = await textBox(page, 'h1');
  await drag(page, { x: centreOf(heading).x, y: heading.y - 60 });
  await standsAt(page, heading.y);
  const drawn = await part(page, 'pet').locator('.shape').boundingBox();
  assert.ok(Math.abs(centreOf(drawn).x - centreOf((await stateOf(page)).rect).x) <= 8);

  await page.getByLabel('Comment').pressSequentially('a b');
  assert.equal(await page.getByLabel('Comment').inputValue(), 'a b');
  const layout = await layoutOf(page);
  await page.evaluate(() => pet.remove());
  assert.deepEqual(await layoutOf(page), layout);
  assert.deepEqual(page.warnings, []);
}

const PLAIN = 'twice head async iframe quirks right-to-left transformed reset web-components';
for (const name of PLAIN.split(' ')) test(name, async () => checkGuest(await openHost(name)));

test('full-height', async () => {
  const page = await openHost('full-height');
  await page.evaluate(() => scrollTo(0, 1100));
  await checkGuest(page);
});

test('router', async () => {
  const page = await openHost('router');
  await page.evaluate(() => window.navigate());
  assert.ok(await page.evaluate(() => pet === Gardenling.pet));
  await checkGuest(page);
});

test('own-canvas', async () => {
  const page = await openHost('own-canvas');
  await checkGuest(page);
  const own = await page.locator('#canvas').evaluate((canvas) => {
    return [canvas.width, canvas.getContext('2d').getImageData(9, 9, 1, 1).data.join(), window.Module];
  });
  assert.deepEqual(own, [50, '0,0,0,255', { mine: true }]);
});

for (const [name, scroller, hiddenAt] of [
  ['inner-scroll', '#scroller', 50],
  ['sticky-header', 'html', 110],
]) {
  test(`${name}: the pet rides the heading until that is out of sight`, async () => {
    const page = await openHost(name);
    const scroll = (top) => page.locator(scroller).evaluate((element, top) => element.scrollTo({ top }), top);
    const heading = await textBox(page, 'h1');
    await standStill(page, heading.x + 40, heading.y - 10);
    await scroll(60);
    await standsAt(page, heading.y - 60);
    await scroll(heading.y - hiddenAt);
    await standsAt(page, 720);
  });
}

test('modal: the dialog covers the dock', async () => {
  const page = await openHost('modal');
  const { x, y } = centreOf(await part(page, 'garden').boundingBox());
  const onTop = () => page.evaluate(([x, y]) => document.elementFromPoint(x, y).localName, [x, y]);
  await page.locator('dialog').evaluate((dialog) => dialog.showModal());
  assert.equal(await onTop(), 'dialog');
  await page.getByRole('button', { name: 'Close' }).press('Escape');
  await part(page, 'garden').waitFor();
  assert.equal(await onTop(), 'garden-pet-layer');
});

test('zoomable: a pinch magnifies the pet where it is, and the button keeps to the screen', async () => {
  const page = await openHost('zoomable', {
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
  });
  const heading = await textBox(page, 'h1');
  const state = await standStill(page, 80, heading.y - 10);
  const client = await page.page().context().newCDPSession(page.page());
  await client.send('Emulation.setPageScaleFactor', { pageScaleFactor: 3 });
  await page.waitForFunction(() => {
    const { shadowRoot } = document.querySelector('garden-pet-layer');
    const { right, width } = shadowRoot.querySelector('[part~=small-button]').getBoundingClientRect();
    return Math.round(3 * width) === 44 && Math.round(3 * right) === 360 - 14;
  });
  assert.deepEqual(await stateOf(page), state);
});
