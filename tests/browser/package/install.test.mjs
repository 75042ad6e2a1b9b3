import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { createServer } from 'vite';
import { examplesIn } from '../support/examples.mjs';
import { useBrowser } from '../support/harness.mjs';
import { part } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';
import { run, testInstalledPackage, useConsumer } from './consumer.mjs';
import { stageRelease } from './stage.mjs';

const release = stageRelease();
const web = useBrowser();

test('npm has no script to run, for which it would first install every tool of a git dependency', () => {
  const { scripts } = JSON.parse(readFileSync(inCheckout('package.json')));
  const run = Object.keys(scripts).filter((name) =>
    /^(pre|post)?(install|prepare|pack|publish|build)$/.test(name),
  );
  assert.deepEqual(run, []);
});

describe('installed from a git URL', () => {
  testInstalledPackage(
    web,
    useConsumer(() => `git+${pathToFileURL(release)}`),
  );
});

describe('installed from a folder', () => {
  testInstalledPackage(
    web,
    useConsumer(() => release),
    { isLinked: true },
  );
});

describe('installed from the tarball', () => {
  const folder = useConsumer(async (folder) => {
    const name = await run(release, 'npm', 'pack', '--silent', '--pack-destination', folder);
    return `./${name.trim()}`;
  });
  testInstalledPackage(web, folder);

  test('strict TypeScript accepts its types and the examples in the docs, and catches mistakes', async () => {
    const examples = examplesIn('docs/embedding.md').filter(({ language }) => /^tsx?$/.test(language));
    assert.ok(examples.length >= 2);
    const files = examples.map(({ language, code }, index) => {
      writeFileSync(join(folder, `example-${index}.${language}`), code);
      return `example-${index}.${language}`;
    });
    const options = `--strict --exactOptionalPropertyTypes --noUncheckedIndexedAccess --verbatimModuleSyntax
      --noEmit --skipDefaultLibCheck --target es2022 --module nodenext --jsx react-jsx`;
    const tsc = inCheckout('node_modules/.bin/tsc');
    assert.equal(await run(folder, tsc, ...options.split(/\s+/), 'typed.ts', ...files), '');
  });

  // Only React's development build mounts twice, so these use Vite's development server.
  describe('in React’s strict mode', () => {
    let vite;
    before(async () => {
      const server = { host: '127.0.0.1', port: 0, watch: null };
      const optimizeDeps = { include: ['gardenling', 'react', 'react-dom', 'react-dom/client'] };
      // An earlier build in this process leaves it at production.
      process.env.NODE_ENV = 'development';
      vite = await createServer({ root: folder, logLevel: 'error', server, optimizeDeps });
      vite.middlewares.stack.unshift({ route: '/favicon.ico', handle: (_, response) => response.end() });
      await vite.listen();
    });
    after(() => vite?.close());

    async function openApp() {
      const page = await web.visit(`${vite.resolvedUrls.local[0]}react.html`);
      await page.waitForFunction(() => window.app);
      return page;
    }

    async function assertOnePet(page, name) {
      await page.evaluate(() => (window.pet = document.querySelector('garden-pet')).ready);
      for (const tag of ['garden-pet', 'garden-pet-layer']) assert.equal(await page.locator(tag).count(), 1);
      assert.equal(await page.getByRole('img', { name: `garden of ${name}` }).count(), 1);
      assert.deepEqual(page.warnings, []);
    }

    test('the element is one pet, which follows its props and goes with them', async () => {
      const page = await openApp();
      const settings = () =>
        page.evaluate(() => [pet.scale, pet.paused, pet.focusMode, pet.sound, pet.owned, pet.corner]);
      await page.evaluate(() => {
        window.heard = [];
        window.app.renderElement({
          name: 'Rea',
          scale: 1,
          paused: true,
          'focus-mode': true,
          sound: false,
          gifts: ['bed'],
          corner: 'top-left',
          labels: { 'dock.fold': 'Weg damit' },
          'onpet-gift': ({ detail }) => window.heard.push(detail.gift),
        });
      });
      await assertOnePet(page, 'Rea');
      assert.deepEqual(await settings(), [1, true, true, false, ['bed'], 'top-left']);
      assert.equal(await part(page, 'fold-button').getAttribute('aria-label'), 'Weg damit');
      assert.deepEqual(await page.evaluate(() => (pet.unlock('kite'), window.heard)), ['kite']);

      await page.evaluate(() => window.app.renderElement({ paused: false, gifts: 'none' }));
      await assertOnePet(page, 'Pim');
      assert.deepEqual(await settings(), [2, false, false, false, ['kite'], 'bottom-right']);
      assert.equal(await part(page, 'fold-button').getAttribute('aria-label'), 'Fold the garden away');

      await page.evaluate(() => window.app.renderNothing());
      assert.equal(await page.locator('garden-pet, garden-pet-layer').count(), 0);
    });

    test('an effect that mounts twice leaves one pet, which is saved', async () => {
      const page = await openApp();
      assert.equal(await page.evaluate(() => (window.app.renderEffect(), window.mounts)), 2);
      await assertOnePet(page, 'Effie');
      await page.evaluate(() => pet.unlock('kite'));
      await page.reload();
      await page.waitForFunction(() => window.app);
      await page.evaluate(() => window.app.renderEffect());
      await assertOnePet(page, 'Effie');
      assert.ok(await page.evaluate(() => pet.owned.includes('kite')));
    });

    test('a document that a server rendered is hydrated around the manual’s component, which loses nothing', async () => {
      const { code } = examplesIn('docs/embedding.md').find(({ language }) => language === 'tsx');
      writeFileSync(join(folder, 'manual.tsx'), code);
      const { Document } = await vite.ssrLoadModule('/document.jsx');
      const html = `<!doctype html>${renderToString(createElement(Document))}`;
      vite.middlewares.stack.unshift({ route: '/served', handle: (_, response) => response.end(html) });
      const page = await web.visit(`${vite.resolvedUrls.local[0]}served`);
      await page.waitForFunction(() => window.hydrated);
      await assertOnePet(page, 'Pim');
      const seen = await page.evaluate(() => (pet.unlock('kite'), [pet.owned.sort(), pet.earn, window.gift]));
      assert.deepEqual(seen, [['bed', 'kite', 'tree'], 'off', 'kite']);
    });
  });
});
