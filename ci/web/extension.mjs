// Builds shell/extension into dist/gardenling-extension.zip. The same sources give the same bytes.

import { encode } from 'fast-png';
import { zipSync } from 'fflate';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { noticesFor } from './notices.mjs';
import { coreInNode } from './pictures.mjs';
import { coreInJs } from './wasm-to-js.mjs';

const HERE = 'shell/extension';

/** The engine's modules that the extension has its own of: in the popup, and on pages. Each says why. */
const EVERYWHERE = { 'pet-file/download': 'download' };
const ON_PAGES = {
  ...EVERYWHERE,
  'base/dom': 'page/dom',
  'core/runtime/lean': 'page/core',
  'core/unpack': 'page/core',
  'panel/panel': 'page/panel',
};

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** The pet's own labels in each language, as one message, so that a page parses only those that it shows. */
function petLabels() {
  const labelsIn = (file) => JSON.stringify({ ...json(`assets/labels/${file}`), $comment: undefined });
  const files = readdirSync('assets/labels').sort();
  // In a message, a lone dollar sign begins a placeholder.
  const texts = files.map((file) => [basename(file, '.json'), labelsIn(file).replace(/\$/g, '$$$$')]);
  return { en: '{}', ...Object.fromEntries(texts) };
}

/** Only the engine's own imports are turned aside, so a stand-in can use the module that it stands in for. */
function pluginFor(standIns) {
  const own = new Map();
  for (const [theirs, ours] of Object.entries(standIns)) {
    const path = resolve('web/internal', theirs);
    if (!existsSync(`${path}.ts`))
      throw new Error(`${HERE}/${ours}.ts stands in for ${path}.ts, which has gone.`);
    own.set(path, { path: resolve(HERE, `${ours}.ts`) });
  }
  return {
    name: 'extension',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\./ }, ({ path, resolveDir }) =>
        resolveDir.startsWith(resolve('web')) ? own.get(resolve(resolveDir, path)) : undefined,
      );
      onResolve({ filter: /^gardenling:runtime$/ }, () => own.get(resolve('web/internal/core/runtime/lean')));
      onLoad({ filter: /guest\.css$/ }, ({ path }) => ({ contents: readFileSync(path), loader: 'text' }));
    },
  };
}

/** The pet, at the largest whole scale that fits. */
function iconOf({ data, width, height }, side) {
  const scale = Math.floor(side / Math.max(width, height));
  const [left, top] = [(side - width * scale) >> 1, (side - height * scale) >> 1];
  const pixels = new Uint8Array(side * side * 4);
  for (let y = 0; y < height * scale; y++) {
    for (let x = 0; x < width * scale; x++) {
      const from = (Math.floor(y / scale) * width + Math.floor(x / scale)) * 4;
      pixels.set(data.subarray(from, from + 4), ((top + y) * side + left + x) * 4);
    }
  }
  return encode({ data: pixels, width: side, height: side });
}

/** Browsers want a region after some languages, and fall back on no other. */
const LOCALES = { pt: ['pt_BR', 'pt_PT'], zh: ['zh_CN'] };

function localeFiles() {
  const labels = petLabels();
  const words = Object.entries({ ...json(`${HERE}/words.json`), labels });
  return Object.keys(labels).flatMap((language) => {
    const messages = words.map(([name, texts]) => {
      if (!texts[language]) throw new Error(`${HERE}/words.json has no "${language}" for "${name}".`);
      return [name, { message: texts[language] }];
    });
    const text = JSON.stringify(Object.fromEntries(messages));
    return (LOCALES[language] ?? [language]).map((locale) => [`_locales/${locale}/messages.json`, text]);
  });
}

export async function buildExtension({ bundle, plugin }, wasmPath) {
  const { version } = json('package.json');
  const core = (await coreInJs(wasmPath)).map((code, index) => [`core-${index}.js`, code]);
  const PAGE_SCRIPTS = JSON.stringify([...core.map(([name]) => name), 'pet.js']);
  const build = async (entry, standIns, options) => {
    const plugins = [pluginFor(standIns), plugin];
    const shared = { format: 'iife', minify: true, write: false, banner: { js: noticesFor(version) } };
    return (await bundle({ entryPoints: [`${HERE}/${entry}`], plugins, ...shared, ...options }))
      .outputFiles[0].text;
  };
  const manifest = { ...json(`${HERE}/manifest.json`), version };
  const pet = (await coreInNode(bundle)).sprite('idle');
  const files = [
    ['manifest.json', JSON.stringify(manifest, null, 2)],
    ['background.js', await build('background.ts', {}, { define: { PAGE_SCRIPTS } })],
    ...core,
    ['gate.js', await build('page/gate.ts', {})],
    ['pet.js', await build('page/pet.ts', ON_PAGES, { inject: [`${HERE}/page/image-data.ts`] })],
    ['popup.html', readFileSync(`${HERE}/popup/popup.html`)],
    ['popup.css', await build('popup/popup.css', {}, { plugins: [] })],
    ['popup.js', await build('popup/popup.ts', EVERYWHERE)],
    ...Object.entries(manifest.icons).map(([side, name]) => [name, iconOf(pet, +side)]),
    ...localeFiles(),
  ];
  const entries = Object.fromEntries(files.map(([name, content]) => [name, Buffer.from(content)]));
  // A zip's dates are local times, so this is the same in every zone.
  writeFileSync(
    'dist/gardenling-extension.zip',
    zipSync(entries, { level: 9, mtime: new Date(2020, 0, 1, 12) }),
  );
}
