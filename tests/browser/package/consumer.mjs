// Somebody else's project, outside the checkout, and what it must be able to do with the package.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { promisify } from 'node:util';
import ts from 'typescript';
import { build, preview } from 'vite';
import { part } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());

const CONTENTS = [
  'LICENSE',
  'README.md',
  ...['de', 'es', 'fr', 'ja', 'pt', 'zh'].map((language) => `assets/labels/${language}.json`),
  'assets/pets/cat.json',
  'assets/pets/cat.png',
  'assets/pets/duck.json',
  'assets/pets/duck.png',
  'assets/pets/snail.json',
  'assets/pets/snail.png',
  'package.json',
  // The browser extension is of no use to a site.
  ...filesIn(inCheckout('dist'))
    .filter((path) => !path.endsWith('.zip'))
    .map((path) => `web/release/${path}`),
].sort();

/** Taken from the checkout, to save a download. */
const LINKED = ['react', 'react-dom', '@types/react'];

// `npm test` leaves settings that would point another npm at the checkout.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_.*prefix$/.test(name))),
  // No route may need a registry.
  npm_config_offline: 'true',
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
};

/** Resolves to what the command prints, and rejects if it fails. */
export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout;
  } catch (error) {
    error.message += error.stdout;
    throw error;
  }
}

/** Copies app/ to a new folder, and installs there what `source(folder)` names. Returns the folder. */
export function useConsumer(source) {
  const folder = mkdtempSync(join(tmpdir(), 'gardenling-consumer-'));
  before(async () => {
    cpSync(new URL('app', import.meta.url), folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
    await run(folder, 'npm', 'install', `--cache=${join(folder, '.empty-cache')}`, await source(folder));
    mkdirSync(join(folder, 'node_modules/@types'));
    for (const name of LINKED) {
      symlinkSync(inCheckout(`node_modules/${name}`), join(folder, 'node_modules', name));
    }
  });
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** npm only links a folder, so that holds more than the package does. */
export function testInstalledPackage(web, folder, { isLinked = false } = {}) {
  test('it holds the released files, and brings nothing else', () => {
    const held = filesIn(join(folder, 'node_modules/gardenling'));
    assert.deepEqual(held.filter((path) => !isLinked || CONTENTS.includes(path)).sort(), CONTENTS);
    const packages = readdirSync(join(folder, 'node_modules')).filter(
      (name) => !/^(\.|react|@types)/.test(name),
    );
    assert.deepEqual(packages, ['gardenling']);
  });

  test('plain Node imports the module, and finds the script and the schema', async () => {
    const program = `
      import { createRequire } from 'node:module';
      import { define, gifts, pet, version } from 'gardenling';
      const require = createRequire(process.cwd() + '/');
      define();
      console.log(JSON.stringify([
        version === require('gardenling/package.json').version,
        gifts.length,
        pet,
        require.resolve('gardenling/script').endsWith('web/release/gardenling.js'),
        'nodes' in require('gardenling/pet.schema.json').properties,
      ]));`;
    const printed = await run(folder, process.execPath, '--input-type=module', '--eval', program);
    assert.deepEqual(JSON.parse(printed), [true, 50, null, true, true]);
  });

  test('TypeScript finds its types', () => {
    const options = { module: ts.ModuleKind.NodeNext };
    const { resolvedModule } = ts.resolveModuleName('gardenling', join(folder, 'typed.ts'), options, ts.sys);
    assert.ok(
      readFileSync(resolvedModule.resolvedFileName).equals(readFileSync(inCheckout('dist/gardenling.d.ts'))),
    );
  });

  test('its command passes a good pet file, and names the fault in a bad one', async () => {
    const check = (file) => run(folder, 'node_modules/.bin/gardenling', 'check', file);
    for (const animal of ['cat', 'duck', 'snail'])
      await check(`node_modules/gardenling/assets/pets/${animal}.json`);
    writeFileSync(join(folder, 'bad.json'), '{"nodes": [{"id": "start", "type": "start", "next": "lost"}]}');
    await assert.rejects(check('bad.json'), { code: 1, stdout: /bad\.json.*error.*lost/ });
  });

  test('a Vite app that imports the module, or the script, has a living pet', async (t) => {
    const input = ['index.html', 'script.html'].map((page) => join(folder, page));
    const config = { root: folder, logLevel: 'error', build: { rolldownOptions: { input } } };
    await build(config);
    const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
    t.after(() => server.close());
    const [address] = server.resolvedUrls.local;

    const page = await web.visit(address);
    await page.waitForFunction(() => window.pet?.state?.tick > 0);
    await part(page, 'garden').waitFor();
    assert.deepEqual(await page.evaluate(() => [pet.owned, 'Gardenling' in window]), [['telescope'], false]);

    await page.goto(`${address}script.html`);
    await page.waitForFunction(() => window.Gardenling?.pet?.state?.tick > 0);
    assert.deepEqual(
      page.warnings.filter((text) => !text.includes('404')),
      [],
    );
  });
}
