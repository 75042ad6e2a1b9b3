// The saves' TypeScript and the latest built core, bundled for Node.
import assert from 'node:assert/strict';
import { existsSync, statSync } from 'node:fs';
import { bundlerFor } from '../../../ci/web/bundler.mjs';
import { inCheckout } from '../support/server.mjs';

const MODULES = [
  'generated/commands',
  'internal/core/core',
  ...['late-store', 'log', 'merge', 'saves'].map((name) => `internal/saves/${name}`),
];

const [wasm] = ['wasm', 'wasm-quick']
  .map((build) => inCheckout(`build/${build}/gardenling.wasm`))
  .filter((path) => existsSync(path))
  .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
assert.ok(wasm, 'There is no built core. Run ci/build --quick.');

const { bundle } = await bundlerFor(wasm, { quick: true });
const contents = MODULES.map((path) => `export * from './${path}';`).join('\n');
const { outputFiles } = await bundle({ stdin: { contents, resolveDir: inCheckout('web') }, write: false });
const code = Buffer.from(`${outputFiles[0].text}\n//# sourceURL=glue.js`).toString('base64');

export const glue = await import(`data:text/javascript;base64,${code}`);
