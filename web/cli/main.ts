// The npm package's `gardenling` command. It prints what the native `check` does, from the embed's own wasm.
import version from 'gardenling:version';
import { parseArgs } from 'node:util';
import { loadCore } from '../internal/core/core';
import { describeProblem, type Problem } from '../internal/pet-file/checker';
import { checkFile } from './check';

const HELP = `Usage: gardenling check FILE... [--json]

Checks pet files and the images beside them.

  --json     print one JSON object on a line for each file
  --help     print this
  --version  print the version

Exit status: 0 fine, 1 a file has an error, 2 bad usage.
simulate, shot, sheet, sound and play are in the native command, which is built from source.`;

function readArguments() {
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({
    options: { json: flag, help: { ...flag, short: 'h' }, version: flag },
    allowPositionals: true,
  });
  const [command, ...files] = positionals;
  if (!values.help && !values.version) {
    if (command !== 'check')
      throw new Error(command ? `There is no command "${command}".` : 'Name a command.');
    if (files.length === 0) throw new Error('Name a file to check.');
  }
  return { ...values, files };
}

function describe(file: string, { line, column, ...problem }: Problem): string {
  return `${file}${line ? `:${line}:${column}` : ''}: ${problem.severity}: ${describeProblem(problem)}`;
}

async function main(): Promise<number> {
  let asked;
  try {
    asked = readArguments();
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${HELP}`);
    return 2;
  }
  if (asked.help || asked.version) {
    console.log(asked.help ? HELP : version);
    return 0;
  }
  const { check } = await loadCore();
  let status = 0;
  for (const file of asked.files) {
    const { ok, problems } = checkFile(check, file);
    if (!ok) status = 1;
    if (asked.json) {
      console.log(JSON.stringify({ file, ok, problems }));
    } else {
      for (const problem of problems) console.log(describe(file, problem));
      if (ok) console.log(`${file}: ok`);
    }
  }
  return status;
}

process.exitCode = await main();
