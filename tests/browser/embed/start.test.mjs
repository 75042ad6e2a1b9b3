// When a pet starts, and from which tag.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ARTICLE, petReady, useBrowser } from '../support/harness.mjs';
import { pass } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';

const web = useBrowser();

/** Notes whether any WebAssembly has been started. */
function spyOnWasm() {
  const { instantiate } = WebAssembly;
  window.started = false;
  WebAssembly.instantiate = (...given) => ((window.started = true), instantiate(...given));
}

/** Opens a page whose picture comes when `release` is called. */
async function openStillLoading() {
  let asked;
  const response = new Promise((resolve) => (asked = resolve));
  const picture = web.site.serve('/slow.png', (_, response) => asked(response));
  const page = await web.open('', { clock: true, init: spyOnWasm });
  await page.clock.pauseAt(Date.now() + 60_000);
  const html = `<!doctype html>${ARTICLE}<img src="${picture}">${web.tag()}`;
  await page.goto(web.site.serve('/loading.html', html), { waitUntil: 'domcontentloaded' });
  await page.evaluate(() =>
    customElements.whenDefined('garden-pet').then(() => Gardenling.pet.unlock('kite')),
  );
  await page.clock.runFor(2000);
  return { page, release: async () => (await response).end() };
}

const ownsKite = (page) =>
  page.evaluate(() => Gardenling.pet.ready.then(() => Gardenling.pet.owned.includes('kite')));

test('the engine waits for the page to load, and calls wait for the engine', async () => {
  const { page, release } = await openStillLoading();
  assert.equal(await page.evaluate('started'), false);
  await release();
  assert.ok(await ownsKite(page));
});

test('a picture that never comes does not keep the pet away', async () => {
  const { page } = await openStillLoading();
  await page.clock.runFor(1500);
  assert.ok(await ownsKite(page));
  assert.equal(await page.evaluate('document.readyState'), 'interactive');
});

test('a prerendered page does nothing until it is shown', async () => {
  // A browser that is being driven prerenders nothing, so this plays its part.
  const init = `(${spyOnWasm})(); Object.defineProperty(document, 'prerendering', { value: true, writable: true });
    window.touched = 0;
    for (const name of ['getItem', 'setItem', 'removeItem']) {
      const plain = Storage.prototype[name];
      Storage.prototype[name] = function (...given) { return touched++, plain.apply(this, given); };
    }`;
  const page = await web.open(`<p data-pet-gift="kite" data-pet-on="load">${web.tag()}`, {
    init,
    clock: true,
  });
  await pass(page, 10);
  assert.deepEqual(await page.evaluate('[started, touched]'), [false, 0]);
  await page.evaluate(() => {
    document.prerendering = false;
    document.dispatchEvent(new Event('prerenderingchange'));
  });
  await page.waitForFunction(() => Gardenling.pet.state && Gardenling.pet.owned.includes('kite'));
});

test('a home file and a pet file that are never answered time out together', async () => {
  const silent = (path) => {
    let asked;
    return { asked: new Promise((resolve) => (asked = resolve)), url: web.site.serve(path, () => asked()) };
  };
  const [home, graph] = [silent('/home.json'), silent('/pet.json')];
  const page = await web.open(web.tag({ home: home.url, graph: graph.url }), { clock: true });
  await Promise.all([home.asked, graph.asked]);
  assert.deepEqual(page.warnings, []);
  await pass(page, 15.5);
  await page.clock.pauseAt(await page.evaluate('Date.now() + 1000'));
  await page.evaluate(() => Gardenling.pet.ready);
  assert.equal(page.warnings.filter((warning) => /did not arrive/.test(warning)).length, 2);
});

test('a tag with type="module" has its options, under any name or after a redirect', async () => {
  const renamed = web.site.serve('/mascot.js', readFileSync(inCheckout('dist/gardenling.js')));
  const short = web.site.serve('/gardenling@1', (_, response) =>
    response.writeHead(302, { location: web.script }).end(),
  );
  const other = `<script type="module" src="${web.site.serve('/app.js', '')}" data-name="Shop"></script>`;
  for (const src of [web.script, renamed, short]) {
    const page = await web.open(`${other}<script type="module" src="${src}" data-name="Turnip"></script>`);
    await petReady(page);
    assert.equal(await page.evaluate(() => pet.name), 'Turnip', src);
  }
});
