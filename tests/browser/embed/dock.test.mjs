// The dock, the inline garden, and how they look at any size.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { openPanel, part, standStill, stateOf } from '../support/pet.mjs';

const web = useBrowser();
const boxOf = (page, name) => part(page, name).boundingBox();
const gardenWidth = async (page) => (await boxOf(page, 'garden')).width;
const frames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

test('it opens, folds and unfolds, and the focus follows', async () => {
  const page = await web.openPet();
  assert.equal(await gardenWidth(page), 320);
  await part(page, 'open-button').click();
  assert.equal(await gardenWidth(page), 768);
  await page.keyboard.press('Escape');
  assert.equal(await gardenWidth(page), 320);
  await part(page, 'fold-button').click();
  assert.ok(!(await part(page, 'garden').isVisible()));
  await page.keyboard.press('Enter');
  assert.equal(await gardenWidth(page), 320);
  await page.keyboard.press('Enter');
  assert.ok(await page.getByRole('dialog', { name: 'Care and settings for Pim' }).isVisible());
  await page.keyboard.press('Escape');
  assert.equal(await page.locator('[part~="menu-button"]:focus').getAttribute('aria-expanded'), 'false');
});

test('at any scale, it and its panel stay in view', async () => {
  const page = await web.openPet({ scale: 8 }, { deviceScaleFactor: 2 });
  for (const [width, height] of [
    [1920, 1080],
    [800, 600],
    [360, 640],
    [640, 360],
    [300, 150],
  ]) {
    await page.setViewportSize({ width, height });
    await frames(page);
    const box = await boxOf(page, 'frame');
    assert.ok(box.x >= 0 && box.x + box.width <= width && box.y >= 0, `${width}×${height}`);
    const panel = await (await openPanel(page)).boundingBox();
    assert.ok(
      panel.x >= 0 && panel.y >= 0 && panel.x + panel.width <= width && panel.y + panel.height <= height,
    );
    await page.keyboard.press('Escape');
  }
});

test('corners, CSS variables on the element, and parts', async () => {
  const body = `<style>garden-pet { --pet-offset-x: 40px; --pet-z-index: 7 } :root { --pet-offset-y: 20px }
    ::part(frame) { background: rgb(1, 2, 3) }</style>`;
  const page = await web.openPet({ corner: 'top-left' }, { body });
  const { x, y } = await boxOf(page, 'frame');
  assert.deepEqual([x, y], [42, 22]);
  const styleOf = (locator, name) =>
    locator.evaluate((element, name) => getComputedStyle(element)[name], name);
  assert.equal(await styleOf(part(page, 'frame'), 'backgroundColor'), 'rgb(1, 2, 3)');
  assert.equal(await styleOf(page.locator('garden-pet-layer'), 'zIndex'), '7');
  await page.evaluate(() => (pet.corner = 'bottom-right'));
  const moved = await boxOf(page, 'frame');
  assert.deepEqual([moved.x + moved.width, moved.y + moved.height], [1280 - 42, 720 - 22]);
});

test('the button is there in every mode and after the visitor hides the pet, but not under hidden', async () => {
  const page = await web.openPet({}, { body: '<garden-pet></garden-pet>' });
  for (const garden of ['dock', 'inline', 'none']) {
    await page.evaluate((garden) => (pet.garden = garden), garden);
    const panel = await openPanel(page);
    if (garden !== 'none') await panel.getByRole('tab').last().click();
    await panel.getByRole('switch', { name: 'Hide Pim' }).click();
    assert.equal(await page.locator('[part~="garden"]:visible, [part~="pet"]:visible').count(), 0);
    await page.getByRole('button', { name: 'Bring Pim back' }).click();
    assert.ok(await part(page, garden === 'none' ? 'pet' : 'garden').isVisible());
    await page.evaluate(() => (pet.hidden = true));
    assert.equal(await page.locator('[part]:visible').count(), 0);
    await page.evaluate(() => (pet.hidden = false));
  }
});

test('an inline garden fits its width, even in a flex row, and has its room before its picture', async () => {
  const page = await web.open(`<div style="display: flex; width: 600px"></div>${web.tag({ manual: '' })}`);
  const early = await page.evaluate(() => {
    window.pet = Gardenling.mount({ garden: 'inline', parent: document.querySelector('div') });
    return pet.getBoundingClientRect().height;
  });
  await page.evaluate(() => pet.ready);
  const { width, height } = await boxOf(page, 'garden');
  assert.deepEqual([width, height, early], [600, 337.5, 337.5]);
});

for (const ratio of [1.25, 1.5, 2.625]) {
  test(`at a pixel ratio of ${ratio}, an art pixel is a whole number of the screen’s`, async () => {
    const page = await web.openPet({ paused: '' }, { deviceScaleFactor: ratio });
    await standStill(page, 301, 700);
    const canvasOf = (name) =>
      part(page, name)
        .locator('canvas')
        .first()
        .evaluate((canvas) => [canvas.getBoundingClientRect().width * devicePixelRatio, canvas.width]);
    const [[garden, gardenPixels], [figure, figurePixels]] = [
      await canvasOf('garden'),
      await canvasOf('pet'),
    ];
    const zoom = Math.round(2 * ratio);
    assert.ok(Math.abs(garden / gardenPixels - zoom) < 0.001, `${garden} for ${gardenPixels}`);
    // A figure is drawn at the screen's own resolution.
    assert.ok(
      Math.abs(figure - figurePixels) < 0.05 && figurePixels % zoom === 0,
      `${figure} for ${figurePixels}`,
    );
  });
}

test('under reduced motion it does not roam, and it is not printed', async () => {
  const page = await web.openPet({ earn: 'off' }, { reducedMotion: 'reduce' });
  const outings = () =>
    page.evaluate(() => {
      let count = 0;
      pet.addEventListener('pet-place', () => count++);
      pet.advance(1800);
      return count;
    });
  assert.equal(await outings(), 0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await frames(page);
  assert.ok((await outings()) > 0);
  await page.emulateMedia({ media: 'print' });
  assert.equal(await page.locator('[part]:visible').count(), 0);
});

test('a bubble stays in view, holds any text as text, and goes by itself', async () => {
  const page = await web.openPet({ garden: 'none', paused: '' });
  await standStill(page, 5, 700);
  await page.evaluate(() => void pet.say('שלום <img> '.repeat(500)));
  const bubble = await boxOf(page, 'bubble');
  assert.ok(bubble.x >= 0 && bubble.y >= 0 && bubble.y + bubble.height < (await stateOf(page)).rect.y);
  await page.evaluate(() => void pet.say('Hi'));
  assert.equal(await part(page, 'bubble').textContent(), 'Hi');
  await part(page, 'bubble').waitFor({ state: 'detached' });
});

test('the magpie has a bubble only while it can be seen', async () => {
  const page = await web.openPet({ paused: '' });
  await page.evaluate(() => {
    pet.fair.invite();
    pet.advance(6);
  });
  await part(page, 'bubble').waitFor();
  await part(page, 'fold-button').evaluate((button) => button.click());
  assert.equal(await part(page, 'bubble').isVisible(), false);
});
