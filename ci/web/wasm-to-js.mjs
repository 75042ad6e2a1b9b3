// Turns the built core into JavaScript with Binaryen's wasm2js, for pages whose policy forbids WebAssembly.

import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { resolve } from 'node:path';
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
  const path = `${folder}/link-${hash.digest('hex')}.mjs`;
  if (existsSync(path)) return path;
  mkdirSync(folder, { recursive: true });
  const scratch = `${path}.${process.pid}`;
  await binaryen('wasm-dis', wasmPath, '-o', `${scratch}.wat`);
  writeFileSync(`${scratch}.wat`, withAccessors(readFileSync(`${scratch}.wat`, 'utf8')));
  await binaryen('wasm2js', '--emscripten', '-O1', `${scratch}.wat`, '-o', scratch);
  const ending = `function abort() { throw new Error('The core has trapped.'); }\nexport default instantiate;\n`;
  writeFileSync(scratch, `${readFileSync(scratch, 'utf8')}\n${ending}`);
  rmSync(`${scratch}.wat`);
  renameSync(scratch, path);
  return path;
}

/** Writes a module beside the wasm, whose default export takes the imports and gives the exports. Returns its path. */
export async function coreInJs(wasmPath) {
  const path = resolve(wasmPath.replace(/\.wasm$/, '-core.mjs'));
  copyFileSync(await translated(wasmPath), path);
  return path;
}
