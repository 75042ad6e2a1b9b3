// The studio's editor for a home file.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { violationsIn } from '../support/axe.mjs';
import { pageWith, petReady, useBrowser } from '../support/harness.mjs';
import { frame } from './art.mjs';
import { button, dragFrom, drop, field, openStudio, told } from './author.mjs';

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
