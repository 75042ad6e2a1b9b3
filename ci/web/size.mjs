// Prints what each part adds to dist/gardenling.js, and fails if the whole is over the limit.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Reader, Section, sectionsOf, withoutNames } from './wasm-file.mjs';

const LIMIT_BYTES = 200_000;
const WASM = 'build/wasm/gardenling';

const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length;

/** The part that a demangled symbol belongs to. A template goes to the first part that it names. */
function partOf(symbol) {
  const match = /nlohmann|gardenling::(?:([a-z]+)::)?|SDL_|^Blit/.exec(symbol);
  if (!match) return 'C and C++ libraries';
  if (match[0] === 'nlohmann') return 'nlohmann_json';
  return match[0].startsWith('gardenling') ? (match[1] ?? 'base and catalog') : 'SDL2';
}

function functionsOf(sections) {
  const custom = sections.filter(({ id }) => id === Section.custom).map(({ body }) => new Reader(body));
  const nameSection = custom.find((reader) => reader.block().toString() === 'name');
  const functionNames = new Reader(nameSection.sections().find(({ id }) => id === 1).body);
  const names = new Map(functionNames.list((reader) => [reader.number(), reader.block().toString()]));
  const imported = new Reader(sections.find(({ id }) => id === Section.import).body).number();
  const code = new Reader(sections.find(({ id }) => id === Section.code).body);
  return code
    .list((reader) => reader.block())
    .map((bytes, index) => ({ name: names.get(imported + index) ?? '', bytes }));
}

/** Named constants, found by the linker's map in the memory that the data section fills. */
function constantsOf(sections) {
  const memory = Buffer.alloc(2 << 20);
  new Reader(sections.find(({ id }) => id === Section.data).body).list((reader) => {
    reader.at += 2; // The segment's flags, and i32.const.
    const address = reader.number();
    reader.at += 1; // The end of that expression.
    reader.block().copy(memory, address);
  });
  const rows = readFileSync(`${WASM}.map`, 'utf8').matchAll(
    /^ *([\da-f]+) +[\da-f]+ +([\da-f]+) {17}(\S.*)$/gm,
  );
  return [...rows]
    .filter(([, , , name]) => name.includes('gardenling::'))
    .map(([, address, size, name]) => ({
      name,
      bytes: memory.subarray(parseInt(address, 16)).subarray(0, parseInt(size, 16)),
    }));
}

/** Shares `total` out among the parts by their weights. */
function printShares(weights, total) {
  const sum = [...weights.values()].reduce((a, b) => a + b, 0);
  for (const [part, weight] of [...weights].sort((a, b) => b[1] - a[1])) {
    console.log(`${((weight / sum) * total).toFixed(0).padStart(9)}  ${part}`);
  }
}

function weigh(entries, weightOf) {
  const groups = new Map();
  for (const [part, item] of entries) groups.set(part, [...(groups.get(part) ?? []), item]);
  return new Map([...groups].map(([part, items]) => [part, weightOf(items)]));
}

const wasm = readFileSync(`${WASM}.wasm`);
const sections = sectionsOf(wasm);
const functions = functionsOf(sections);
const constants = constantsOf(sections);
const script = readFileSync('dist/gardenling.js', 'latin1');
const total = gzipped(Buffer.from(script, 'latin1'));
const glue = gzipped(Buffer.from(script.replace(/H4sI[\w+/=]{1000,}/, ''), 'latin1'));

const weighBytes = (items) => gzipped(Buffer.concat(items.map(({ bytes }) => bytes)));
const parts = weigh(
  [
    ...functions.map((item) => [partOf(item.name), item]),
    ...constants.map((item) => [`${partOf(item.name)}, tables`, item]),
  ],
  weighBytes,
);
const data = sections.find(({ id }) => id === Section.data).body;
parts.set('strings and other data', Math.max(0, gzipped(data) - weighBytes(constants)));
console.log(
  `${String(total - glue).padStart(9)}  WebAssembly (${withoutNames(wasm).length} before gzip), about:`,
);
printShares(parts, total - glue);

const files = Object.entries(JSON.parse(readFileSync(`${WASM}-parts.json`, 'utf8')))
  .filter(([path]) => !path.startsWith('provided:'))
  .map(([path, { bytesInOutput }]) => [path.split('/').slice(0, -1).slice(0, 3).join('/'), bytesInOutput]);
console.log(`\n${String(glue).padStart(9)}  JavaScript and CSS, about:`);
printShares(
  weigh(files, (sizes) => sizes.reduce((a, b) => a + b)),
  glue,
);

const [chosen] = process.argv.slice(2);
if (chosen) {
  console.log(`\nThe largest symbols that match "${chosen}", before gzip:`);
  const matching = [...functions, ...constants].filter(({ name }) =>
    `${partOf(name)} ${name}`.includes(chosen),
  );
  for (const { name, bytes } of matching.sort((a, b) => b.bytes.length - a.bytes.length).slice(0, 40)) {
    console.log(`${String(bytes.length).padStart(9)}  ${name.slice(0, 140)}`);
  }
}

console.log(`\ndist/gardenling.js is ${total} bytes gzipped; the limit is ${LIMIT_BYTES}.`);
if (total > LIMIT_BYTES) process.exitCode = 1;
