// `import 'gardenling'` adds little to a site's own bundle, and the rest comes when it is needed.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { ARTICLE, useBrowser } from '../support/harness.mjs';
import { openPanel, part } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';

/** Bytes, gzipped. */
const FRONT_LIMIT = 12_000;

const web = useBrowser();
const root = mkdtempSync(`${tmpdir()}/gardenling-`);
after(() => rmSync(root, { recursive: true }));

const installed = `${root}/node_modules/gardenling`;
cpSync(inCheckout('dist'), installed, { recursive: true });
writeFileSync(`${installed}/package.json`, '{ "type": "module", "exports": "./gardenling.mjs" }');
const entry = `${root}/app.js`;
writeFileSync(entry, "import { mount } from 'gardenling';\nwindow.mount = mount;");

/** Each writes app.js, and whatever that needs, to a folder. */
const BUNDLERS = {
  esbuild: (outdir) =>
    esbuild.build({
      entryPoints: [entry],
      outdir,
      bundle: true,
      splitting: true,
      format: 'esm',
      minify: true,
    }),
  vite: (outDir) =>
    vite.build({
      ...{ root, base: './', configFile: false, logLevel: 'error' },
      build: { outDir, rollupOptions: { input: entry, output: { entryFileNames: 'app.js' } } },
    }),
  async webpack(path) {
    const webpack = createRequire(inCheckout('tests/browser/sites/'))('webpack');
    // Its `auto` needs `document.currentScript`, which the page's module tag lacks.
    const output = { path, filename: 'app.js', publicPath: '/webpack/' };
    const stats = await promisify(webpack)({ mode: 'production', context: root, entry, output });
    assert.deepEqual(stats.toJson().errors, []);
  },
  none(folder) {
    mkdirSync(folder);
    cpSync(installed, folder, { recursive: true });
    writeFileSync(`${folder}/app.js`, readFileSync(entry, 'utf8').replace('gardenling', './gardenling.mjs'));
  },
};

/** Opens a page with the bundle. `fetched` fills with the texts of the scripts that it asks for. */
async function openBundle(name, isMissing = () => false) {
  const folder = `${root}/${name}`;
  const fetched = [];
  for (const path of readdirSync(folder, { recursive: true }).filter((path) => /\.m?js$/.test(path))) {
    web.site.serve(`/${name}/${path}`, (_, response) => {
      if (isMissing(path)) return response.writeHead(404).end();
      fetched.push(readFileSync(`${folder}/${path}`, 'utf8'));
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(fetched.at(-1));
    });
  }
  return { fetched, page: await web.open(`${ARTICLE}<script type="module" src="/${name}/app.js"></script>`) };
}

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`with the bundler ${name}`, async (context) => {
    await bundle(`${root}/${name}`);
    const { page, fetched } = await openBundle(name);
    // A quick build is not minified, so only a bundler's own minifier makes it comparable.
    const texts = fetched.map((text) =>
      name === 'none' ? esbuild.transformSync(text, { minify: true }).code : text,
    );
    const size = texts.reduce((sum, text) => sum + gzipSync(text, { level: 9 }).length, 0);
    context.diagnostic(`${size} bytes in ${texts.length} files`);
    assert.ok(size > 3000 && size <= FRONT_LIMIT, `the front has ${size} bytes`);

    const steps = {
      engine: () => page.evaluate(() => (window.pet = window.mount({ dock: 'open', intro: 'off' })).ready),
      postcard: async () =>
        assert.equal(await page.evaluate(async () => (await pet.postcard()).type), 'image/png'),
      panel: async () => (await openPanel(page)).getByRole('tab').first().waitFor(),
      async tour() {
        await page.evaluate(() => void pet.tour([{ target: 'h1', text: 'A heading' }]));
        await part(page, 'bubble').getByText('A heading').waitFor();
      },
    };
    for (const [what, step] of Object.entries(steps)) {
      const before = fetched.length;
      await step();
      assert.ok(fetched.length > before, `the ${what} came before it was needed`);
    }
    assert.deepEqual(page.warnings, []);
  });
}

test('a file of the module that cannot be fetched is a GardenlingError', async () => {
  BUNDLERS.none(`${root}/broken`);
  const noEngine = await openBundle('broken', (path) => path.includes('start-'));
  assert.equal(
    await noEngine.page.evaluate(() => window.mount().ready.catch(({ code }) => code)),
    'load-failed',
  );

  const { page } = await openBundle('broken', (path) => /panel-|postcard-|tour-/.test(path));
  const codes = await page.evaluate(async () => {
    const pet = window.mount({ dock: 'open' });
    await pet.ready;
    document.querySelector('garden-pet-layer').shadowRoot.querySelector('[part~=menu-button]').click();
    const reported = new Promise((_, reject) =>
      pet.addEventListener('pet-error', ({ detail }) => reject(detail)),
    );
    const failures = [reported, pet.postcard(), pet.tour([{ text: 'Hello' }])];
    return Promise.all(failures.map((failure) => failure.catch(({ code }) => code)));
  });
  assert.deepEqual(codes, Array(3).fill('load-failed'));
});
