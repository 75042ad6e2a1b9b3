// A zoomed page is a small viewport with a high pixel ratio.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { openPanel, part } from '../support/pet.mjs';

const web = useBrowser();

for (const [zoom, garden, opened] of [
  [1.25, 'dock', true],
  [2, 'dock', true],
  [4, 'dock', false],
  [4, 'none', false],
]) {
  test(`at ${zoom * 100}% the panel can be used, with garden="${garden}"${opened ? ' opened' : ''}`, async () => {
    const viewport = { width: 1280 / zoom, height: 720 / zoom };
    const page = await web.openPet({ garden, paused: '' }, { viewport, deviceScaleFactor: zoom });
    if (opened) await part(page, 'open-button').click();
    const panel = await openPanel(page);
    const { x, y, width, height } = await panel.boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height);
    assert.ok(height >= Math.min(viewport.height - 30, 280), `the panel is ${height} px high`);
    assert.ok(await panel.evaluate((box) => box.scrollWidth <= box.clientWidth), 'it scrolls sideways');

    if (garden !== 'none') await panel.getByRole('tab', { name: 'More' }).click();
    await panel.getByRole('switch', { name: 'Sound' }).click();
    await panel.getByRole('switch', { name: 'Sound', checked: true }).waitFor();
    await panel.getByRole('button', { name: 'Close' }).click();
    await panel.waitFor({ state: 'hidden' });
  });
}
