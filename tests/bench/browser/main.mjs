// Measures the rows that are named, or all of them, and prints the table. ci/bench builds, then runs this.
import { cpus, loadavg } from 'node:os';
import { startBrowser } from '../../browser/support/harness.mjs';
import { extensionRows } from './extension.mjs';
import { mapRows, memoryRows, restRows, sizeRows, startRows } from './footprint.mjs';
import { lighthouseRows } from './lighthouse.mjs';
import { nativeRows } from './native.mjs';
import { RUNNING, runningRows } from './running.mjs';
import { slowPhoneRows } from './slow-phone.mjs';
import { tableOf } from './table.mjs';

const rounds = Number(process.env.BENCH_ROUNDS ?? 6);
const OTHERS = {
  rest: restRows,
  map: mapRows,
  size: sizeRows,
  start: (web) => startRows(web, rounds),
  phone: (web) => slowPhoneRows(web, rounds),
  lighthouse: (web) => lighthouseRows(web, rounds),
  extension: (web) => extensionRows(web, rounds),
  memory: memoryRows,
  native: () => nativeRows(rounds),
};

function refuse(message) {
  console.error(`ci/bench: ${message}`);
  process.exit(2);
}

const known = Object.keys({ ...RUNNING, ...OTHERS });
const named = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name));
if (unknown !== undefined) refuse(`unknown row "${unknown}"; the rows are ${known.join(', ')}`);
if (!Number.isInteger(rounds) || rounds < 1) refuse('BENCH_ROUNDS must be a whole number, 1 or more');
const wanted = known.filter((name) => named.length === 0 || named.includes(name));

const web = await startBrowser({ whole: true });
try {
  const comparisons = wanted.flatMap((name) => RUNNING[name] ?? []);
  const rows = comparisons.length > 0 ? await runningRows(web, comparisons, rounds) : [];
  for (const name of wanted.filter((name) => name in OTHERS)) rows.push(...[await OTHERS[name](web)].flat());
  console.log(`${tableOf(rows)}\n`);
  console.log(
    `Medians of ${rounds} rounds, with the range. Chromium ${web.browser.version()}, ${cpus().length} cores of`,
    `${cpus()[0].model.trim()}, load average ${loadavg()[1].toFixed(1)}.`,
  );
  if (rows.some(({ must }) => must && !must.met)) process.exitCode = 1;
} finally {
  await web.close();
}
