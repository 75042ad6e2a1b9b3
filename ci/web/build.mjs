// Bundles web/ into dist/, and shell/ into build/site/. Usage: build.mjs CMAKE_FOLDER [--quick | --package]

import { writeFileSync } from 'node:fs';
import { bundlerFor, run } from './bundler.mjs';
import { buildExtension } from './extension.mjs';
import { completePackage } from './package.mjs';
import { buildSite } from './site.mjs';

const [folder, mode] = process.argv.slice(2);

/** Writes dist/NAME.js, and for ci/size what each source added to it. */
async function buildScript(name) {
  const bundler = await bundlerFor(`${folder}/${name}.wasm`, { quick: mode === '--quick' });
  writeFileSync(`${folder}/${name}-parts.json`, JSON.stringify(await bundler.script(`dist/${name}.js`)));
  return bundler;
}

await run(async () => {
  const whole = await buildScript('gardenling');
  await buildScript('gardenling-page');
  await whole.module('dist');
  await whole.ship('web/cli/main.ts', 'dist/cli.mjs', {
    platform: 'node',
    mainFields: ['module', 'main'],
    shebang: '#!/usr/bin/env node\n',
    // The image decoders are bundled, so that the package has no dependencies. Some of them are CommonJS.
    prelude: "const require = (await import('node:module')).createRequire(import.meta.url);",
    loader: { '.wasm': 'binary' },
    withPackages: true,
  });
  await completePackage(whole);
  if (mode !== '--quick') await buildExtension(whole, `${folder}/gardenling.wasm`);
  if (mode !== '--package') await buildSite(whole);
});
