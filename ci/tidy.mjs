// Runs clang-tidy on translation units of build/lint, but not on one that has passed before just as it is: with the
// same tool, settings and flags, and the same bytes in every file that it includes. Usage: tidy.mjs UNIT...

import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';

const PASSED = `${process.env.cache}/results/tidy-passed`;
const root = process.cwd();
const run = (command, args, cwd) => promisify(execFile)(command, args, { cwd, maxBuffer: 1e8 });

const compilations = JSON.parse(readFileSync('build/lint/compile_commands.json', 'utf8'));
const settings = (await run('clang-tidy', ['--version'])).stdout + readFileSync('.clang-tidy', 'utf8');

async function fingerprintOf(unit) {
  const { command, directory } = compilations.find(({ file }) => file === resolve(unit));
  const { stdout: rule } = await run('sh', ['-c', command.replace(/ -o \S+ -c /, ' -M ')], directory);
  const hash = createHash('sha256').update(settings + (command + rule).replaceAll(root, ''));
  for (const path of rule.match(/(?:\\ |[^\s\\])+/g).slice(1)) {
    hash.update(readFileSync(resolve(directory, path.replaceAll('\\ ', ' '))));
  }
  return hash.digest('hex');
}

async function check(unit) {
  try {
    const mark = `${PASSED}/${await fingerprintOf(unit)}`;
    if (existsSync(mark)) return;
    await run('clang-tidy', ['-p', 'build/lint', '--quiet', '--config-file=.clang-tidy', unit]);
    writeFileSync(mark, '');
  } catch (error) {
    console.log(error.stdout || error.message);
    process.exitCode = 1;
  }
}

mkdirSync(PASSED, { recursive: true });
const waiting = process.argv.slice(2);
await Promise.all(
  Array.from({ length: Number(process.env.jobs) }, async () => {
    while (waiting.length > 0) await check(waiting.shift());
  }),
);
