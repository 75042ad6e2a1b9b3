// An inline garden, in the boxes that sites give it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { squareImage } from '../engines/motion.mjs';
import { coloursIn } from '../engines/screen.mjs';
import { useBrowser } from '../support/harness.mjs';
import { openPanel, part } from '../support/pet.mjs';

const web = useBrowser();
const garden = (style = '', more = '') =>
  `<garden-pet garden="inline" paused style="${style}" ${more}></garden-pet>`;
const TALL = '<div style="height: 3000px"></div>';
const isInView = ({ y, height }) => y >= 0 && y + height <= 720;

test('it fits its element, whichever of width and height is limited', async () => {
  const page = await web.openPet({}, { body: '<div id="box"></div>', viewport: { width: 390, height: 844 } });
  for (const [html, width] of [
    [garden('width: 100%; max-height: 90px'), 160],
    [garden('height: 90px'), 160],
    [garden('width: 160px; height: 300px'), 156],
    [garden('width: 200px; padding: 10px 20px; box-sizing: border-box'), 156],
    [`<table><td>Beside it</td><td>${garden()}</td></table>`],
    [`<div style="display: flex"><p>Beside it</p>${garden()}</div>`],
    [`<div style="display: grid; grid-template-columns: 1fr auto"><p>Beside it</p>${garden()}</div>`],
  ]) {
    const [element, pageWidth] = await page.evaluate(async (html) => {
      const box = document.getElementById('box');
      box.innerHTML = html;
      await box.querySelector('garden-pet').ready;
      return [
        box.querySelector('garden-pet').getBoundingClientRect().toJSON(),
        document.documentElement.scrollWidth,
      ];
    }, html);
    const picture = await part(page, 'garden').boundingBox();
    assert.equal(pageWidth, 390, html);
    assert.ok(width ? Math.abs(picture.width - width) < 1 : picture.width > 250, `${picture.width}: ${html}`);
    // A box that is too low for a card has the whole garden.
    if (element.height < 100) assert.ok(Math.abs(picture.width / picture.height - 16 / 9) < 0.01, html);
    assert.ok(picture.y >= element.y && picture.y + picture.height <= element.bottom + 0.1, html);
    assert.ok(picture.x >= element.x - 0.1 && picture.x + picture.width <= element.right + 0.1, html);
  }
});

test('it scrolls under a sticky header that has no z-index, with own art too', async () => {
  const header = '<header style="position: sticky; top: 0; height: 600px; background: #00f"></header>';
  const body = header + garden('width: 768px', `graph="${web.cdn.origin}/pets/snail.json"`) + TALL;
  const page = await web.openPet({}, { body });
  await page.evaluate(() => (pet.goHome(), pet.advance(60), scrollTo(0, 600)));
  const box = await page.locator('header').boundingBox();
  assert.deepEqual([...coloursIn(PNG.sync.read(await page.screenshot()), box, 1)], ['0,0,255,255']);
});

test('at an uneven scale, fine own art leaves no seams where it has walked', async () => {
  const image = web.site.serve('/fine.png', squareImage(128));
  const graph = web.site.serve('/fine.json', { sprites: { idle: { image, smooth: true } } });
  const page = await web.openPet(
    {},
    { body: garden('width: 701px', `graph="${graph}" seed="3" gifts="all" outings="off"`) },
  );
  const { width, isSame } = await page.evaluate(() => {
    pet.goHome();
    pet.advance(60);
    for (let beat = 0; beat < 120; beat++) pet.advance(1 / 12);
    const canvas = pet.shadowRoot.querySelector('.garden > canvas');
    const bitByBit = canvas.toDataURL();
    canvas.dispatchEvent(new Event('contextrestored'));
    return { width: canvas.width, isSame: canvas.toDataURL() === bitByBit };
  });
  assert.deepEqual({ width, isSame }, { width: 701, isSame: true });
});

test('hidden by the visitor, it leaves no hole, and its button goes to the corner', async () => {
  const page = await web.openPet({}, { body: `${garden('width: 600px')}<p style="margin: 0">Below</p>` });
  const panel = await openPanel(page);
  await panel.getByRole('tab').last().click();
  await panel.getByRole('switch', { name: 'Hide Pim' }).click();
  assert.equal((await page.getByText('Below').boundingBox()).y, 8);
  await page.getByRole('button', { name: 'Bring Pim back' }).click();
  assert.equal((await part(page, 'garden').boundingBox()).width, 600);
});

test('its panel opens beside its button, and its toast follows a jump to an anchor', async () => {
  const body = `${garden('width: 600px')}<a href="#end" data-pet-gift="kite">Jump</a>${TALL}<p id="end">End</p>`;
  const page = await web.openPet({}, { body });
  const [panel, button] = [
    await (await openPanel(page)).boundingBox(),
    await part(page, 'small-button').boundingBox(),
  ];
  assert.ok(
    isInView(panel) && Math.abs(panel.x + panel.width - button.x - button.width) < 4,
    JSON.stringify(panel),
  );
  await page.keyboard.press('Escape');
  await page.getByText('Jump').click();
  await page.locator('garden-pet-layer [part~=toast]').waitFor();
  assert.ok(isInView(await part(page, 'toast').boundingBox()));
});
