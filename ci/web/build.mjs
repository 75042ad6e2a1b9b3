// Bundles web/ into dist/, and shell/ into build/site/. Usage: build.mjs CMAKE_FOLDER [--quick | --package]

import { writeFileSync } from 'node:fs';
import { bundlerFor, run } from './bundler.mjs';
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
  await whole.ship('web/index.ts', 'dist/gardenling.mjs');
  await whole.ship('web/cli/main.ts', 'dist/cli.mjs', { platform: 'node', shebang: '#!/usr/bin/env node\n' });
  if (mode !== '--package') await buildSite(whole);
});
