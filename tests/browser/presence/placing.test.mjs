// Everything of ours is placed by the one map: the house, the dock, toasts, bubbles and figures.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { looksAtPage } from '../cost/looks.mjs';
import { serveSites } from '../sites/serve.mjs';
import { ARTICLE, petReady, useBrowser } from '../support/harness.mjs';
import { centreOf, drag, openPanel, part, pass, reaches, standStill, stateOf } from '../support/pet.mjs';
import { PHONE } from './reading.mjs';

const web = useBrowser();
let sites;
before(async () => (sites = await serveSites()));
after(() => sites.close());

const PROSE = `<p>${'Words run right across the screen, line after line after line. '.repeat(8)}</p>`;
const wall = (end = '') =>
  `<body style="margin: 0; font: 17px/1.5 sans-serif"><main style="padding: 0 16px">${PROSE.repeat(12)}${end}</main>`;
const overlap = (a, b) =>
  Math.max(Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x), 0) *
  Math.max(Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y), 0);
const openFolded = (body, attributes, options) =>
  web.openPet({ dock: 'auto', paused: '', ...attributes }, { body, ...PHONE, ...options });

/** Returns once the map has heard of it. */
const scrollTo = (page, top, selector = 'html') =>
  page.evaluate(
    ([top, selector]) =>
      new Promise((ended) => {
        addEventListener('scrollend', ended, { capture: true, once: true });
        document.querySelector(selector).scrollTo(0, top);
      }),
    [top, selector],
  );

test('where text scrolls by, the house tucks into the edge, keeps still, and hides nothing at the end', async () => {
  const page = await openFolded(
    wall('<p style="margin: 0 -16px 20px; text-align: right"><span>Call us: 020 7946 0958</span></p>'),
  );
  const house = () => part(page, 'small-button').boundingBox();
  await scrollTo(page, 150);
  const tucked = await house();
  assert.ok(tucked.x >= 390 - 26 && tucked.x <= 390 - 16, `at ${tucked.x}`);
  for (const top of [500, 900, 333]) {
    await scrollTo(page, top);
    const { x, y } = await house();
    assert.ok(y === tucked.y && x >= tucked.x);
  }
  await scrollTo(page, 1e6);
  assert.equal(overlap(await house(), await page.getByText('Call us').boundingBox()), 0);
  await scrollTo(page, 200);
  assert.equal((await house()).y, tucked.y);
});

test('in a page that scrolls inside a div, it covers no row’s button at any stop', async () => {
  const row =
    '<div style="display: flex; padding: 8px 16px"><span style="flex: 1">A task</span><button>Edit</button></div>';
  const page = await openFolded(
    `<body style="margin: 0"><div id="list" style="height: 100vh; overflow: auto">${row.repeat(90)}</div>`,
  );
  const places = new Set();
  for (let stop = 1; stop <= 16; stop++) {
    await scrollTo(page, stop * 153, '#list');
    const house = await part(page, 'small-button').boundingBox();
    const buttons = await page.$$eval('#list button', (all) =>
      all.map((one) => one.getBoundingClientRect().toJSON()),
    );
    assert.ok(
      buttons.every((button) => overlap(button, house) === 0),
      `stop ${stop}`,
    );
    places.add(JSON.stringify(house));
  }
  assert.equal(places.size, 1);
});

test('an open dock at the top left begins there, clear of the links, and does not jump', async () => {
  const links = '<a href="#" style="display: block; padding: 8px">A page of the site</a>'.repeat(60);
  const page = await web.openPet({ corner: 'top-left', paused: '' }, { body: `<nav>${links}</nav>` });
  const atFirst = await part(page, 'frame').boundingBox();
  assert.equal(atFirst.x, 14);
  await page.getByRole('link').first().click({ trial: true });
  for (const top of [100, 700, 0]) {
    await scrollTo(page, top);
    assert.deepEqual(await part(page, 'frame').boundingBox(), atFirst);
  }
});

test('neither the dock, the house nor a toast hides the focused link', async () => {
  const rows = '<p style="margin: 14px 20px; text-align: right"><a href="#">Open</a></p>'.repeat(42);
  const page = await web.openPet({ paused: '', gifts: 'none' }, { body: rows });
  const spare = await page.evaluate(() => Gardenling.gifts.map(({ id }) => id));
  for (const dock of ['open', 'folded']) {
    await page.evaluate((dock) => ((pet.dock = dock), document.querySelector('a').focus()), dock);
    const places = new Set();
    for (let stop = 1; stop < 42; stop++) {
      if (stop % 4 === 1) await page.evaluate((gift) => pet.unlock(gift), spare.pop());
      await page.keyboard.press('Tab');
      const [link, ...ours] = await page.evaluate(() => {
        const parts = document
          .querySelector('garden-pet-layer')
          .shadowRoot.querySelectorAll('[part~=frame], [part~=small-button], [part~=toast]');
        return [document.activeElement, ...parts].map((one) => one.getBoundingClientRect().toJSON());
      });
      for (const box of ours)
        assert.ok(overlap(link, box) <= (link.width * link.height) / 4, `${dock}, stop ${stop}`);
      places.add(JSON.stringify(ours.slice(0, 2).map(({ x }) => x)));
    }
    assert.ok(places.size <= 2, `${dock}: ${[...places]}`);
  }
});

