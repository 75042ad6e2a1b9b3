// `gardenling convert`: what the studio asks its author, this takes from flags or guesses aloud.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  buildPet,
  dataUrlOf,
  type Draft,
  fileName,
  findImage,
  FORMAT_NAMES,
  Refusal,
  survey,
  type Variant,
  warningsOf,
} from '../import';
import { counted, type Fields, fieldsOf, isFields, keyword, listOf } from '../import/fields';
import { parseJson } from '../import/json';
import { type Checker, describeProblem } from '../internal/pet-file/checker';
import { checkBytes } from './check';
import { decode } from './decode';
import { guessSheet } from './sheets';
import { sourcesAt } from './sources';

export interface Conversion {
  paths: string[];
  output: string;
  variant?: string;
  facing?: string;
}

/** Names come from other people's files, and must not steer the terminal. */
const printable = (text: string) => text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');
const say = (text: string) => console.log(printable(text));

class Failure extends Error {}

function chosen(variants: Variant[], wanted: string | undefined): Variant {
  const fitting = variants.filter(({ name }) => wanted === undefined || keyword(name) === keyword(wanted));
  const variant =
    variants.find(({ name }) => name === wanted) ?? (fitting.length === 1 ? fitting[0] : undefined);
  if (variant) return variant;
  const list = variants.map(({ name, format }) => `\n  ${name}  (${FORMAT_NAMES[format]})`).join('');
  const lead =
    wanted === undefined ? `There are ${variants.length} pets here.` : `There is no variant "${wanted}".`;
  throw new Failure(`${lead} Name one with --variant:${list}`);
}

/** Cuts the sheets as the studio would first offer to. */
function withGuesses(draft: Draft, facing: string | undefined): Draft {
  const animations = [...draft.animations];
  for (const sheet of draft.sheets) {
    const taken = animations.map(({ name }) => name);
    const guess = guessSheet(sheet, taken, draft.sheets.length === 1 && taken.length === 0);
    animations.push(...guess.animations);
    for (const line of guess.lines) say(line);
  }
  if (draft.skin)
    say(
      `Guessed: ${fileName(draft.skin.sheet.path)} is ${FORMAT_NAMES[draft.format]}’s sheet, by its size. The studio can cut it otherwise.`,
    );
  if (!draft.isGuessed && draft.sheets.length === 0) return draft;
  const renamed = animations.filter(({ name, label }) => name !== label);
  if (renamed.length > 0)
    say(`Guessed: ${renamed.map(({ name, label }) => `“${label}” is ${name}`).join(', ')}.`);
  if (!facing && animations.some(({ flip }) => !flip))
    say('Guessed: the art faces right. If it faces left, add --facing left.');
  return {
    ...draft,
    animations: facing
      ? animations.map((animation) => ({ ...animation, flip: facing === 'left' }))
      : animations,
  };
}

/** A pet file as it is, but with the pictures that came with it inside. */
function withPictures(value: unknown, draft: Draft, isAddress = false): unknown {
  const picture =
    isAddress && typeof value === 'string' && findImage(draft.pictures, value, draft.petFile?.path);
  if (picture) return dataUrlOf(picture);
  if (!isFields(value)) return value;
  const inner = ([key, member]: [string, unknown]) => [
    key,
    withPictures(member, draft, isAddress || /^(images?|skin)$/.test(keyword(key))),
  ];
  return Object.fromEntries(Object.entries(value).map(inner));
}

/** A line for each node, sprite and image. */
function textOf(file: Fields): string {
  const block = (lines: string[], indent: string) =>
    `\n${indent}  ${lines.join(`,\n${indent}  `)}\n${indent}`;
  const members = (fields: Fields, show: (value: unknown) => string) =>
    Object.entries(fields).map(([key, value]) => `${JSON.stringify(key)}: ${show(value)}`);
  const show = (value: unknown) => {
    if (Array.isArray(value))
      return `[${block(
        value.map((item) => JSON.stringify(item)),
        '  ',
      )}]`;
    return isFields(value) ? `{${block(members(value, JSON.stringify), '  ')}}` : JSON.stringify(value);
  };
  return `{${block(members(file, show), '')}}\n`;
}

async function run(check: Checker, { paths, output, variant, facing }: Conversion): Promise<void> {
  const taken = chosen(await survey(sourcesAt(paths, resolve(output)), decode), variant);
  const draft = withGuesses(await taken.read(), facing);
  const own = draft.petFile && parseJson(draft.petFile.bytes);
  const file = draft.petFile ? fieldsOf(withPictures(own?.fields, draft)) : buildPet(draft);
  const bytes = draft.petFile && !own ? draft.petFile.bytes : Buffer.from(textOf(file));
  const { ok, problems } = await checkBytes(check, bytes, null);
  const told = problems.map((problem) => `${problem.severity}: ${describeProblem(problem)}`);
  if (!ok)
    throw new Failure(
      [`${fileName(draft.petFile?.path ?? taken.name)} does not make a sound pet file.`, ...told].join('\n'),
    );
  try {
    writeFileSync(output, bytes);
  } catch (error) {
    throw new Failure(`${output} cannot be written (${(error as NodeJS.ErrnoException).code}).`);
  }
  const sprites = Object.keys(fieldsOf(file.sprites));
  for (const { name, why } of draft.leftOut) say(`Left out: ${name}: ${why}.`);
  for (const line of [
    ...told,
    ...(draft.animations.length > 0 ? warningsOf(sprites) : []).map((text) => `warning: ${text}`),
  ])
    say(line);
  const art = draft.skin ? 'a skin' : counted(sprites.length, 'sprite');
  say(
    `${output}: ok, from ${FORMAT_NAMES[draft.format]}, with ${art} and ${counted(listOf(file.nodes).length, 'node')}`,
  );
}

/** Gives the exit status. Nothing is written unless the result passes the checker. */
export async function convert(check: Checker, conversion: Conversion): Promise<number> {
  try {
    await run(check, conversion);
    return 0;
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Failure)) throw error;
    console.error(printable(error.message));
    return 1;
  }
}
