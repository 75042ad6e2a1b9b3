// The postcard, and the portrait that it shares with the panel.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { shareOf } from '../support/colours.mjs';
import { useBrowser } from '../support/harness.mjs';
import { openPanel, stateOf } from '../support/pet.mjs';
import { inCheckout, startServer } from '../support/server.mjs';

const web = useBrowser();

const STAMP = { x: 1034, y: 45, width: 110, height: 140 };
const NAME = { x: 30, y: 572, width: 960, height: 42 };
const GARDEN = { x: 30, y: 27, width: 960, height: 540 };
const LAWN = { x: 30, y: 442, width: 960, height: 125 };
/** Where the pet poses, and its first friend. */
const POSING = [
  { x: 660, y: 450, width: 40, height: 34 },
  { x: 710, y: 450, width: 40, height: 34 },
];

async function postcardOf(page) {
  const dataUrl = await page.evaluate(async () => {
    const blob = await pet.postcard();
    const reader = new FileReader();
    reader.readAsDataURL(blob);
    await new Promise((resolve) => (reader.onload = resolve));
    return reader.result;
  });
  assert.match(dataUrl, /^data:image\/png/);
  return Buffer.from(dataUrl.split(',')[1], 'base64');
}

test('it shows the whole garden as it is, and the pet on its stamp, even from a folded dock', async () => {
  const page = await web.openPet({ dock: 'folded', look: 'eggplant', paused: '' });
  const summer = await postcardOf(page);
  const { width, height } = PNG.sync.read(summer);
  assert.deepEqual([width, height], [1200, 630]);
  assert.ok(shareOf(summer, 'violet', STAMP) > 0.1);
  assert.ok(shareOf(summer, 'sprout', LAWN) > 0.1);
  await page.evaluate(() => (pet.season = 'winter'));
  assert.ok(shareOf(await postcardOf(page), 'sprout', LAWN) < 0.01);
});

test('a name of any length and script is written, and covers nothing of the garden', async () => {
  const page = await web.openPet({ paused: '' });
  const garden = shareOf(await postcardOf(page), 'ink', GARDEN);
  for (const name of ['Bo', 'Sir Reginald Turnipworth the Third, Esq.', 'W'.repeat(300), 'Репка', 'لفت']) {
    await page.evaluate((name) => (pet.name = name), name);
    const card = await postcardOf(page);
    assert.ok(shareOf(card, 'ink', NAME) > 0.01, name);
    assert.equal(shareOf(card, 'ink', GARDEN), garden, name);
  }
});

test("a pet's own art is on the stamp and in the panel", async () => {
  const page = await web.openPet({ graph: `${web.cdn.origin}/pets/cat.json`, paused: '' });
  assert.ok(shareOf(await postcardOf(page), 'orange', STAMP) > 0.1);
  const panel = await openPanel(page);
  assert.ok(shareOf(await panel.locator('.portrait').screenshot(), 'orange') > 0.05);
});

test('a pet and a friend that are out pose in the garden, in their own art', async () => {
  const graph = `${web.cdn.origin}/pets/cat.json`;
  const page = await web.openPet({ graph, dock: 'folded', paused: '' });
  await page.evaluate(async (graph) => {
    await pet.addFriend({ graph });
    pet.moveTo(100, 300);
    pet.advance(3);
  }, graph);
  const { place, friends } = await stateOf(page);
  assert.ok(place !== 'garden' && friends[0].place !== 'garden');
  const card = await postcardOf(page);
  for (const box of POSING) assert.ok(shareOf(card, 'orange', box) > 0.1);
});

test('the panel downloads it, or shares it where the browser can', async () => {
  const page = await web.openPet();
  const panel = await openPanel(page);
  await panel.getByRole('tab', { name: 'Album' }).click();
  const send = () => panel.getByRole('button', { name: 'Send a postcard' }).press('Enter');
  const [download] = await Promise.all([page.waitForEvent('download'), send()]);
  assert.equal(PNG.sync.read(readFileSync(await download.path())).width, 1200);

  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (window.shared = files[0].type);
  });
  await send();
  await page.waitForFunction(() => window.shared === 'image/png');
});

test('with no garden it is refused', async () => {
  const page = await web.openPet({ garden: 'none' });
  assert.equal(await page.evaluate(() => pet.postcard().catch(({ code }) => code)), 'refused');
});

test('own art that the page may not read is left out, and the rest is there', async (t) => {
  const closed = await startServer({});
  t.after(() => closed.close());
  const page = await web.openPet({ paused: '' });
  const image = closed.serve('/cat.png', readFileSync(inCheckout('assets/pets/cat.png')));
  await page.evaluate((image) => pet.loadGraph({ sprites: { idle: { image, cell: [26, 24] } } }), image);
  assert.ok(shareOf(await postcardOf(page), 'sprout', LAWN) > 0.1);
});
