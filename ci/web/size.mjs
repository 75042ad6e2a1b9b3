// Prints what each part adds to each script in dist/, and fails if one is over its limit.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Reader, Section, sectionsOf, withoutNames } from './wasm-file.mjs';

/** In bytes, gzipped. */
const LIMITS = { gardenling: 240_000, 'gardenling-page': 150_000 };
const FOLDER = 'build/wasm';

const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length;

/** The part that a demangled symbol belongs to. A template goes to the first part that it names. */
function partOf(symbol) {
  const match = /gardenling::(?:([a-z_]+)::)?|SDL_|^Blit/.exec(symbol);
  if (!match) return 'C and C++ libraries';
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
function constantsOf(sections, map) {
  const memory = Buffer.alloc(2 << 20);
  new Reader(sections.find(({ id }) => id === Section.data).body).list((reader) => {
    reader.at += 2; // The segment's flags, and i32.const.
    const address = reader.number();
    reader.at += 1; // The end of that expression.
    reader.block().copy(memory, address);
  });
  const rows = readFileSync(map, 'utf8').matchAll(/^ *([\da-f]+) +[\da-f]+ +([\da-f]+) {17}(\S.*)$/gm);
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

/** Returns the gzipped size. `chosen` asks for the largest symbols that match it. */
function report(name, chosen) {
  const wasm = readFileSync(`${FOLDER}/${name}.wasm`);
  const sections = sectionsOf(wasm);
  const functions = functionsOf(sections);
  const constants = constantsOf(sections, `${FOLDER}/${name}.map`);
  const script = readFileSync(`dist/${name}.js`, 'latin1');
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
  console.log(`== ${name}.js\n`);
  console.log(
    `${String(total - glue).padStart(9)}  WebAssembly (${withoutNames(wasm).length} before gzip), about:`,
  );
  printShares(parts, total - glue);

  const files = Object.entries(JSON.parse(readFileSync(`${FOLDER}/${name}-parts.json`, 'utf8')))
    .filter(([path]) => !path.startsWith('provided:'))
    .map(([path, { bytesInOutput }]) => [path.split('/').slice(0, -1).slice(0, 3).join('/'), bytesInOutput]);
  console.log(`\n${String(glue).padStart(9)}  JavaScript and CSS, about:`);
  printShares(
    weigh(files, (sizes) => sizes.reduce((a, b) => a + b)),
    glue,
  );

  if (chosen) {
    console.log(`\nThe largest symbols that match "${chosen}", before gzip:`);
    const matching = [...functions, ...constants].filter(({ name }) =>
      `${partOf(name)} ${name}`.includes(chosen),
    );
    for (const { name, bytes } of matching.sort((a, b) => b.bytes.length - a.bytes.length).slice(0, 40)) {
      console.log(`${String(bytes.length).padStart(9)}  ${name.slice(0, 140)}`);
    }
  }

  return total;
}

for (const [name, limit] of Object.entries(LIMITS)) {
  const total = report(name, process.argv[2]);
  console.log(`\ndist/${name}.js is ${total} bytes gzipped; the limit is ${limit}.\n`);
  if (total > limit) process.exitCode = 1;
}
