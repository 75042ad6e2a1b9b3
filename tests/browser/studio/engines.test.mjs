// The studio's main flow, opened from the disk, in the browsers that Playwright does not drive here.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchFirefox } from '../engines/drivers/firefox.mjs';
import { launchWebKit } from '../engines/drivers/webkit.mjs';
import { eventually } from '../engines/eventually.mjs';
import { inCheckout } from '../support/server.mjs';
import { playedBy, sheet, zip } from './art.mjs';

/** Runs in the page. The middle of the first element that has the text, or null. */
function middleOf(selector, text) {
  const element = [...document.querySelectorAll(selector)].find(({ textContent }) =>
    textContent.includes(text),
  );
  element?.scrollIntoView({ block: 'nearest' });
  const box = element?.getBoundingClientRect();
  return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}

/** WebKit hides the files of a drop that a script makes, so this answers the file input instead. */
function pickZip(base64) {
  HTMLInputElement.prototype.click = function () {
    const files = [new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], 'blob.zip')];
    Object.defineProperty(this, 'files', { value: files }).dispatchEvent(new Event('change'));
  };
}

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`in ${name} a zipped sheet is cut, a graph is wired and runs, and both outlast a reload`, async (t) => {
    const driver = await launch({ width: 1280, height: 720 });
    t.after(() => driver.close());
    const find = (selector, text = '') =>
      eventually(`${selector} ${text} shows`, () => driver.run(middleOf, selector, text));
    async function click(text, selector = 'button') {
      await driver.press(await find(selector, text));
      await driver.release();
    }

    await driver.visit(pathToFileURL(inCheckout('dist/gardenling-studio.html')).href);
    await click('Behaviour');
    const rows = [
      [1, 2, null],
      [3, 4, 5],
    ];
    await driver.run(pickZip, zip({ 'blob.png': sheet(rows) }).toString('base64'));
    await click('Open…');
    await click('Add 2 sprites');
    await click('', '.inspector input');
    await driver.type('Blob');
    await click('Walk', '.palette button');
    const start = await find('[data-node="start"] .title');
    await driver.press(await find('[data-node="walk"] [data-handleid="next"]'));
    await driver.move({ x: start.x + 20, y: start.y - 40 });
    await driver.move(start);
    await driver.release();
    await find('button', 'No problems');
    await find('[data-node="walk"][aria-current="step"]');

    await find('.saving', 'Saved in this browser');
    await driver.reload();
    await click('Export');
    await click('inside the tag', 'dialog label');
    const tag = await driver.run(() => document.querySelector('textarea').value);
    const file = JSON.parse(/id="pet-blob">([^<]*)/.exec(tag)[1]);
    assert.deepEqual(playedBy(file), { idle: [1, 2], walk: [3, 4, 5] });
    assert.deepEqual(
      file.nodes.map(({ next }) => next),
      ['walk', 'start'],
    );
  });
}
