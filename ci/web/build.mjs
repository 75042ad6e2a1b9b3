// Bundles web/ into dist/, and shell/ into build/site/. Usage: build.mjs WASM [--quick]

import { build, transform } from 'esbuild';
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { writeManual } from './manual.mjs';
import { drawPictures } from './pictures.mjs';
import { withoutNames } from './wasm-file.mjs';

const SITE = 'build/site';
const quick = process.argv.includes('--quick');
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

async function pack(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm))
    .filter(({ module }) => module !== 'host')
    .map(({ name }) => name);
  if (imports.length > 0) {
    throw new Error(
      `The wasm must import only from the host, but the C++ uses I/O or a clock: ${imports.join(', ')}`,
    );
  }
  if (quick) return gzipSync(wasm, { level: 1 });
  const { gzipAsync } = await import('@gfx/zopfli');
  return Buffer.from(await gzipAsync(withoutNames(wasm), { numiterations: 15, blocksplittingmax: 0 }));
}

const provided = {
  'gardenling:wasm': (await pack(readFileSync(process.argv[2]))).toString('base64'),
  'gardenling:version': version,
};

const plugin = {
  name: 'gardenling',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^gardenling:(wasm|version)$/ }, ({ path }) => ({ path, namespace: 'provided' }));
    onLoad({ filter: /./, namespace: 'provided' }, ({ path }) => ({
      contents: provided[path],
      loader: 'text',
    }));
    // The embed adopts its styles from text. A page's own CSS goes to the main.css beside its main.js.
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      if (!path.startsWith(resolve('web') + sep)) return undefined;
      const { code } = await transform(readFileSync(path), {
        loader: 'css',
        minify: true,
        target: 'safari16.4',
      });
      return { contents: code.trim(), loader: 'text' };
    });
  },
};

const bundle = (options) =>
  build({
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minify: !quick,
    plugins: [plugin],
    define: { WITH_HOME: 'true' },
    ...options,
  });

async function buildPackage() {
  const banner = {
    js: `/*! Gardenling ${version}, MIT licence. Includes SDL2 (zlib) and nlohmann/json (MIT). */`,
  };
  const script = { entryPoints: ['web/script.ts'], outfile: 'dist/gardenling.js', format: 'iife' };
  const { metafile } = await bundle({ ...script, banner, metafile: true });
  writeFileSync('build/script-parts.json', JSON.stringify(metafile.outputs[script.outfile].inputs));
  await bundle({ entryPoints: ['web/index.ts'], outfile: 'dist/gardenling.mjs', banner });
  if (existsSync('web/cli/main.ts')) {
    const shebang = { js: '#!/usr/bin/env node' };
    await bundle({
      entryPoints: ['web/cli/main.ts'],
      outfile: 'dist/cli.mjs',
      platform: 'node',
      banner: shebang,
    });
  }
}

async function buildSite() {
  rmSync(SITE, { recursive: true, force: true });
  for (const file of ['gardenling.js', 'gardenling.mjs']) cpSync(`dist/${file}`, `${SITE}/${file}`);
  if (existsSync('assets/pets')) cpSync('assets/pets', `${SITE}/pets`, { recursive: true });
  if (!existsSync('shell')) return;
  cpSync('shell', SITE, { recursive: true, filter: (path) => !/\.tsx?$/.test(path) });
  const entryPoints = readdirSync('shell', { recursive: true })
    .filter((path) => /(^|\/)main\.tsx?$/.test(path))
    .map((path) => `shell/${path}`);
  await bundle({
    entryPoints,
    outbase: 'shell',
    outdir: SITE,
    loader: { '.woff2': 'file', '.svg': 'dataurl' },
  });
  for (const font of ['fredoka', 'nunito']) {
    cpSync(`node_modules/@fontsource-variable/${font}/LICENSE`, `${SITE}/${font}-licence.txt`);
  }
  writeManual(SITE);
  const { outputFiles } = await bundle({ entryPoints: ['web/internal/core/core.ts'], write: false });
  await drawPictures(outputFiles[0].text, SITE);
}

try {
  await buildPackage();
  await buildSite();
} catch (error) {
  // esbuild has already printed its own errors.
  if (!error.errors) throw error;
  process.exitCode = 1;
}
