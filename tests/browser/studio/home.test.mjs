// The studio's editor for a home file.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { violationsIn } from '../support/axe.mjs';
import { pageWith, petReady, useBrowser } from '../support/harness.mjs';
import { blank, frame } from './art.mjs';
import { button, card, dragFrom, drop, field, openPet, openStudio, select, told } from './author.mjs';

const web = useBrowser();

test('pictures become gifts and scenery, which run from the tag and open from it again', async () => {
  const page = await openStudio(web);
  await button(page, 'Home').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Template').first().click(),
  ]);
  const template = readFileSync(await download.path());
  const { width, height, data } = PNG.sync.read(template);
  assert.deepEqual([width, height, data[3]], [384, 216, 255]);

  await drop(page, { 'office.png': template, 'television.png': frame(2), 'Team mug.png': frame(1) });
  await told(page, 'Added 2 gifts.');
  await button(page, 'Dismiss').click();
  const plot = await page.locator('.plot').boundingBox();
  await dragFrom(page, button(page, 'Place of Team mug'), {
    x: plot.x + plot.width / 4,
    y: plot.y + 0.9 * plot.height,
  });
  await field(page, 'Hint').fill('Ask us');
  await field(page, 'What the pet does').selectOption('dance');
  assert.deepEqual(await violationsIn(page, '#studio'), []);
  await button(page, 'Behaviour').click();
  await button(page, 'Add On').click();
  await button(page, 'Add Unlock').click();
  await field(page, 'Gift').selectOption('team-mug');
  await button(page, 'No problems').waitFor();

  async function inlineTag() {
    await button(page, 'Export').click();
    await page.getByLabel('With the pet inside the tag').check();
    const tag = await field(page, 'The tag').inputValue();
    await button(page, 'Close').click();
    return tag;
  }
  const tag = await inlineTag();
  const { gifts, scenery } = JSON.parse(/-home">([^<]*)<\/script>$/.exec(tag)[1]);
  const { spot, hint, use } = gifts.find(({ id }) => id === 'team-mug');
  assert.ok(Math.abs(spot[0] - 96) <= 2 && Math.abs(spot[1] - 200) <= 2, `it stands at ${spot}`);
  assert.deepEqual(
    [hint, use, scenery.day],
    ['Ask us', 'dance', `data:image/png;base64,${template.toString('base64')}`],
  );
  const host = await web.visit(web.cdn.serve('/shop.html', pageWith(tag)));
  await petReady(host);
  assert.ok(await host.evaluate(() => (pet.unlock('team-mug'), pet.owned.includes('team-mug'))));
  assert.deepEqual([...host.warnings, ...page.warnings], []);

  await drop(page, { 'tag.txt': tag });
  await told(page, 'What you had is in My pets');
  assert.equal(await inlineTag(), tag);
});

function flat(width, height, shade) {
  const image = blank(width, height);
  image.data.fill(Buffer.from([shade, shade, shade, 255]));
  return PNG.sync.write(image);
}

async function addGifts(page, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Add gifts…').click()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, buffer]) => ({ name, mimeType: 'image/png', buffer })),
  );
}

async function exportedHome(page) {
  await button(page, 'Export').click();
  await page.getByLabel('With the pet inside the tag').check();
  const tag = await field(page, 'The tag').inputValue();
  await button(page, 'Close').click();
  return JSON.parse(/-home">([^<]*)<\/script>$/.exec(tag)[1]);
}

test('what is added as gifts is gifts, with ids that keep their letters, and two sceneries are day and night', async () => {
  const page = await openStudio(web);
  await button(page, 'Home').click();
  const names = ['Große Brezel', 'Crème brûlée', 'Smørrebrød', 'お団子', 'я'.repeat(50)];
  await addGifts(page, {
    'Our team.png': flat(1920, 1080, 120),
    ...Object.fromEntries(names.map((name, index) => [`${name}.png`, frame(index)])),
  });
  await told(page, 'Added 6 gifts.');
  await button(page, 'No problems').waitFor();
  const home = await exportedHome(page);
  assert.equal(home.scenery, undefined);
  assert.deepEqual(
    home.gifts.map(({ id }) => id).sort(),
    ['our-team', 'grosse-brezel', 'creme-brulee', 'smørrebrød', 'お団子', 'я'.repeat(30)].sort(),
  );

  const [light, dark] = [flat(384, 216, 200), flat(384, 216, 40)];
  await drop(page, { 'büro-1.png': dark, 'büro-2.png': light });
  await told(page, 'büro-1 is now the scenery by night.');
  const { day, night } = (await exportedHome(page)).scenery;
  assert.deepEqual(
    [day, night].map((address) => address.split(',')[1]),
    [light, dark].map((file) => file.toString('base64')),
  );
  await button(page, 'Use as a gift instead').click();
  const changed = await exportedHome(page);
  assert.deepEqual([changed.scenery, changed.gifts.length], [undefined, 8]);
});

test('the export is a hunt, in which only its markup gives the gifts', async () => {
  const page = await openStudio(web);
  await button(page, 'Home').click();
  await addGifts(page, { 'Mug <b>.png': frame(1), 'Pen.png': frame(2) });
  await told(page, 'Added 2 gifts.');
  await button(page, 'Export').click();
  await page.getByLabel('With the pet inside the tag').check();
  await field(page, 'Pen is found when a visitor').selectOption('load');
  assert.deepEqual(await violationsIn(page, 'dialog'), []);
  const [tag, mug, pen] = await Promise.all(
    ['The tag', 'Markup for Mug <b>', 'Markup for Pen'].map((label) => field(page, label).inputValue()),
  );
  await page.getByLabel('As a hunt').uncheck();
  assert.doesNotMatch(await field(page, 'The tag').inputValue(), /data-earn|data-album/);

  const host = await web.visit(web.cdn.serve('/hunt.html', pageWith(tag + mug + pen)));
  await petReady(host);
  const found = () => host.evaluate(() => ['mug-b', 'pen'].filter((id) => pet.owned.includes(id)));
  await host.evaluate(() => pet.advance(1200));
  assert.deepEqual(await found(), ['pen']);
  await button(host, 'Mug <b>').click();
  assert.deepEqual(await found(), ['mug-b', 'pen']);
});

test('a selector that does not parse is a problem of its node', async () => {
  const page = await openStudio(web);
  const nodes = [
    { id: 'start', type: 'start', next: 'go' },
    { id: 'go', type: 'goto', selector: 'a[', next: 'start', else: 'start' },
  ];
  await openPet(page, { version: 2, nodes });
  await select(page, 'go');
  const problem = card(page, 'go').locator('.finding', { hasText: '“a[” is not a CSS selector' });
  await problem.waitFor();
  await field(page, 'Element’s CSS selector').fill('a[href]');
  await problem.waitFor({ state: 'detached' });
});
