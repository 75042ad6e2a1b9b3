// What the pet stands on, as the page scrolls and changes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { feetOf, standsAt, standStill, STATUE, textBox } from '../support/pet.mjs';

const web = useBrowser();
const FLOOR = 720;
const landing = async (page, x, y = 50) => feetOf((await standStill(page, x, y)).rect).y;

test('it stands on what has an edge to see, and falls past what has none', async () => {
  const cases = [
    ['<div style="height: 40px; background: #ccc"></div>', true],
    ['<div style="height: 40px; border-top: 1px solid"></div>', true],
    ['<img width="90" height="40" alt="" style="display: block">', true],
    ['<input style="display: block; width: 80px">', true],
    ['<div style="display: contents"><div style="height: 40px; background: #ccc"></div></div>', true],
    ['<div style="height: 40px"></div>', false],
    ['<div style="height: 40px; background: #fff"></div>', false],
    ['<div style="height: 40px; background: #ccc; visibility: hidden"></div>', false],
    ['<div style="opacity: 0"><div style="height: 40px; background: #ccc"></div></div>', false],
    [
      '<div style="height: 0; overflow: hidden"><div style="height: 40px; background: #ccc"></div></div>',
      false,
    ],
    ['<div>Hi</div>', false],
  ];
  const cell = ([html], index) =>
    `<div style="position: absolute; top: 300px; left: ${index * 110}px; width: 100px">${html}</div>`;
  const page = await web.openPet({ garden: 'none' }, { body: cases.map(cell).join('') });
  for (const [index, [html, holds]] of cases.entries()) {
    assert.equal(await landing(page, index * 110 + 60), holds ? 300 : FLOOR, html);
  }
});

test('its feet touch the capitals of a heading', async () => {
  const page = await web.openPet({ garden: 'none' });
  const capitals = await page.locator('h1').evaluate((heading) => {
    const range = new Range();
    range.selectNodeContents(heading);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), {
      font: getComputedStyle(heading).font,
    });
    const { fontBoundingBoxAscent, actualBoundingBoxAscent } = pen.measureText('H');
    return range.getBoundingClientRect().top + fontBoundingBoxAscent - actualBoundingBoxAscent;
  });
  assert.ok(Math.abs((await landing(page, 400)) - capitals) <= 2);
});

test('it rides its ledge, and falls when that leaves the viewport, goes, or is no surface', async () => {
  const page = await web.openPet({ garden: 'none' });
  const heading = await textBox(page, 'h1');
  const card = await page.locator('#card').boundingBox();
  const paragraph = await textBox(page, 'main p');
  assert.equal(await landing(page, 400), Math.round(heading.y));
  await page.evaluate(() => scrollTo(0, 150));
  await standsAt(page, heading.y - 150);
  await page.evaluate(() => scrollTo(0, 210));
  await standsAt(page, paragraph.y - 210);
  await page.locator('main p').evaluate((element) => (element.style.visibility = 'hidden'));
  await standsAt(page, card.y - 210);
  await page.locator('#card').evaluate((element) => (element.style.translate = '0 -20px'));
  await standsAt(page, card.y - 230);
  await page.evaluate(() => (pet.surfaces = 'none'));
  await standsAt(page, FLOOR);
});

test('surfaces limits it to a selector', async () => {
  const page = await web.openPet({ garden: 'none', surfaces: '#card' });
  assert.equal(await landing(page, 400), Math.round((await page.locator('#card').boundingBox()).y));
  await page.locator('#card').evaluate((element) => element.remove());
  await standsAt(page, FLOOR);
});

test('a smaller window keeps it in view', async () => {
  const page = await web.openPet({ garden: 'none' });
  await standStill(page, 1200, 700);
  await page.setViewportSize({ width: 500, height: 180 });
  await page.waitForFunction(() => {
    const { x, y, width, height } = pet.state.rect;
    return x + width <= 500 && y + height <= 180;
  });
});

test('finding ledges among 50,000 elements takes hardly more looks than among 5,000', async () => {
  const looks = [];
  for (const count of [5000, 50_000]) {
    const row = '<div style="height: 30px; margin: 30px; background: #ccc"></div>';
    const page = await web.openPet({ garden: 'none', paused: '' }, { body: row.repeat(count) });
    await page.evaluate((graph) => pet.loadGraph(graph), STATUE);
    const { calls, feet } = await page.evaluate((count) => {
      scrollTo(0, count * 30);
      let calls = 0;
      const measure = Element.prototype.getBoundingClientRect;
      Element.prototype.getBoundingClientRect = function () {
        calls++;
        return measure.call(this);
      };
      pet.moveTo(300, 300);
      pet.advance(0.6);
      return { calls, feet: pet.state.rect.y + pet.state.rect.height };
    }, count);
    assert.equal(feet, 330);
    looks.push(calls);
  }
  assert.ok(looks[1] < 1.2 * looks[0] && looks[1] < 250, `${looks}`);
});

test('it stands on the first line of a wrapped heading, and on no gap, round corner or hidden stretch', async () => {
  const at = (left, html) =>
    `<div style="position: absolute; top: 300px; left: ${left}px; width: 300px">${html}</div>`;
  const body = [
    at(0, '<h1 style="margin: 0; font: 40px/1 sans-serif">Our <span>extraordinary</span> garden</h1>'),
    at(320, '<div style="display: flex; justify-content: space-between">Left side<b>Right side</b></div>'),
    at(640, '<div style="width: 200px; height: 200px; border-radius: 50%; background: #ccc"></div>'),
    at(960, '<div style="height: 40px; background: #ccc"></div>'),
    '<nav style="position: fixed; top: 0; left: 1110px; right: 0; height: 320px"><div style="height: 100%; background: #eee"></div></nav>',
  ].join('');
  const page = await web.openPet({ garden: 'none', controls: 'off' }, { body });
  for (const [x, holds] of [
    [30, true],
    [200, false],
    [345, true],
    [470, false],
    [590, true],
    [660, false],
    [740, true],
    [1040, true],
    [1200, false],
  ]) {
    const y = await landing(page, x, 200);
    assert.equal(y < 310, holds, `at ${x} it lands at ${y}`);
  }
});

test('it does not come to rest over a link', async () => {
  const body = '<a href="#" style="position: fixed; left: 300px; bottom: 0; width: 500px; height: 30px"></a>';
  const page = await web.openPet({ garden: 'none', surfaces: 'none', paused: '' }, { body });
  const rests = await page.evaluate(() => {
    const rests = [];
    for (let look = 0; look < 800; look++) {
      const before = pet.state.rect;
      pet.advance(0.5);
      const { activity, rect } = pet.state;
      const onFloor = rect.y + rect.height === innerHeight;
      if (activity === 'idle' && onFloor && rect.x === before.x) rests.push(rect.x + rect.width / 2);
    }
    return rests;
  });
  assert.ok(rests.length > 20);
  assert.deepEqual(
    rests.filter((x) => x > 300 && x < 800),
    [],
  );
});
