import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { openAt } from './visitor.mjs';

const web = useBrowser();

/** What is too small for a finger, has small print in a field, or does not fit the panel's box. */
function faultsIn(panel) {
  const shown = [...panel.querySelectorAll('button, input, select')].filter((each) => each.offsetParent);
  const faults = shown.filter((each) => {
    const small = each.tagName !== 'BUTTON' && parseFloat(getComputedStyle(each).fontSize) < 16;
    return small || each.offsetWidth < 44 || each.offsetHeight < 44;
  });
  const pages = [...panel.querySelectorAll('[role=tabpanel]:not([hidden]), [role=tablist]')];
  const misfits = pages.filter((each) => each.scrollWidth !== panel.clientWidth);
  return [...faults, ...misfits].map((each) => `${each.className}: ${each.textContent}`);
}

for (const [width, height] of [
  [360, 740],
  [844, 390],
]) {
  test(`at ${width}×${height} each page fills the panel, and suits a finger`, async () => {
    const page = await web.openPet({}, { viewport: { width, height }, hasTouch: true, isMobile: true });
    await page.evaluate(() => (pet.birds.spawn(), pet.fair.invite()));
    const { panel } = await openAt(page);
    const tabs = await panel.getByRole('tab').all();
    assert.equal(tabs.length, 5);
    for (const tab of tabs) {
      await tab.tap();
      assert.deepEqual(await panel.evaluate(faultsIn), []);
    }
  });
}
