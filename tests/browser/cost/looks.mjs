// How often the pet measures the page.
import { pass } from '../support/pet.mjs';

function countLooks() {
  window.looks = 0;
  for (const owner of [Element.prototype, Range.prototype]) {
    for (const name of ['getBoundingClientRect', 'getClientRects']) {
      const real = owner[name];
      owner[name] = function () {
        window.looks++;
        return real.call(this);
      };
    }
  }
}

/** In a minute's walking while nothing changes, and after one change. */
export async function looksAtPage(web, paragraphs) {
  const body = `<main style="width: 600px; margin: auto">${'<p>Words, and <a href="#">a link</a></p>'.repeat(paragraphs)}</main>`;
  const page = await web.openPet(
    { garden: 'none', surfaces: 'none' },
    { body, init: countLooks, clock: true },
  );
  const take = () => page.evaluate(() => [window.looks, (window.looks = 0)][0]);
  await pass(page, 3);
  await take();
  await pass(page, 60);
  const unchanged = await take();
  await page.evaluate(() => (document.body.className = 'changed'));
  await pass(page, 3);
  const changed = await take();
  await page.close();
  return { unchanged, changed };
}
