import Ajv from 'ajv';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { FIXTURES, problemsOf, ROOT } from './npm-command.mjs';

const read = (...path) => readFileSync(join(...path), 'utf8');
const isValid = new Ajv({ strictTypes: false }).compile(JSON.parse(read(ROOT, 'assets/pet.schema.json')));

/** What takes a look at another node, another field or an image. */
const BEYOND_A_SCHEMA =
  /^(unknown-(target|sprite|image)|unreachable|no-next|timeless-loop|min-above-max|frame-outside-image|unreadable-file|stand-in)$/;
const isBeyond = ({ code, message }) => BEYOND_A_SCHEMA.test(code) || /one for each frame/.test(message);

/** The file with each of its values in turn left out or replaced, and with a strange key in each object. */
function* changesOf(file, parent = file, path = '$') {
  if (!Array.isArray(parent)) parent.strange = undefined;
  for (const [key, original] of Object.entries(parent)) {
    for (const value of [undefined, -1, 0, 2.5, 5000, 'strange', true, [], {}]) {
      if (value === undefined && Array.isArray(parent)) continue;
      parent[key] = value;
      yield { path: `${path}.${key}`, value, original, text: JSON.stringify(file) };
    }
    parent[key] = original;
    if (typeof original === 'object') yield* changesOf(file, original, `${path}.${key}`);
  }
}

test('the schema takes the example pets', () => {
  const names = readdirSync(join(ROOT, 'assets/pets')).filter((name) => name.endsWith('.json'));
  assert.ok(names.length >= 5);
  for (const name of names) assert.ok(isValid(JSON.parse(read(ROOT, 'assets/pets', name))), name);
});

test('the schema and the checker agree on every one-value change to a file that has every field', () => {
  const changes = ['version-1', 'version-2'].flatMap((version) => [
    ...changesOf(JSON.parse(read(FIXTURES, version, 'pet.json').replaceAll('../images/', ''))),
  ]);
  const verdicts = problemsOf(
    changes.map(({ text }) => text),
    join(FIXTURES, 'images'),
  );
  assert.ok(verdicts.length > 1500);
  const disagreements = changes.filter(({ path, value, original, text }, index) => {
    // Neither a version that was left out nor a picture that no sprite uses is the schema's business.
    if (/^\$\.(version|images\.strange)$/.test(path) && text.includes('"images"')) return false;
    if (isValid(JSON.parse(text))) return !verdicts[index].every(isBeyond);
    // The checker is lenient here: it takes a number for text, and never reads these two keys.
    const isNumberForText =
      typeof value === 'number' && (typeof original === 'string' || path.endsWith('.text'));
    return verdicts[index].length === 0 && !isNumberForText && !/position|\$schema/.test(path);
  });
  assert.deepEqual(
    disagreements.map(({ path, value }) => `${path} = ${JSON.stringify(value)}`),
    [],
  );
});
