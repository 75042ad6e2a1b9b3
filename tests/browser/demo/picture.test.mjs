import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { shareOf } from '../support/colours.mjs';
import { useBrowser } from '../support/harness.mjs';
import { stateOf } from '../support/pet.mjs';
import { openLanding } from './landing.mjs';

const web = useBrowser();

/** In the palette's violet, on white. */
function disc() {
  const image = new PNG({ width: 24, height: 24 });
  image.data.fill(255);
  for (let at = 0; at < 24 * 24; at++)
    if (Math.hypot((at % 24) - 12, at / 24 - 12) < 9) image.data.set([0x7a, 0x52, 0x99], at * 4);
  return [...PNG.sync.write(image)];
}

test('a dropped picture becomes the pet until a look is picked, and a bad one is explained', async () => {
  const { page } = await openLanding(web);
  await page.evaluate(() => Object.assign(pet, { paused: true, time: 'day' }).say(''));
  async function drop(bytes) {
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'me.png'));
      return transfer;
    }, bytes);
    await page.dispatchEvent('h1', 'drop', { dataTransfer });
  }
  async function becomes(violet) {
    const share = async () => shareOf(await page.screenshot({ clip: (await stateOf(page)).rect }), 'violet');
    for (let looks = 0; (await share()) > 0.2 !== violet; looks++) assert.ok(looks < 50, `violet: ${violet}`);
  }
  await drop(disc());
  await becomes(true);
  await page.locator('#pets').getByRole('button', { name: 'Duck' }).click();
  await becomes(false);
  await drop([1, 2, 3]);
  await page.locator('#picture-note').getByText('Not used.').waitFor();
  assert.doesNotMatch(await page.locator('#picture-note').textContent(), /blob:/);
});
