import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { PNG } from 'pngjs';
import { useBrowser } from '../support/harness.mjs';
import { centreOf, stateOf } from '../support/pet.mjs';
import { inCheckout, startServer } from '../support/server.mjs';
import { cellShown, coloursOfPet, onekoSheet, only, petdexSheet } from './sheets.mjs';

const web = useBrowser();
const ONEKO = onekoSheet();
const STANDING = only({ type: 'idle', sprite: 'idle', duration: 3600 });

/** An origin that does not allow CORS. */
let closed;
before(async () => (closed = await startServer({})));
after(() => closed.close());

const openAlone = (attributes, options) =>
  web.openPet({ garden: 'none', paused: '', ...attributes }, options);
const load = (page, file) => page.evaluate((file) => pet.loadGraph(file), file);
const advance = (page, seconds) => page.evaluate((seconds) => pet.advance(seconds), seconds);
const takesInputAt = (page, { x, y }) =>
  page.evaluate(([x, y]) => !document.elementFromPoint(x, y).matches('html, body, main, main *'), [x, y]);

test('an oneko skin stands, and chases with the picture for each direction', async () => {
  const page = await openAlone({ skin: web.cdn.serve('/oneko.png', ONEKO) }, { body: '' });
  await load(page, { nodes: STANDING });
  assert.equal((await cellShown(page)).cell, 27);
  for (const [across, down, cells, faces] of [
    [0, -300, [17, 25]],
    [-200, -200, [1, 9], 'left'],
    [400, 0, [3, 11], 'right'],
    [-200, 200, [29, 14], 'left'],
  ]) {
    const { x, y } = centreOf((await stateOf(page)).rect);
    await page.mouse.move(x + across, y + down);
    if (across === 0) await load(page, { nodes: only({ type: 'chase', duration: 60 }) });
    await advance(page, 1);
    const shown = await cellShown(page);
    assert.ok(cells.includes(shown.cell), `toward ${across}, ${down}: ${JSON.stringify(shown)}`);
    if (faces) assert.equal(shown.faces, faces);
  }
});

test('a petdex pet.json walks with its sheet, mirrored on the way back, and lives in the garden', async () => {
  web.cdn.serve('/mo/sheet.png', petdexSheet());
  const graph = web.cdn.serve('/mo/pet.json', { id: 'mo', displayName: 'Mo', spritesheetPath: 'sheet.png' });
  const page = await web.openPet({ skin: graph, paused: '' });
  assert.equal((await stateOf(page)).place, 'garden');
  assert.notEqual((await cellShown(page)).cell, null);

  await load(page, { skin: `${web.cdn.origin}/mo/sheet.png`, nodes: only({ type: 'walk', sprite: 'walk' }) });
  await page.evaluate(() => (pet.garden = 'none'));
  const ways = new Set();
  for (let look = 0; ways.size < 2 && look < 8; look++) {
    await advance(page, 9);
    const from = (await stateOf(page)).rect;
    await advance(page, 0.1);
    const { cell, faces } = await cellShown(page);
    const moved = (await stateOf(page)).rect.x - from.x;
    assert.equal(cell >> 3, 1);
    assert.ok(Math.abs(from.height - 48) <= 3);
    if (Math.abs(moved) < 4) continue;
    assert.equal(faces, moved < 0 ? 'left' : 'right');
    ways.add(faces);
  }
  assert.equal(ways.size, 2);
});

test('own sprites are shown pixel for pixel at device resolution, on the page and in the garden', async () => {
  const page = await web.openPet(
    { graph: `${web.cdn.origin}/pets/snail.json`, paused: '' },
    { deviceScaleFactor: 2 },
  );
  const sheet = PNG.sync.read(readFileSync(inCheckout('assets/pets/snail.png')));
  const colourAt = ({ width, data }, x, y) => data.readUInt32BE((y * width + x) * 4);
  /** The largest share of a frame's opaque pixels that are on screen, among all frames and their mirror images. */
  async function likeness() {
    const shot = PNG.sync.read(await page.screenshot({ clip: (await stateOf(page)).rect }));
    assert.deepEqual([shot.width, shot.height], [26 * 4, 24 * 4]);
    const shares = Array.from({ length: 2 * 28 }, (_, choice) => {
      const [cell, mirrored] = [choice >> 1, choice & 1];
      let [opaque, same] = [0, 0];
      for (let y = 0; y < shot.height; y++) {
        for (let x = 0; x < shot.width; x++) {
          const colour = colourAt(sheet, (cell % 4) * 26 + (x >> 2), (cell >> 2) * 24 + (y >> 2));
          if (colour === 0) continue;
          opaque++;
          if (colour === colourAt(shot, mirrored ? shot.width - 1 - x : x, y)) same++;
        }
      }
      return same / opaque;
    });
    return Math.max(...shares);
  }
  assert.equal(await likeness(), 1);
  await page.evaluate(() => {
    pet.goHome();
    for (let second = 0; second < 60 && pet.state.place !== 'garden'; second++) pet.advance(1);
  });
  assert.equal((await stateOf(page)).place, 'garden');
  // Grass and furniture may stand in front.
  assert.ok((await likeness()) > 0.8);
});

test('each image format shows its first frame', async () => {
  const page = await openAlone();
  for (const name of [
    'strip.png',
    'strip.jpg',
    'animated.gif',
    'lossless.webp',
    'lossy.webp',
    'animated.webp',
  ]) {
    await load(page, {
      sprites: { idle: { image: `/fixtures/pets/images/${name}`, frames: [1] } },
      nodes: STANDING,
    });
    const [, [red, green, blue]] = await coloursOfPet(page);
    assert.ok(red < 20 && green < 20 && blue > 235, name);
  }
});

test('readable art takes input on its opaque pixels, and art that may not be read on its box', async () => {
  const page = await openAlone();
  for (const server of [web.cdn, closed]) {
    await load(page, { skin: server.serve('/oneko.png', ONEKO), nodes: STANDING });
    assert.equal((await cellShown(page)).cell, 27);
    const { rect } = await stateOf(page);
    assert.equal(await takesInputAt(page, centreOf(rect)), true);
    assert.equal(await takesInputAt(page, { x: rect.x + 2, y: rect.y + 2 }), server === closed);
  }
});

test('data: art needs nothing of a strict policy, and art at an address needs only img-src', async () => {
  const policy = `default-src 'none'; script-src ${web.cdn.origin} 'wasm-unsafe-eval'; img-src 'self'; require-trusted-types-for 'script'`;
  const page = await openAlone({}, { body: '', headers: { 'content-security-policy': policy } });
  await load(page, { skin: `data:image/png;base64,${ONEKO.toString('base64')}`, nodes: STANDING });
  assert.equal((await cellShown(page)).cell, 27);
  assert.deepEqual(page.warnings, []);
  await load(page, {
    skin: web.site.serve('/oneko.png', ONEKO),
    nodes: only({ type: 'idle', sprite: 'alert' }),
  });
  assert.equal((await cellShown(page)).cell, 31);
});
