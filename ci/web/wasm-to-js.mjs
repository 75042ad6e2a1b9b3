// Turns the built core into JavaScript with Binaryen's wasm2js, for pages whose policy forbids WebAssembly.

import { transform } from 'esbuild';
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { promisify } from 'node:util';

const FEATURES = ['bulk-memory', 'sign-ext', 'nontrapping-float-to-int', 'mutable-globals'].map(
  (name) => `--enable-${name}`,
);

/** It is made once for each core, and kept with the links of ci/cached-link. */
async function translated(wasmPath) {
  const inputs = [wasmPath, new URL(import.meta.url), 'ci/versions'];
  const hash = inputs.reduce((hash, path) => hash.update(readFileSync(path)), createHash('sha256'));
  const folder = `${process.env.cache}/results`;
  const path = `${folder}/link-${hash.digest('hex')}.js`;
  if (existsSync(path)) return path;
  mkdirSync(folder, { recursive: true });
  const scratch = `${path}.${process.pid}`;
  const options = [...FEATURES, '--emscripten', '-O1', wasmPath, '-o', scratch];
  await promisify(execFile)(`${process.env.BINARYEN}/bin/wasm2js`, options);
  renameSync(scratch, path);
  return path;
}

/** Characters before minifying. A browser parses a content script on the page's thread, in one task. */
const PART = 250_000;
const CUT = '/*!cut*/';

/** Lifts wasm2js's functions and variables out of the one function that holds them, so that it can be cut between them. */
function flattened(code) {
  const [, helpers, body] =
    /^function instantiate\(info\) \{(.*)^function asmFunc\(imports\) \{(.*?)^\}/ms.exec(code);
  const [functions, names] = [[''], []];
  const start = body
    .replace(/^ function .*?^ \}$/gms, (text) => {
      if (functions.at(-1).length > PART) functions.push('');
      functions[functions.length - 1] += `${text}\n`;
      return '';
    })
    .replace(/^ var (\S+) =/gm, (_, name) => (names.push(name), `${name} =`));
  const ending = `var ${names};
    function abort() { throw new Error('The core has trapped.'); }
    globalThis[Symbol.for('gardenling.core')] = (imports) => { ${start} };`;
  // The browser's decoder is many times as fast as the one that wasm2js writes.
  const withData = helpers.replace(
    /base64DecodeToExistingUint8Array\(bufferView, (\d+), /g,
    'bufferView.subarray($1).setFromBase64(',
  );
  return [...functions, withData + ending].join(`\n${CUT}\n`);
}

/**
 * Scripts to run in turn, in a content script's own globals. They leave a function under the symbol `gardenling.core`,
 * which takes the imports and gives the exports. Running them again does no harm.
 */
export async function coreInJs(wasmPath) {
  const code = flattened(readFileSync(await translated(wasmPath), 'utf8'));
  // Only within a function are its names shortened.
  const { code: small } = await transform(`function all(){${code}}`, {
    minify: true,
    legalComments: 'inline',
  });
  const parts = small.slice('function all(){'.length, small.lastIndexOf('}')).split(CUT);
  // Firefox tries to hand a script's last value back.
  return parts.map((part) => `${part};void 0;`);
}
