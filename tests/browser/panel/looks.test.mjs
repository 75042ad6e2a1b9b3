// Animals and their coats, as the site or the visitor chooses them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { shareOf } from '../support/colours.mjs';
import { ARTICLE, petReady, useBrowser } from '../support/harness.mjs';
import { stateOf } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';
import { openAt } from './visitor.mjs';

const web = useBrowser();

const ALONE = { garden: 'none', paused: '' };
const set = (page, properties) => page.evaluate((given) => void Object.assign(pet, given), properties);
const shows = async (page, colour, rect) =>
  shareOf(await page.screenshot({ clip: rect ?? (await stateOf(page)).rect }), colour) > 0.1;

for (const script of ['gardenling.js', 'gardenling-page.js']) {
  test(`the visitor's pet and coat are saved, and give way to the site's, in ${script}`, async () => {
    const page = await web.open(
      ARTICLE + web.tag({ ...ALONE, intro: 'off' }).replace('gardenling.js', script),
    );
    await petReady(page);
    await page.evaluate(() => pet.moveTo(100, 700));
    const visitor = await openAt(page);
    assert.equal(await visitor.button('Black').count(), 0);
    await visitor.press('Cat');
    assert.ok(await shows(page, 'orange'));
    await visitor.press('Black');
    await visitor.press('Cat');
    assert.ok(await shows(page, 'dusk'));

    await page.reload();
    await petReady(page);
    assert.ok(await shows(page, 'dusk'));
    const again = await openAt(page);
    for (const name of ['Cat', 'Black'])
      assert.equal(await again.button(name).getAttribute('aria-pressed'), 'true');

    await set(page, { look: 'duck' });
    assert.ok(await shows(page, 'yellow'));
    await again.button('Cat').waitFor({ state: 'hidden' });
    await set(page, { look: null });
    assert.ok(await shows(page, 'dusk'));
    await set(page, { graph: '/pets/snail.json' });
    await again.button('Cat').waitFor({ state: 'hidden' });
    assert.deepEqual(page.warnings, []);
  });
}

test('a wrong coat gets one warning with the choices, and the first coat', async () => {
  const page = await web.openPet({ ...ALONE, look: 'cat', coat: 'Calico' });
  await set(page, { look: 'frog', coat: 'blue' });
  assert.ok(await shows(page, 'blue'));
  assert.deepEqual(page.warnings, []);
  await set(page, { look: 'cat', coat: 'plaid' });
  assert.ok(await shows(page, 'orange'));
  await set(page, { look: 'radish' });
  await shows(page, 'red');
  assert.equal(page.warnings.length, 2);
  assert.match(page.warnings[0], /coat="plaid" is ignored. It may be ginger, grey, black, calico/);
  assert.match(page.warnings[1], /needs a look that is an animal/);
});

test('friends have coats too', async () => {
  const page = await web.openPet({ ...ALONE, roam: 'anywhere', friends: 'black-cat' });
  await page.evaluate(async () => {
    await pet.addFriend({ look: 'frog', coat: 'red' });
    const isClear = (x, index, all) =>
      x > 0 && x < innerWidth - 150 && all.slice(0, index).every((other) => Math.abs(other - x) > 80);
    const areApart = () => [pet.state, ...pet.state.friends].map(({ rect }) => rect?.x).every(isClear);
    pet.advance(5);
    for (let second = 0; second < 600 && !areApart(); second++) pet.advance(1);
  });
  const [cat, frog] = (await stateOf(page)).friends;
  assert.deepEqual([cat.look, frog.look], ['cat', 'frog']);
  assert.ok(await shows(page, 'dusk', cat.rect));
  assert.ok(await shows(page, 'red', frog.rect));
  await assert.rejects(
    page.evaluate(() => pet.addFriend({ look: 'duck', coat: 'calico' })),
    /"calico" is not a coat of the duck. It may be yellow, white/,
  );
});

test('every look and coat has a label, and a place in the tag builder and the manual', () => {
  const read = (path) => readFileSync(inCheckout(path), 'utf8');
  const labels = JSON.parse(read('assets/labels/de.json'));
  for (const row of JSON.parse(read('assets/catalogue.json')).tables.Look.rows) {
    assert.ok(labels[`look.${row.id ?? row}`]);
    for (const coat of row.coats?.split(' ') ?? []) {
      assert.ok(labels[`coat.${coat}`], coat);
      assert.ok(read('shell/index.html').includes(`<option value="${coat}">`), coat);
      assert.ok(read('docs/gallery.md').includes(`\`${coat}-${row.id}\``), coat);
    }
  }
});
