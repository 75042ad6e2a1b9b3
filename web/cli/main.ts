// The npm package's `gardenling` command. Its `check` prints what the native one does, from the embed's own wasm.
import version from 'gardenling:version';
import { parseArgs } from 'node:util';
import { loadCore } from '../internal/core/core';
import { describeProblem, type Problem } from '../internal/pet-file/checker';
import { checkFiles } from './check';
import { convert } from './convert';

const HELP = `Usage: gardenling check FILE... [--json]
       gardenling convert PATH... -o FILE [--variant NAME] [--facing left|right]

check reads pet files, home files and the images beside them.
convert makes a pet file of another program's pet, or of plain pictures. A path is a file, a folder or a zip.

  --json             check: print one JSON object on a line for each file
  -o, --output FILE  convert: the pet file to write
  --variant NAME     convert: which pet or colour, if there are several
  --facing SIDE      convert: the way that plain pictures face
  --help             print this
  --version          print the version

Exit status: 0 fine, 1 a file has an error or a variant must be named, 2 bad usage.
simulate, shot, sheet, sound and play are in the native command, which is built from source.`;

function readArguments() {
  const flag = { type: 'boolean' } as const;
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    options: {
      json: flag,
      help: { ...flag, short: 'h' },
      version: flag,
      output: { ...text, short: 'o' },
      variant: text,
      facing: text,
    },
    allowPositionals: true,
  });
  const [command, ...files] = positionals;
  if (!values.help && !values.version) {
    if (command !== 'check' && command !== 'convert')
      throw new Error(command ? `There is no command "${command}".` : 'Name a command.');
    if (files.length === 0) throw new Error(`Name a file to ${command}.`);
    const foreign = Object.keys(values).find((option) => (option === 'json') !== (command === 'check'));
    if (foreign) throw new Error(`${command} has no option --${foreign}.`);
    if (command === 'convert' && !values.output) throw new Error('Name the file to write, with -o.');
    if (!['left', 'right', undefined].includes(values.facing)) throw new Error('--facing is left or right.');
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
  const core = await loadCore();
  if (asked.output) return convert(core.check, { ...asked, paths: asked.files, output: asked.output });
  let status = 0;
  for (const { file, ok, problems } of await checkFiles(core, asked.files)) {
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
