// The built engine, run by a host that is not <garden-pet>, on a page with no custom elements and no web storage.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { ARTICLE, useBrowser } from '../support/harness.mjs';
import { inCheckout } from '../support/server.mjs';

const web = useBrowser();

function forbid() {
  window.traces = [];
  for (const name of ['customElements', 'localStorage', 'sessionStorage', 'indexedDB'])
    Object.defineProperty(window, name, { get: () => void window.traces.push(name) });
  EventTarget.prototype.dispatchEvent = ({ type }) => window.traces.push(type);
}

test('the engine needs only a root, settings and a store, and leaves no trace in the page', async () => {
  const { outputFiles } = buildSync({
    entryPoints: [inCheckout('tests/browser/embed/other-host.ts')],
    ...{ bundle: true, format: 'esm', write: false, define: { WITH_HOME: 'true' } },
  });
  const start = readdirSync(inCheckout('dist/gardenling-chunks')).find((name) => name.startsWith('start-'));
  const files = [
    web.site.serve('/host.mjs', outputFiles[0].text),
    `${web.cdn.origin}/gardenling-chunks/${start}`,
  ];
  const markup = '<button data-pet-gift="globe">A gift</button><p data-pet-gift="gnome" data-pet-on="load">';
  const page = await web.open(markup + ARTICLE, { init: forbid });
  const names = () => page.evaluate(() => Object.keys(window).filter((name) => !name.startsWith('__')));
  const [namesBefore, empty] = [await names(), await page.screenshot()];

  const stored = await page.evaluateHandle(() => ({}));
  const run = () =>
    stored.evaluateHandle(async (stored, files) => {
      const [{ host }, { createEngine }] = await Promise.all(files.map((file) => import(file)));
      return host(createEngine, stored);
    }, files);
  const first = await run();
  assert.ok(!empty.equals(await page.screenshot()), 'nothing is drawn');
  await page.locator('[data-pet-gift=globe]').click();
  await first.evaluate(({ engine }) => {
    engine.send('unlock', { gifts: ['kite'], source: 'script' });
    engine.choose({ name: 'Turnip' });
    engine.stage.dock.showPanel(true);
  });
  await page.waitForFunction(({ engine }) => engine.stage.layer.root.querySelector('[role=tab]'), first);
  assert.equal(
    await page.evaluate(() => [...document.all].filter((element) => element.shadowRoot).length),
    0,
  );
  await first.evaluate(({ end }) => end());
  await page.waitForFunction((stored) => stored.pet?.includes('Turnip'), stored);

  const restored = await (
    await run()
  ).evaluate(({ engine }) => [engine.choices.name, engine.query('gifts', {}).kept]);
  assert.deepEqual(restored, ['Turnip', ['kite']]);
  assert.deepEqual(await page.evaluate('traces'), []);
  assert.deepEqual(await names(), namesBefore);
  assert.deepEqual(page.warnings, []);
});
