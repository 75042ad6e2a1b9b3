// On a phone: the sheet, the safe area, and pages that were not made for one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ARTICLE, petReady, useBrowser } from '../support/harness.mjs';
import { part, stateOf } from '../support/pet.mjs';

const web = useBrowser();
const phone = (width = 390, height = 844) => ({
  viewport: { width, height },
  isMobile: true,
  hasTouch: true,
});

async function openWith(head, body, options) {
  const page = await web.open(
    `<!doctype html>${head}${body}${web.tag({ intro: 'off', paused: '' })}`,
    options,
  );
  await petReady(page);
  return page;
}

/** A part's box as the eye sees it, whatever the page's own scale. */
const onGlass = (page, name) =>
  part(page, name).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { offsetLeft, offsetTop, scale } = visualViewport;
    return [x - offsetLeft, y - offsetTop, width, height].map((length) => Math.round(length * scale));
  });

for (const [width, height] of [
  [390, 844],
  [844, 390],
]) {
  test(`at ${width}×${height} the garden, the panel and the game take the screen’s width`, async () => {
    const page = await web.openPet({ dock: 'auto', paused: '' }, phone(width, height));
    const assertAcross = async (name) => {
      const box = await part(page, name).boundingBox();
      assert.deepEqual([box.x, box.width], [0, width], name);
      assert.ok(box.y >= 0 && box.y + box.height <= height, name);
    };
    await part(page, 'small-button').tap();
    await assertAcross('frame');
    const zoom = await part(page, 'garden')
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.offsetHeight / canvas.height);
    assert.ok(16 * zoom >= 32);
    for (const button of await page.locator('[part~=button]:visible').all()) {
      const box = await button.boundingBox();
      assert.ok(box.width >= 44 && box.height >= 44);
    }
    await part(page, 'menu-button').tap();
    await assertAcross('panel');

    await page.evaluate(() => pet.fair.play());
    await assertAcross('frame');
    assert.match(await part(page, 'scoreboard').textContent(), /30 s.*finger/);
    assert.ok((await stateOf(page)).rect.height >= 32);
  });
}

test('a tap outside closes the sheet, and reaches the page', async () => {
  const body = `<button onclick="window.tapped = true">Tap</button>${ARTICLE}`;
  const page = await web.openPet({ dock: 'auto', paused: '' }, { body, ...phone() });
  await part(page, 'small-button').tap();
  await part(page, 'garden').tap({ position: { x: 5, y: 5 } });
  assert.ok(await part(page, 'frame').isVisible());
  await page.getByRole('button', { name: 'Tap' }).tap();
  await part(page, 'small-button').waitFor();
  await page.waitForFunction(() => window.tapped);
});

test('the button and the sheet keep out of the unsafe strip', async () => {
  const page = await openWith(
    '<meta name="viewport" content="width=device-width, viewport-fit=cover">',
    ARTICLE,
    phone(852, 393),
  );
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { right: 59, bottom: 21 } });
  await page.evaluate(() => (pet.name = 'Notch'));
  assert.deepEqual(await onGlass(page, 'small-button'), [852 - 59 - 58, 393 - 21 - 58, 44, 44]);
  await part(page, 'small-button').tap();
  const [x, , width] = await onGlass(page, 'frame');
  assert.deepEqual([x, width], [0, 852 - 59]);
});

for (const [name, head, body] of [
  [
    'is wider than the screen',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<p style="width: 900px">Wide</p>',
  ],
  ['has no viewport tag', '', '<p>Old</p>'],
]) {
  test(`on a page that ${name}, the button, the sheet and the pet are on the screen at their size`, async () => {
    const page = await openWith(head, body, phone());
    assert.deepEqual(await onGlass(page, 'small-button'), [390 - 58, 844 - 58, 44, 44]);
    const seen = await page.evaluate(() => {
      pet.moveTo(visualViewport.width / 2, 5000);
      const { x, y, width, height } = pet.state.rect;
      return [x + width, y + height, width].map((length) => Math.round(length * visualViewport.scale));
    });
    assert.ok(Math.abs(seen[0] - 211) < 12 && Math.abs(seen[1] - 844) <= 1 && seen[2] >= 31, `${seen}`);
    await part(page, 'small-button').evaluate((button) => button.click());
    const [x, y, width, height] = await onGlass(page, 'frame');
    assert.deepEqual([x, width, y + height], [0, 390, 844]);
  });
}
