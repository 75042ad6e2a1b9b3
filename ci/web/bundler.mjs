// Bundles TypeScript around a built core. imports.d.ts lists what it provides.

import { build, transform } from 'esbuild';
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { oneSharedChunk, twoHalves } from './chunks.mjs';
import { noticesFor, noticesOfPackages } from './notices.mjs';
import { partsOf, withoutNames } from './wasm-file.mjs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const CHUNKS = 'gardenling-chunks';

/** The cut-down build has no runtime to answer for the C library. */
function checkImports(wasm) {
  const strange = WebAssembly.Module.imports(new WebAssembly.Module(wasm))
    .map(({ name }) => name)
    .filter((name) => !name.startsWith('host'));
  if (strange.length > 0) {
    throw new Error(
      `The wasm must import only from the host, but the C++ uses I/O or a clock: ${strange.join(', ')}`,
    );
  }
}

/** Node cannot import TypeScript by itself. */
export async function importTypeScript(path) {
  const { outputFiles } = await build({ entryPoints: [path], bundle: true, format: 'esm', write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

async function inStreams(wasm, thorough) {
  const { splitStreams } = await importTypeScript('ci/web/split-streams.ts');
  return splitStreams(partsOf(wasm), thorough);
}

async function packTightly(wasm) {
  const { gzipAsync } = await import('@gfx/zopfli');
  return Buffer.from(
    await gzipAsync(await inStreams(withoutNames(wasm), true), { numiterations: 30, blocksplittingmax: 0 }),
  );
}

/** Terser finds about 4% that esbuild leaves. The wasm goes last, so that it parts no code that gzip could match. */
async function tighten(script, wasmText) {
  const { minify } = await import('terser');
  const literal = JSON.stringify(wasmText);
  const { code } = await minify(script.replace(literal, 'packedWasm'), {
    ecma: 2020,
    compress: { passes: 2, negate_iife: false },
    // As esbuild writes it, so that the script reads the same under any charset.
    // Brackets round a function tell the browser to compile it while it downloads, off the page's thread.
    format: { ascii_only: true, comments: false, wrap_iife: true },
  });
  return `(function(packedWasm){${code}})(${literal});\n`;
}

/** The embed adopts its styles from text. A page's own CSS goes to the main.css beside its main.js. */
async function loadStyles({ path }) {
  if (!path.startsWith(resolve('web') + sep)) return undefined;
  const { code } = await transform(readFileSync(path), { loader: 'css', minify: true, target: 'safari16.4' });
  return { contents: code.trim(), loader: 'text' };
}

/** `core` is what CMake linked: NAME.wasm for the cut-down build, or the plain build's runtime, NAME.cjs. */
export async function bundlerFor(core, { quick = false } = {}) {
  const lean = core.endsWith('.wasm');
  const wasm = readFileSync(core.replace(/\.cjs$/, '.wasm'));
  if (lean) checkImports(wasm);
  const packed =
    lean && !quick
      ? await packTightly(wasm)
      : gzipSync(await inStreams(wasm, false), { level: quick ? 1 : 9 });
  const texts = { 'gardenling:wasm': packed.toString('base64'), 'gardenling:version': version };
  const files = {
    'gardenling:runtime': `web/internal/core/runtime/${lean ? 'lean' : 'plain'}.ts`,
    'gardenling:emscripten': core,
  };

  const plugin = {
    name: 'gardenling',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^gardenling:/ }, ({ path }) =>
        path in files ? { path: resolve(files[path]) } : { path, namespace: 'provided' },
      );
      onLoad({ filter: /./, namespace: 'provided' }, ({ path }) => ({
        contents: texts[path],
        loader: 'text',
      }));
      onLoad({ filter: /\.css$/ }, loadStyles);
    },
  };
  const define = { WITH_HOME: String(!basename(core).startsWith('gardenling-page')) };
  const bundle = (options) =>
    build({
      bundle: true,
      format: 'esm',
      target: 'es2022',
      minify: !quick,
      plugins: [plugin],
      define,
      ...options,
    });

  const survey = async (entry, options) =>
    (await bundle({ entryPoints: [entry], ...options, metafile: true, write: false })).metafile;

  /** A file that users take, with the licences at its head. Returns what each source added to it. */
  async function ship(entry, outfile, { shebang = '', prelude = '', withPackages = false, ...options } = {}) {
    const banner = { js: shebang + noticesFor(version) + prelude };
    const { metafile } = await bundle({ entryPoints: [entry], outfile, banner, metafile: true, ...options });
    const inputs = Object.assign({}, ...Object.values(metafile.outputs).map((output) => output.inputs));
    const unnamed = Object.keys(inputs).find((path) => path.includes('node_modules/'));
    if (withPackages) appendFileSync(outfile, noticesOfPackages(Object.keys(inputs)));
    else if (unnamed)
      throw new Error(
        `The bundle of ${entry} holds ${unnamed}, whose licence ci/web/notices.mjs does not give.`,
      );
    return inputs;
  }

  async function script(outfile) {
    const entry = 'web/script.ts';
    const { stdin, plugin: halves, wrap } = twoHalves(entry, await survey(entry));
    const inputs = await ship(entry, outfile, {
      entryPoints: [],
      stdin,
      plugins: [halves, plugin],
      banner: {},
    });
    const code = wrap(readFileSync(outfile, 'utf8'));
    const tight = lean && !quick ? await tighten(code, texts['gardenling:wasm']) : code;
    writeFileSync(outfile, `${noticesFor(version)}\n${tight}`);
    return inputs;
  }

  /** Writes FOLDER/gardenling.mjs, and in a folder beside it all that it imports. */
  async function module(outdir) {
    rmSync(`${outdir}/${CHUNKS}`, { recursive: true, force: true });
    const entry = `${outdir}/gardenling.mjs`;
    const options = {
      ...{ outdir, splitting: true, outExtension: { '.js': '.mjs' } },
      ...{ entryNames: 'gardenling', chunkNames: `${CHUNKS}/[name]-[hash]` },
    };
    const plugins = [oneSharedChunk(entry, await survey('web/index.ts', options)), plugin];
    await ship('web/index.ts', undefined, { ...options, plugins, banner: {} });
    // The chunks never come without the entry, which carries the licences for all.
    writeFileSync(entry, `${noticesFor(version)}\n${readFileSync(entry, 'utf8')}`);
  }

  return { bundle, plugin, ship, script, module };
}

/** Runs a program's work, and spares the user a stack trace after esbuild has printed its own errors. */
export async function run(work) {
  try {
    await work();
  } catch (error) {
    if (!error.errors) throw error;
    process.exitCode = 1;
  }
}
