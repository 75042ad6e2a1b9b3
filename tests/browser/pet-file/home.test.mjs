// A site's own gifts and scenery, from its home file.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { violationsIn } from '../support/axe.mjs';
import { ARTICLE, useBrowser } from '../support/harness.mjs';
import { inCheckout } from '../support/server.mjs';

const web = useBrowser();
const [MAGENTA, CYAN, GREY] = [
  [255, 0, 255],
  [0, 255, 255],
  [99, 99, 99],
];

function plain(colour, width, height = width) {
  const image = new PNG({ width, height });
  image.data.fill(Buffer.from([...colour, 255]));
  return PNG.sync.write(image);
}

/** How many of the garden's art pixels have a colour, as the visitor sees them. */
async function areaOf(page, colour) {
  const { data, width } = PNG.sync.read(
    await page
      .locator('[part="garden"]')
      .screenshot({ mask: [page.locator('[part="toast"]')], maskColor: 'black' }),
  );
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    count += colour.every((value, channel) => data[at + channel] === value);
  return Math.round(count / (width / 384) ** 2);
}

function serveHome() {
  web.site.serve('/shop/mug.png', plain(MAGENTA, 56));
  web.site.serve('/shop/tv.png', plain(CYAN, 10));
  web.site.serve('/shop/office.png', plain(GREY, 384, 216));
  const gifts = [
    { id: 'team-mug', name: '<b>Team</b> mug', image: 'mug.png', spot: 'wall' },
    { id: 'cap', image: 'nowhere.png', hint: 'Read the changelog' },
    { id: 'television', image: 'tv.png' },
  ];
  return web.site.serve('/shop/home.json', JSON.stringify({ gifts, scenery: { day: 'office.png' } }));
}

const INLINE = '<garden-pet garden="inline" time="day" seed="1" intro="off" earn="off" style="width: 768px"';
const inline = (attributes) => `${INLINE} ${attributes}></garden-pet>`;

test('own gifts are given by markup, script and nodes, are seen, and outlast other pages', async () => {
  const nodes = [
    { id: 'asked', type: 'on', event: 'signal', name: 'cap', next: 'give' },
    { id: 'give', type: 'unlock', gift: 'cap' },
  ];
  const body = `${inline(`home="${serveHome()}" graph="#pet" album="Team-Mug cap" tabs="album"`)}
    <script type="application/json" id="pet">${JSON.stringify({ nodes })}</script>
    <button data-pet-gift="team-mug">Find</button>`;
  const page = await web.openPet({}, { body, reducedMotion: 'reduce' });
  assert.equal(
    page.warnings.filter((line) => /nowhere\.png.*404/.test(line)).length,
    1,
    page.warnings.join(),
  );
  await page.getByRole('button', { name: 'Find' }).click();
  await page.locator('[part="toast"]').getByText('<b>Team</b> mug').waitFor();
  await page.evaluate(() => pet.advance(5));
  assert.deepEqual([await areaOf(page, MAGENTA), await areaOf(page, CYAN)], [14 * 14, 10 * 10]);
  assert.ok((await areaOf(page, GREY)) > 0.6 * 384 * 216);
  const card = await page.evaluate(async () => [
    ...new Uint8Array(await (await pet.postcard()).arrayBuffer()),
  ]);
  assert.ok(
    PNG.sync.read(Buffer.from(card)).data.includes(Buffer.from([...GREY, 255])),
    'the postcard shows the scenery',
  );

  await page.getByRole('button', { name: /Care and settings/ }).click();
  await page.getByText('Read the changelog').waitFor();
  assert.equal(await page.getByRole('tab').count(), 0);
  assert.equal(await page.getByRole('switch').count(), 2, 'pause and hide');
  assert.deepEqual(await violationsIn(page, 'garden-pet-layer'), []);
  await page.evaluate(() => (pet.signal('cap'), pet.advance(10)));
  assert.deepEqual(await page.evaluate(() => pet.owned.slice(-2)), ['team-mug', 'cap']);
  await assert.rejects(
    page.evaluate(() => pet.unlock('team-mg')),
    /Did you mean "team-mug"/,
  );

  const context = page.context();
  await page.close();
  for (const attributes of [{}, { home: '/missing.json' }]) {
    const other = await web.openPet(attributes, { context, body: ARTICLE });
    assert.ok(!(await other.evaluate(() => (pet.unlock('kite'), pet.owned.includes('cap')))));
    await other.close();
  }
  const back = await web.openPet({}, { context });
  await back.evaluate((home) => ((pet.home = home), pet.lock('cap')), serveHome());
  await back.waitForFunction(() => pet.owned.slice(-2).join() === 'kite,team-mug');
});

test('the command checks a home file, and pet files that name its gifts', () => {
  const check = (...names) => {
    const files = names.map((name) => inCheckout(`tests/fixtures/homes/${name}.json`));
    return spawnSync('node', [inCheckout('dist/cli.mjs'), 'check', ...files], { encoding: 'utf8' });
  };
  assert.equal(check('giver', 'version-1').status, 0);
  assert.match(check('giver').stdout, /unknown-gift/);
});
