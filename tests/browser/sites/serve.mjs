// Builds the sites that use other people's frameworks, and serves each with the script at /gardenling.js.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { inCheckout, startServer } from '../support/server.mjs';

const HERE = 'tests/browser/sites';
const here = (path) => inCheckout(`${HERE}/${path}`);
const SOURCES =
  `package-lock.json serve.mjs react/page.jsx react/client.jsx react/server.jsx vitepress/index.md
  vitepress/returns.md vitepress/handbook.md vitepress/.vitepress/config.js`.split(/\s+/);

export const SITES = ['vitepress', 'bootstrap', 'react'];

async function buildReact(folder) {
  const options = { bundle: true, jsx: 'automatic', minify: true };
  await build({ ...options, entryPoints: [here('react/client.jsx')], outfile: `${folder}/client.js` });
  await build({
    ...options,
    entryPoints: [here('react/server.jsx')],
    outfile: `${folder}/server.mjs`,
    format: 'esm',
  });
  // React's server for browsers opens a port that would keep Node running, so it has a process of its own.
  const print = `import { html } from '${folder}/server.mjs'; process.stdout.write(html, () => process.exit())`;
  const { stdout } = await promisify(execFile)('node', ['--input-type=module', '-e', print]);
  writeFileSync(`${folder}/index.html`, stdout);
}

/** Returns the folder, from the checkout's root. It is built once for each state of the sources. */
export async function buildSites() {
  const hash = SOURCES.reduce((hash, path) => hash.update(readFileSync(here(path))), createHash('sha1'));
  const folder = `build/sites-${hash.digest('hex').slice(0, 8)}`;
  if (existsSync(inCheckout(folder))) return folder;
  // Two test files may be building at once.
  const scratch = inCheckout(`${folder}-${process.pid}`);
  mkdirSync(scratch, { recursive: true });
  await buildReact(`${scratch}/react`);
  const source = here(`building-${process.pid}`);
  cpSync(here('vitepress'), source, { recursive: true });
  await promisify(execFile)(here('node_modules/.bin/vitepress'), [
    'build',
    source,
    '--outDir',
    `${scratch}/vitepress`,
  ]);
  rmSync(source, { recursive: true });
  if (existsSync(inCheckout(folder))) rmSync(scratch, { recursive: true });
  else renameSync(scratch, inCheckout(folder));
  return folder;
}

/** Each call gives a new origin, and so new storage. A site is at `/NAME/`. */
export async function serveSites() {
  const folder = await buildSites();
  return startServer({
    '/modules/': `${HERE}/node_modules`,
    '/bootstrap/': `${HERE}/bootstrap`,
    '/vitepress/': `${folder}/vitepress`,
    '/react/': `${folder}/react`,
    '/': 'dist',
  });
}
