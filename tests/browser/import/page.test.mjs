// Other programs' pets on a real page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frame, onekoSheet, sheet } from '../studio/art.mjs';
import { useBrowser } from '../support/harness.mjs';

const web = useBrowser();
const urlOf = (bytes) => `data:image/png;base64,${bytes.toString('base64')}`;
const figureOf = (page) => page.locator('[part~=figure] > div').first();

test('preset="oneko" follows the pointer, stops short, lets clicks through and stays put on a scroll', async () => {
  const page = await web.openPet({ preset: 'oneko', skin: urlOf(onekoSheet()) });
  await page.evaluate(() => {
    window.visited = [];
    pet.addEventListener('pet-node', ({ detail }) => window.visited.push(detail.id));
    pet.advance(0.5);
  });
  await page.mouse.move(700, 230);
  await page.waitForFunction(() => pet.state.node === 'chase');
  await page.evaluate(() => pet.advance(7.5));
  const [rect, name] = await page.evaluate(() => [pet.state.rect, pet.name]);
  const middle = [rect.x + rect.width / 2, rect.y + rect.height / 2];
  assert.deepEqual([rect.width, name], [32, 'Neko']);
  assert.ok([30, 32].includes(rect.height), 'its height, breathing out or in');
  assert.ok(Math.abs(Math.hypot(700 - middle[0], 230 - middle[1]) - 48) <= 2, `${middle}`);
  assert.match(await page.evaluate(() => window.visited.join()), /alert,chase,idle/);
  assert.equal(
    await page.evaluate(([x, y]) => !!document.elementFromPoint(x, y).closest('main'), middle),
    true,
  );
  assert.deepEqual(await page.getByRole('button').allTextContents(), ['Pause Neko']);
  await page.evaluate(
    () => (scrollTo(0, 120), new Promise(requestAnimationFrame).then(() => pet.advance(600))),
  );
  const feetOf = ({ x, y, height }) => [x, y + height];
  assert.deepEqual(feetOf(await page.evaluate(() => pet.state.rect)), feetOf(rect));
  assert.match(await page.evaluate(() => window.visited.join()), /tired,sleep/);
  assert.deepEqual(page.warnings, []);

  await page.evaluate(() => pet.removeAttribute('preset'));
  assert.deepEqual(await page.evaluate(() => [pet.garden, pet.graph, pet.focusMode]), ['dock', '', false]);
});

test('a move fades the pet, and a hosted pet.json finds its sheet', async () => {
  const page = await web.openPet({ garden: 'none' });
  const nodes = [
    { id: 'start', type: 'start', next: 'faint' },
    { id: 'faint', type: 'move', sprite: 'idle', opacity: [0.25, 0.25], duration: 999, next: 'start' },
  ];
  await page.evaluate((file) => pet.loadGraph(file), {
    version: 2,
    nodes,
    images: { a: urlOf(frame(1)) },
    sprites: { idle: { image: '#a' } },
  });
  assert.equal(await figureOf(page).evaluate((element) => getComputedStyle(element).opacity), '0.25');

  web.site.serve('/dex/sprite.png', sheet(Array(9).fill(Array(8).fill(1)), { cell: [24, 26] }));
  const hosted = web.site.serve(
    '/dex/petjson.json',
    JSON.stringify({ displayName: 'Dex', spritesheetPath: 'spritesheet.png' }),
  );
  await page.evaluate((url) => pet.loadGraph(url), hosted);
  assert.equal(await page.evaluate(() => pet.state.rect.width), 48);
  assert.equal(await figureOf(page).evaluate((element) => getComputedStyle(element).opacity), '1');
});