test('news that nobody asked for is only a picture where it would cover text', async () => {
  const page = await web.openPet({ dock: 'auto', gifts: 'none' }, { body: wall(), ...PHONE, clock: true });
  for (let waited = 0; waited < 900 && !(await part(page, 'toast').count()); waited += 30)
    await pass(page, 30);
  const { width, height } = await part(page, 'toast').boundingBox();
  assert.ok(width <= 24 && height <= 24);
});

test('the pet is seen in its house, is taken out of it by a drag, and stays where it is put', async () => {
  const page = await openFolded(wall(), {}, { hasTouch: false, isMobile: false, clock: true });
  assert.equal((await stateOf(page)).place, 'garden');
  const [house, figure] = [
    await part(page, 'small-button').boundingBox(),
    await part(page, 'prop').locator('canvas').boundingBox(),
  ];
  assert.ok(overlap(house, figure) > 600);
  await drag(page, { x: 60, y: 300 });
  await page.evaluate(() => (pet.paused = false));
  const { rect } = await reaches(page, 'page');
  assert.ok(!(await part(page, 'frame').isVisible()), 'the drag is no tap');
  await pass(page, 9);
  const later = (await stateOf(page)).rect;
  assert.ok(later.y + later.height === rect.y + rect.height && Math.abs(later.x - rect.x) < 16);
  await pass(page, 6);
  assert.equal((await stateOf(page)).place, 'garden');
});

test('Stay in and Hide are two taps away, and a hidden pet leaves only a tab', async () => {
  const page = await web.openPet({ dock: 'auto' }, { ...PHONE, clock: true });
  await part(page, 'small-button').tap();
  await page.getByRole('button', { name: 'Stay in' }).tap();
  await page.reload();
  await petReady(page);
  await page.getByRole('button', { name: 'Stay in', pressed: true }).waitFor();
  await part(page, 'fold-button').tap();
  await page.evaluate(() => pet.advance(300));
  assert.equal((await stateOf(page)).place, 'garden');
  await pass(page, 1);

  await part(page, 'small-button').tap();
  await pass(page, 1);
  await page.getByRole('button', { name: 'Hide', exact: true }).tap();
  const tab = page.getByRole('button', { name: 'Bring Pim back' });
  assert.equal((await tab.boundingBox()).x, 390 - 12);
  assert.equal(await page.locator('[part~=figure]:visible, [part~=frame]:visible').count(), 0);
  await pass(page, 1);
  await tab.tap();
  await page.getByRole('button', { name: 'Show the garden' }).waitFor();
});

test('display: none on the element hides everything, from a style sheet too', async () => {
  for (const garden of ['dock', 'inline']) {
    const body = `<style>@media (max-width: 600px) { garden-pet { display: none } }</style>${ARTICLE}`;
    const page = await web.openPet({ garden }, { body });
    await standStill(page, 300, 700);
    await page.setViewportSize({ width: 500, height: 720 });
    await page.locator('[part]:visible').first().waitFor({ state: 'hidden' });
    assert.equal((await page.evaluate(() => pet.fair.play())).reason, 'hidden');
    await page.setViewportSize({ width: 900, height: 720 });
    await part(page, 'pet').locator('canvas').waitFor();
  }
});

test('the magpie leaves a fixed bar’s buttons their taps', async () => {
  const bar = `<div style="position: fixed; inset: auto 0 0; display: flex; height: 56px; background: #eee">
    ${'<button style="flex: 1" onclick="window.taps = (window.taps ?? 0) + 1">Answer</button>'.repeat(3)}</div>`;
  const page = await openFolded(wall() + bar);
  await page.evaluate(() => (pet.fair.begin(), pet.advance(6)));
  const magpie = await part(page, 'magpie').locator('canvas').boundingBox();
  assert.ok(magpie.y + magpie.height <= 844 - 56 + 1, `its feet are at ${magpie.y + magpie.height}`);
  await page.touchscreen.tap(centreOf(magpie).x, 844 - 50);
  await page.waitForFunction(() => window.taps === 1);
});

test('a file and a selection go through the pet', async () => {
  const body = `<p style="position: fixed; left: 100px; bottom: 0; margin: 0; font: 24px/32px monospace"
    ondragover="event.preventDefault()" ondrop="event.preventDefault(); window.dropped = true">${'abcdefghij'.repeat(4)}</p>`;
  const page = await web.openPet({ garden: 'none', surfaces: 'none' }, { body });
  const at = centreOf((await standStill(page, 500, 720)).rect);
  await page.mouse.move(102, at.y);
  await page.mouse.down();
  await page.mouse.move(at.x, at.y, { steps: 2 });
  await page.mouse.up();
  assert.ok((await page.evaluate(() => `${getSelection()}`.length)) >= 26);

  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [import.meta.filename], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'dragOver', 'drop'])
    await devtools.send('Input.dispatchDragEvent', { type, ...at, data });
  await page.waitForFunction(() => window.dropped);
  await drag(page, { x: 900, y: 300 });
  assert.ok((await stateOf(page)).rect.x > 800, 'it can be picked up again');
});

