// Looks, hats and seasons, judged on the screen.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { part, stateOf } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';
import { shareOf } from '../support/colours.mjs';

const web = useBrowser();

const petPicture = async (page) => page.screenshot({ clip: (await stateOf(page)).rect });
const set = (page, properties) => page.evaluate((given) => void Object.assign(pet, given), properties);

test('each look and each hat shows on the page, as soon as it is set', async () => {
  const page = await web.openPet({ garden: 'none', paused: '' });
  const { looks, hats } = await page.evaluate(() => ({ looks: Gardenling.looks, hats: Gardenling.hats }));
  const pictures = new Set();
  for (const outfit of [...looks.map((look) => ({ look })), ...hats.map((hat) => ({ hat }))]) {
    await set(page, outfit);
    pictures.add((await petPicture(page)).toString('base64'));
  }
  assert.equal(pictures.size, 17 + 14);

  const builder = readFileSync(inCheckout('shell/index.html'), 'utf8');
  for (const id of [...looks, ...hats]) assert.ok(builder.includes(`<option value="${id}">`), id);
});

test('a crowned carrot is orange and gold', async () => {
  const picture = await petPicture(
    await web.openPet({ garden: 'none', paused: '', look: 'Carrot', hat: 'crown' }),
  );
  assert.ok(shareOf(picture, 'orange') > 0.15);
  assert.ok(shareOf(picture, 'yellow') > 0.03);
});

test('a bad look, hat or season gets a warning that lists the good ones, and the pet runs on', async () => {
  const page = await web.openPet();
  const warnings = [];
  page.on('console', (message) => warnings.push(message.text()));
  await set(page, { look: 'potato', hat: 'fez', season: 'fall' });
  assert.deepEqual(await page.evaluate(() => [pet.look, pet.hat, pet.season]), ['pim', 'none', 'auto']);
  assert.match(
    warnings.join('\n'),
    /look="potato".*radish.*onion.*\n.*hat="fez".*crown.*\n.*season="fall".*autumn/,
  );
});

test("the season follows the visitor's date, unless the site names one", async () => {
  const januaryHere = () => {
    Date.prototype.getMonth = () => 0;
  };
  const page = await web.openPet({ garden: 'inline', season: 'auto', paused: '' }, { init: januaryHere });
  const grass = async () => shareOf(await part(page, 'garden').screenshot(), 'sprout');
  assert.ok((await grass()) < 0.01, 'snow');
  await set(page, { season: 'auto-south' });
  assert.ok((await grass()) > 0.05, 'summer in the south');
  await set(page, { season: 'winter' });
  assert.ok((await grass()) < 0.01, 'snow again');
});
