// What `gardenling convert` takes for an eSheep like the largest known: 1.2 MB, with 268 animations.
// Usage: node tests/bench/convert.mjs [OUTPUT], after ci/build --quick.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { largeSheep } from '../browser/import/pets.mjs';
import { ROOT } from '../browser/pet-file/npm-command.mjs';
import { blank, png } from '../browser/studio/art.mjs';

const [COLUMNS, ROWS, SIDE] = [16, 48, 40];
const image = blank(COLUMNS * SIDE, ROWS * SIDE);
for (let at = 0, seed = 1; at < image.data.length; at += 4) {
  seed = Math.imul(seed, 1664525) + 1013904223;
  if ((at / 4) % SIDE < 11) image.data.set([seed >>> 24, (seed >>> 16) & 0xc0, 90, 255], at);
}

const folder = mkdtempSync(join(tmpdir(), 'gardenling-'));
const [input, output] = [join(folder, 'animations.xml'), process.argv[2] ?? join(folder, 'pet.json')];
writeFileSync(input, largeSheep(268, png(image), [COLUMNS, ROWS]));
const report =
  'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';
const printed = execFileSync(process.execPath, [
  '--import',
  report,
  join(ROOT, 'dist/cli.mjs'),
  'convert',
  input,
  '-o',
  output,
]);
const [result, usage] = printed.toString().trim().split('\n').slice(-2);
const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage);
const megabytes = (path) => (statSync(path).size / 2 ** 20).toFixed(2);
console.log(`${megabytes(input)} MB in, ${megabytes(output)} MB out, ${result.replace(/.*, with /, '')}`);
console.log(
  `${((userCPUTime + systemCPUTime) / 1e6).toFixed(2)} s of CPU, ${Math.round(maxRSS / 1024)} MB of memory`,
);
rmSync(folder, { recursive: true });
