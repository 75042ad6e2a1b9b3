// What becomes of the sources' `import()`s: files of their own in the module, and the second half of a one-file script.

import { relative, resolve } from 'node:path';

const importsOf = (sources) => sources.map((source) => `import './${source}';`).join('');

/** Gives `answer` each `import()`'s source, as a path from the checkout's root with no ending. */
const onDynamicImport = ({ onResolve }, answer) =>
  onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
    kind === 'dynamic-import' ? answer(relative('.', resolve(resolveDir, path))) : undefined,
  );

/**
 * esbuild makes a file for each mix of importers, and the entry would need a dozen tiny ones. This plugin has every
 * chunk import them all, so that they are one. `metafile` is that of a build without it.
 */
export function oneSharedChunk(entry, { outputs }) {
  const shared = outputs[entry].imports
    .filter(({ kind }) => kind === 'import-statement')
    .flatMap(({ path }) => Object.keys(outputs[path].inputs));
  return {
    name: 'one-shared-chunk',
    setup(build) {
      onDynamicImport(build, (path) => ({ path, namespace: 'chunk' }));
      build.onLoad({ filter: /./, namespace: 'chunk' }, ({ path }) => ({
        contents: `${importsOf(shared)} export * from './${path}';`,
        resolveDir: '.',
      }));
    },
  };
}

/**
 * Left to itself, esbuild wraps each late source in a function, which costs 3 KB gzipped. Here the script is one async
 * function: the front, a wait for the first `import()`, and then all the rest.
 *
 * Gives esbuild's options, and `wrap` for the code that it then writes. `metafile` is that of a plain build.
 */
export function twoHalves(entry, { inputs }) {
  const late = Object.values(inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ kind, external }) => kind === 'dynamic-import' && !external)
    .map(({ path }) => path.replace(/\.ts$/, ''));
  const contents = `
    import './${entry}';
    import 'data:text/javascript,await chunksWanted';
    ${late.map((path, index) => `import * as chunk${index} from './${path}';`).join('')}
    provideChunks([${late.map((_, index) => `chunk${index}`)}]);`;
  const setup = (build) =>
    onDynamicImport(build, (path) => ({ path: `${late.indexOf(path)}`, external: true }));
  const wrap = (code) => `(() => {
    'use strict';
    let wantChunks, provideChunks;
    const chunksWanted = new Promise((resolve) => (wantChunks = resolve));
    const chunks = new Promise((resolve) => (provideChunks = resolve));
    const importChunk = async (index) => (wantChunks(), (await chunks)[index]);
    (async function () {\n${code.replace(/\bimport\("(\d+)"\)/g, 'importChunk($1)')}})();
  })();\n`;
  return { stdin: { contents, resolveDir: '.' }, plugin: { name: 'two-halves', setup }, wrap };
}
