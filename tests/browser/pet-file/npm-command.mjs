// Runs the built npm command.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const FIXTURES = join(ROOT, 'tests/fixtures/pets');

export const gardenling = (args, cwd = FIXTURES) =>
  spawnSync(process.execPath, [join(ROOT, 'dist/cli.mjs'), ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });

/** The problems of each text, as a file beside a copy of the folder `images`. */
export function problemsOf(texts, images) {
  const folder = mkdtempSync(join(tmpdir(), 'gardenling-'));
  try {
    cpSync(images, folder, { recursive: true });
    texts.forEach((text, index) => writeFileSync(join(folder, `${index}`), text));
    const { stdout, stderr } = gardenling(['check', '--json', ...Object.keys(texts)], folder);
    const lines = stdout.split('\n').slice(0, -1);
    assert.equal(lines.length, texts.length, stderr);
    return lines.map((line) => JSON.parse(line).problems);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
