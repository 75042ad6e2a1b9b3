// Runs the native command, and turns its records into moments and its shots into images.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';

export const TICKS_A_SECOND = 60;
export const FRAMES_A_SECOND = 12;
export const scratch = 'build/pictures';

/** Long enough for every activity to come round. */
const SEARCH_SECONDS = 12 * 60 * 60;

export const gardenling = (...args) =>
  execFileSync('build/native/gardenling', args.map(String), { encoding: 'utf8', maxBuffer: Infinity });

const runs = new Map();

/** A run's records. Each entry into a state also has the one `before` it, the one `after` it and its `ticks`. */
function recordsOf(options) {
  const key = options.join(' ');
  if (runs.has(key)) return runs.get(key);
  const lines = gardenling('simulate', '--seconds', SEARCH_SECONDS, ...options).trimEnd();
  const records = lines.split('\n').map((line) => JSON.parse(line));
  const states = records.filter(({ type }) => type === 'state');
  for (const [index, record] of states.entries()) {
    const after = states[index + 1];
    Object.assign(record, { before: states[index - 1], after, ticks: (after ?? record).tick - record.tick });
  }
  runs.set(key, records);
  return records;
}

const fits = (record, pattern) =>
  Object.entries(pattern).every(([key, value]) =>
    value && typeof value === 'object' ? record[key] && fits(record[key], value) : record[key] === value,
  );

/** The frames of a shot, each with `width`, `height` and RGBA `data`. */
export function shoot(options, frames = 1) {
  const file = `${scratch}/shot.png`;
  mkdirSync(scratch, { recursive: true });
  gardenling('shot', ...options, '--frames', frames, '-o', file);
  const { width, height, data } = PNG.sync.read(readFileSync(file));
  const bytes = data.length / frames;
  return Array.from({ length: frames }, (_, frame) => ({
    width,
    height: height / frames,
    data: data.subarray(frame * bytes, (frame + 1) * bytes),
  }));
}

/** The frames of one of moments.mjs's moments. */
export function film(
  { record: pattern, run = ['--gifts', 'all'], hour = 0, offset = 0, seconds },
  ...options
) {
  const earliest = hour * 60 * 60 * TICKS_A_SECOND;
  const record = recordsOf(run).find((each) => each.tick >= earliest && fits(each, pattern));
  if (!record) throw new Error(`no record of "${run.join(' ')}" is like ${JSON.stringify(pattern)}`);
  const start = record.tick / TICKS_A_SECOND + offset;
  const length = seconds ?? record.ticks / TICKS_A_SECOND;
  return shoot([...run, '--seconds', start, ...options], Math.max(1, Math.floor(length * FRAMES_A_SECOND)));
}
