// The studio loses no work.
import assert from 'node:assert/strict';
import { randomFillSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { violationsIn } from '../support/axe.mjs';
import { useBrowser } from '../support/harness.mjs';
import { inCheckout } from '../support/server.mjs';
import {
  button,
  card,
  exported,
  field,
  openPet,
  openStudio,
  pick,
  select,
  STROLLER,
  told,
} from './author.mjs';

const web = useBrowser();
const saved = (page) => page.getByText('Saved in this browser').waitFor();

async function petsOf(page) {
  await button(page, 'My pets').click();
  const names = await page.getByRole('dialog').locator('.tile:enabled b').allTextContents();
  await button(page, 'Close').click();
  return names;
}

function storeWork({ database, version, store, records }) {
  return new Promise((resolve) => {
    const request = indexedDB.open(database, version);
    request.onupgradeneeded = () => {
      const kept = request.result.createObjectStore(store);
      for (const [key, value] of Object.entries(records)) kept.put(value, key);
    };
    request.onsuccess = () => resolve(request.result.close());
  });
}

test('work stored by 0.1.0 opens whole as the first pet, and outlasts New, an import and a second tab', async () => {
  const released = JSON.parse(readFileSync(inCheckout('tests/fixtures/studio/work-0.1.0.json'), 'utf8'));
  const empty = await web.open('');
  await empty.evaluate(storeWork, released);
  const page = await openStudio(web, { context: empty.context() });
  assert.deepEqual((await exported(page)).file, released.exported);

  await button(page, 'New').click();
  await button(page, 'Add Walk').click();
  await openPet(page, { name: 'Opened', ...STROLLER });
  await saved(page);
  const other = await openStudio(web, { context: page.context() });
  await openPet(other, { name: 'Other', ...STROLLER });
  await saved(other);
  await page.reload();
  assert.equal(await field(page, 'Pet’s name').inputValue(), 'Opened');
  assert.deepEqual(await petsOf(page), ['Señor Blob', 'Unnamed pet', 'Opened', 'Other']);

  await button(page, 'My pets').click();
  assert.deepEqual(await violationsIn(page, 'dialog'), []);
  await button(page, 'Delete Unnamed pet').click();
  await button(page, 'Really delete?').click();
  await button(page, /^Señor Blob/).click();
  assert.deepEqual((await exported(page)).file, released.exported);
  await other.reload();
  assert.deepEqual(await petsOf(other), ['Señor Blob', 'Opened', 'Other']);
});

test('a shelf of several pets, stored by an earlier release, opens whole with its home', async () => {
  const released = JSON.parse(readFileSync(inCheckout('tests/fixtures/studio/work-2.json'), 'utf8'));
  const empty = await web.open('');
  await empty.evaluate(storeWork, released);
  const page = await openStudio(web, { context: empty.context() });
  assert.deepEqual((await exported(page)).file, released.exported);
  assert.deepEqual(await petsOf(page), ['Shopkeeper', 'Zoë']);
  await button(page, 'My pets').click();
  await button(page, /^Shopkeeper/).click();
  await button(page, 'Home').click();
  await button(page, 'Place of Team mug').waitFor();
});

test('a double click deletes no pet, and a deleted one can be restored for 30 days', async () => {
  const page = await openStudio(web, { clock: true });
  for (const name of ['Ann', 'Bo']) await openPet(page, { name, ...STROLLER });
  const before = await exported(page);
  const cards = page.getByRole('dialog').getByRole('listitem');
  const places = () => cards.evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON()));
  async function remove(name) {
    await button(page, `Delete ${name}`).dblclick();
    assert.equal(await button(page, /^Restore/).count(), 0);
    await button(page, 'Really delete?').dblclick();
    await button(page, `Restore ${name}`).waitFor();
  }

  await button(page, 'My pets').dblclick();
  const atFirst = await places();
  await remove('Ann');
  assert.deepEqual(await places(), atFirst);
  await button(page, 'Restore Ann').dblclick();
  await remove('Bo');
  await button(page, 'Close').click();
  await openPet(page, { name: 'Cy', ...STROLLER });
  await saved(page);
  await page.reload();
  assert.deepEqual(await petsOf(page), ['Ann', 'Cy']);

  await button(page, 'My pets').click();
  await page.getByText('Deleted pets').click();
  assert.deepEqual(await violationsIn(page, 'dialog'), []);
  await button(page, 'Restore Bo').click();
  await remove('Ann');
  await button(page, /^Bo/).click();
  assert.deepEqual(await exported(page), before);
  await saved(page);

  await page.clock.setSystemTime(Date.now() + 31 * 24 * 3600e3);
  await page.reload();
  await button(page, 'My pets').click();
  assert.deepEqual(await cards.locator('b').allTextContents(), ['Bo', 'Cy']);
  assert.equal(await page.getByText('Deleted pets').count(), 0);
});

test('a double click removes one row of a list, and one node', async () => {
  const page = await openStudio(web);
  const [start, ...rest] = STROLLER.nodes;
  const say = { id: 'say', type: 'say', text: ['One', 'Two', 'Three'], next: 'stroll' };
  await openPet(page, { nodes: [{ ...start, next: 'say' }, say, ...rest] });
  await select(page, 'say');
  await button(page, 'Remove line 1').dblclick();
  await select(page, 'end');
  await button(page, 'Delete').dblclick();
  const { nodes } = (await exported(page)).file;
  assert.deepEqual(
    nodes.map(({ id, text }) => text ?? id),
    ['start', ['Two', 'Three'], 'stroll'],
  );
});

test('when a tab has missed another’s change to the same pet, both versions are kept', async () => {
  const page = await openStudio(web);
  await openPet(page, { name: 'Base', ...STROLLER });
  await saved(page);
  // As if it were frozen in the background.
  const init = () => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
  const deaf = await openStudio(web, { context: page.context(), init });
  await field(page, 'Pet’s name').fill('Left');
  await saved(page);
  await field(deaf, 'Pet’s name').fill('Right');
  await told(deaf, 'Both versions are in My pets');
  await saved(deaf);
  await page.reload();
  assert.deepEqual(await petsOf(page), ['Left', 'Right']);
});

test('a pet over 8 MB runs, is exported as a zip, and opens from it', async () => {
  const noise = () => {
    const image = new PNG({ width: 900, height: 900 });
    randomFillSync(image.data);
    return PNG.sync.write(image, { deflateLevel: 0, filterType: 0 });
  };
  const images = { 'idle.png': noise(), 'walk.png': noise() };
  const sprites = { idle: { image: 'idle.png' }, walk: { image: 'walk.png' } };
  const page = await openStudio(web);
  await pick(page, { 'big.json': { name: 'Big', ...STROLLER, sprites }, ...images });
  await card(page, 'stroll').and(page.locator('[aria-current="step"]')).waitFor();
  await button(page, 'No problems').waitFor();
  async function zipped() {
    await button(page, 'Export').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download big.zip').click(),
    ]);
    await button(page, 'Close').click();
    return readFileSync(await download.path());
  }
  const zip = await zipped();
  const files = unzipSync(zip);
  assert.equal(JSON.parse(Buffer.from(files['big.json'])).sprites.walk.image, 'images/walk.png');
  assert.ok(images['walk.png'].equals(files['images/walk.png']));

  await pick(page, { 'big.zip': zip });
  await told(page, 'Opened big.json. What you had');
  assert.deepEqual(unzipSync(await zipped()), files);
});
