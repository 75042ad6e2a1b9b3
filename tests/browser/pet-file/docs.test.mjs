import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { problemsOf, ROOT } from './npm-command.mjs';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1).find(Boolean));
const sorted = (names) => [...new Set(names)].sort();
const reference = read('docs/pet-files.md');
const { definitions } = JSON.parse(read('assets/pet.schema.json'));

test('each example in the docs passes the checker with no warning', () => {
  const examples = found(read('docs/own-pet.md') + reference, /```json\n(.*?)```/gs);
  assert.ok(examples.length >= 5);
  assert.deepEqual(problemsOf(examples, join(ROOT, 'assets/pets')).flat(), []);
});

test('the checker takes each sound, gift and animation that the schema offers', () => {
  const nodes = [
    ...definitions.soundName.enum.map((sound) => ({ type: 'sound', sound })),
    ...definitions.gift.enum.map((gift) => ({ type: 'unlock', gift })),
    ...definitions.spriteName.examples.map((sprite) => ({ type: 'idle', sprite })),
  ];
  const chain = [{ type: 'start' }, ...nodes].map((node, id, { length }) => ({
    ...node,
    id: `n${id}`,
    next: `n${(id + 1) % length}`,
  }));
  assert.deepEqual(problemsOf([JSON.stringify({ nodes: chain })], ROOT), [[]]);
});

test('the reference gives each node its fields, with the required ones in bold', () => {
  const table = reference.slice(reference.indexOf('## Nodes'));
  for (const type of definitions.node.properties.type.enum) {
    const [fields = ''] = found(table, new RegExp(`^\\| \`${type}\` \\|(.*?)\\|`, 'gm'));
    const { properties, required = [] } = definitions[type];
    assert.deepEqual(
      sorted(['id', 'type', 'position', ...found(fields, /`(\w+)`/g)]),
      sorted(Object.keys(properties)),
    );
    assert.deepEqual(found(fields, /\*\*`(\w+)`/g), required, type);
  }
});

test('the reference names each fact, event, field of a sprite and built-in animation', () => {
  const names = [
    ...definitions.if.properties.fact.enum,
    ...definitions.on.properties.event.enum,
    ...Object.keys(definitions.sprite.properties),
    ...definitions.spriteName.examples,
  ];
  assert.deepEqual(
    names.filter((name) => !reference.includes(`\`${name}\``)),
    [],
  );
});

test('the reference lists exactly the problem codes that the source gives', () => {
  const source = ['src/graph/check', 'web/internal/pet-file', 'web/cli']
    .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => read(`${folder}/${name}`)))
    .join('')
    .concat(read('src/graph/reader.cpp'));
  const inSource = [
    ...found(
      source,
      /(?:\b(?:error|warn|unknown|LoadFailure)\(\s*|code: |findings, |add\(false, )["']([a-z-]+)["']/g,
    ),
    ...found(source, /(?:,|code =) ["'](unknown-[a-z]+|bad-value|unreadable-file)["']/g),
  ];
  const firstCells = found(reference.slice(reference.indexOf('### Warnings')), /^\|(.*?)\|/gm);
  assert.deepEqual(sorted(found(firstCells.join(), /`([a-z-]+)`/g)), sorted(inSource));
});