test('the hello goes when the panel opens', async () => {
  const page = await web.openPet({ intro: 'on' });
  await part(page, 'bubble').waitFor();
  await openPanel(page);
  assert.equal(await part(page, 'bubble').count(), 0);
});

test('a pet keeps off a phone’s sheet and off a toast', async () => {
  const page = await web.openPet({ dock: 'folded', roam: 'anywhere', paused: '' }, PHONE);
  const rests = await page.evaluate(() => {
    pet.moveTo(60, 844);
    pet.dock = 'open';
    pet.unlock('kite');
    pet.advance(3);
    return Array.from({ length: 50 }, () => (pet.advance(0.5), pet.state)).filter(
      ({ place, activity }) => place === 'page' && /idle|walk/.test(activity),
    );
  });
  const ours = [await part(page, 'frame').boundingBox(), await part(page, 'toast').boundingBox()];
  const over = rests.filter(({ rect }) => ours.some((box) => overlap(rect, box) > 200));
  assert.ok(rests.length > 10 && over.length < rests.length / 5, `${over.length} of ${rests.length}`);
});

test('an inline garden fits a box of a set height, and its buttons leave its sign whole', async () => {
  const body = '<div style="height: 300px"><garden-pet garden="inline" intro="off"></garden-pet></div>';
  const page = await web.openPet({}, { body });
  assert.equal(Math.round((await part(page, 'garden').boundingBox()).height), 300);
  await page.setViewportSize({ width: 320, height: 600 });
  await standStill(page, 100, 600);
  const sign = await part(page, 'sign').boundingBox();
  for (const button of await page.locator('[part~=button]:visible, [part=toy]:visible').all())
    assert.equal(overlap(sign, await button.boundingBox()), 0);
});

test('under Lenis the wheel scrolls the panel, and not the page', async () => {
  const page = await web.visit(
    sites.serve(
      '/lenis',
      `<!doctype html>${ARTICLE}<script src="/modules/lenis/dist/lenis.min.js"></script>
      <script>new Lenis({ autoRaf: true })</script><script src="/gardenling.js" data-dock="open" data-intro="off"></script>`,
    ),
    { viewport: { width: 1280, height: 500 } },
  );
  await petReady(page);
  const panel = await openPanel(page);
  await panel.getByRole('tab', { name: /Album|Gifts/ }).click();
  await panel.locator('[part~=panel-gift]').first().hover();
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() =>
    [...document.querySelector('garden-pet-layer').shadowRoot.querySelectorAll('*')].some(
      ({ scrollTop }) => scrollTop > 0,
    ),
  );
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test('the oneko preset has a pause button that shows on keyboard focus', async () => {
  const page = await web.openPet({ preset: 'oneko' }, { body: '<p>No links here</p>' });
  const button = page.getByRole('button', { name: 'Pause Neko' });
  const opacity = () => button.evaluate((button) => getComputedStyle(button).opacity);
  assert.equal(await opacity(), '0');
  await page.keyboard.press('Tab');
  assert.equal(await opacity(), '1');
  await page.keyboard.press('Enter');
  const { tick } = await stateOf(page);
  await page.mouse.move(900, 500, { steps: 20 });
  assert.equal((await stateOf(page)).tick, tick);
  assert.equal(await button.getAttribute('aria-pressed'), 'true');
});

test('the map is not made again while nothing changes, though the pet walks', async () => {
  const { unchanged, changed } = await looksAtPage(web, 100);
  assert.equal(unchanged, 0);
  assert.ok(changed > 0);
});

test("the pet's own words take the side of it that has no text", async () => {
  const body = `<body style="margin: 0; font: 17px/1.5 sans-serif"><div style="height: 300px; overflow: hidden">${PROSE.repeat(2)}</div>
    <div style="margin-top: 40px; height: 200px; background: #cde"></div>`;
  const page = await openFolded(body, { garden: 'none', paused: 'false' });
  const { rect } = await standStill(page, 200, 338);
  const nodes = [
    { id: 'start', type: 'start', next: 'say' },
    { id: 'say', type: 'say', text: 'What a fine day for a walk.', duration: 60, next: 'start' },
  ];
  await page.evaluate((nodes) => pet.loadGraph({ nodes }), nodes);
  const bubble = await part(page, 'bubble').boundingBox();
  assert.ok(rect.y < 320 && bubble.y >= 300, `the pet is at ${rect.y}, and its bubble at ${bubble.y}`);
});
