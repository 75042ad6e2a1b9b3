// Turns the built core into JavaScript with Binaryen's wasm2js, for pages whose policy forbids WebAssembly.

import { transform } from 'esbuild';
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';

const FEATURES = ['bulk-memory', 'sign-ext', 'nontrapping-float-to-int', 'mutable-globals'].map(
  (name) => `--enable-${name}`,
);

const binaryen = (tool, ...given) =>
  promisify(execFile)(`${process.env.BINARYEN}/bin/${tool}`, [...FEATURES, ...given]);

/** A function that does one kind of load or store: whole if its address allows, and otherwise byte by byte. */
function accessor(operation) {
  const [, type, bits, verb, narrow] = /^([if](\d+))\.(load|store)(\d*)/.exec(operation);
  // wasm2js takes a 64-bit integer in halves.
  const bytes = Math.min((narrow || bits) / 8, type === 'f64' ? 8 : 4);
  const [signature, result, value] =
    verb === 'load'
      ? [`(result ${type})`, `(result ${type})`, '']
      : [`(param $value ${type})`, '', '(local.get $value)'];
  return `(func $${operation} (param $offset i32) (param $at i32) ${signature}
    (local.set $at (i32.add (local.get $at) (local.get $offset)))
    (if ${result} (i32.and (local.get $at) (i32.const ${bytes - 1}))
      (then (${operation} align=1 (local.get $at) ${value}))
      (else (${operation} (local.get $at) ${value}))))`;
}

/** A release marks every access as unaligned, to gzip better. wasm2js would spell each one out in bytes. */
function withAccessors(text) {
  const used = new Set();
  const calls = text.replace(
    /\(([if]\d+\.(?:load|store)\w*)(?: offset=(\d+))? align=1\b/g,
    (_, operation, offset = 0) => (used.add(operation), `(call $${operation} (i32.const ${offset})`),
  );
  return `${calls.slice(0, calls.lastIndexOf(')'))}${[...used].map(accessor).join('\n')})`;
}

/** It is made once for each core, and kept with the links of ci/cached-link. */
async function translated(wasmPath) {
  const inputs = [wasmPath, new URL(import.meta.url), 'ci/versions'];
  const hash = inputs.reduce((hash, path) => hash.update(readFileSync(path)), createHash('sha256'));
  const folder = `${process.env.cache}/results`;
  const path = `${folder}/link-${hash.digest('hex')}.js`;
  if (existsSync(path)) return path;
  mkdirSync(folder, { recursive: true });
  const scratch = `${path}.${process.pid}`;
  await binaryen('wasm-dis', wasmPath, '-o', `${scratch}.wat`);
  writeFileSync(`${scratch}.wat`, withAccessors(readFileSync(`${scratch}.wat`, 'utf8')));
  await binaryen('wasm2js', '--emscripten', '-O1', `${scratch}.wat`, '-o', scratch);
  rmSync(`${scratch}.wat`);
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
