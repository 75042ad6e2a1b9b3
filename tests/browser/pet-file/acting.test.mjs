// A pet of one drawing, judged on the screen.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { PNG } from 'pngjs';
import { useBrowser } from '../support/harness.mjs';
import { openPanel, stateOf } from '../support/pet.mjs';
import { startServer } from '../support/server.mjs';
import { drawing, drawingBytes, PUPIL, SKIN, WHITE } from './drawing.mjs';
import { only } from './sheets.mjs';

const web = useBrowser();
const CROWN = [0xf9, 0xc7, 0x4f];

/** An origin that does not allow CORS. */
let closed;
before(async () => (closed = await startServer({})));
after(() => closed.close());

const openAlone = () =>
  web.openPet({ garden: 'none', paused: '' }, { body: '<style>html { background: #f0f }</style>' });

const play = (page, idle, sprite, seconds = 0) =>
  page.evaluate(
    async ([file, seconds]) => {
      await pet.loadGraph(file);
      pet.advance(seconds);
    },
    [{ sprites: { idle }, nodes: only({ type: 'idle', sprite, duration: 3600 }) }, seconds],
  );

/** How many pixels of each colour are in the pet's box. */
async function coloursOf(page) {
  const { data } = PNG.sync.read(await page.screenshot({ clip: (await stateOf(page)).rect }));
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4) {
    const colour = data.subarray(at, at + 3).join();
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return { all: [...counts.keys()], count: (colour) => counts.get(colour.join()) ?? 0 };
}

test('its eyes are found, and shut in its sleep, at any size', async () => {
  const page = await openAlone();
  for (const side of [24, 500]) {
    await play(page, { image: drawing(side) }, 'idle');
    assert.ok((await coloursOf(page)).count(WHITE) > 4, `awake at ${side}`);
    await play(page, { image: drawing(side) }, 'sleep');
    const asleep = await coloursOf(page);
    assert.equal(asleep.count(WHITE), 0, `asleep at ${side}`);
    assert.ok(asleep.count(PUPIL) > 8 && asleep.count(SKIN) > 500, `lashes at ${side}`);
  }
});

test('art that may not be read shuts the eyes that its file names', async () => {
  const page = await openAlone();
  const image = closed.serve('/drawing.png', drawingBytes(24));
  await play(page, { image }, 'sleep');
  assert.ok((await coloursOf(page)).count(WHITE) > 20);
  const eyes = [6, 14].map((x) => [x, 8, 4, 4]);
  await play(page, { image, eyes }, 'sleep');
  assert.equal((await coloursOf(page)).count(WHITE), 0);
});

test('pixel art gains no colour as it walks, climbs and hangs', async () => {
  const page = await openAlone();
  const allowed = [SKIN, WHITE, PUPIL, [255, 0, 255]].map(String).sort();
  for (const sprite of ['walk', 'wall', 'hang']) {
    await play(page, { image: drawing(24) }, sprite, 0.2);
    assert.deepEqual((await coloursOf(page)).all.sort(), allowed, sprite);
  }
});

test('it wears a hat, and the panel offers them', async () => {
  const graph = web.cdn.serve('/drawn.json', { sprites: { idle: { image: drawing(24) } } });
  const page = await web.openPet({ graph, paused: '', hat: 'crown', gifts: 'all' });
  const crowned = (await coloursOf(page)).count(CROWN);
  assert.ok(crowned > 40);
  await openPanel(page);
  await page.getByRole('tab', { name: /album|gifts/i }).click();
  await page.getByRole('button', { name: 'No hat' }).click();
  await page.keyboard.press('Escape');
  assert.ok((await coloursOf(page)).count(CROWN) < crowned / 4);
});
