// docs/interface.md and the types list exactly what the source has. No browser is needed.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { inCheckout } from '../support/server.mjs';

const read = (path) => readFileSync(inCheckout(path), 'utf8');
const readAll = (folder, pattern) =>
  readdirSync(inCheckout(folder), { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => read(`${folder}/${path}`))
    .join('\n');
const found = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))].sort();
const quoted = (text) => found(text, /['"]([a-z-]+)['"]/g);
const union = (path, type) => quoted(read(path).match(new RegExp(`type ${type} =([^;]+);`))[1]);

/** The rows of the table whose heading row starts so, as their first two cells. */
function rows(heading, page = 'docs/interface.md') {
  const reference = read(page);
  const [table] = reference.slice(reference.indexOf(`| ${heading} |`)).split('\n\n');
  return table
    .split('\n')
    .slice(2)
    .map((row) => row.split('|').slice(1, 3));
}
const names = (text) => found(text, /`([\w-]+)/g);
const firstColumn = (heading) =>
  names(
    rows(heading)
      .map(([first]) => first)
      .join(),
  );

async function load(path) {
  const { outputFiles } = buildSync({
    entryPoints: [inCheckout(path)],
    bundle: true,
    format: 'esm',
    write: false,
    define: { WITH_HOME: 'true' },
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

test('attributes', async () => {
  const { ATTRIBUTES, attributeName } = await load('web/internal/settings/attributes.ts');
  assert.deepEqual(firstColumn('Attribute'), ATTRIBUTES.map(attributeName).sort());
});

test('events', () => {
  const records = found(readAll('src', /\.cpp$/), /\.text\("type", "(\w+)"\)/g);
  assert.deepEqual(
    firstColumn('Event'),
    [...records, 'ready', 'error', 'save', 'tour', 'album'].map((type) => `pet-${type}`).sort(),
  );
});

test('error codes', () => {
  assert.deepEqual(firstColumn('`code`'), union('web/public/errors.ts', 'ErrorCode'));
});

test('refusal reasons', () => {
  // These answer only the panel and the glue.
  const internal = `alive no-feather not-wanted unknown-command all-grown already-planted no-seed not-ripe
    unknown-look not-learned too-many-friends`.split(/\s+/);
  const reasons = quoted(found(readAll('src', /\.[ch]pp$/), /refused\((.*)/g).join());
  // The glue gives these.
  reasons.push('paused', 'out-of-view', 'interrupted');
  reasons.sort();
  assert.deepEqual(
    firstColumn('`reason`'),
    reasons.filter((reason) => !internal.includes(reason)),
  );
  assert.deepEqual(firstColumn('`reason`'), union('web/public/state.ts', 'RefusalReason'));
});

test('CSS variables', () => {
  assert.deepEqual(firstColumn('Variable'), found(readAll('web', /\.css$/), /(--pet-[a-z-]+)[,)]/g));
});

test('parts', () => {
  const view = readAll('web/internal/view', /\.ts$/);
  const parts = [
    ...found(view, /(?:part: |part\.add\(|new Bubble\()'([a-z-]+)'/g),
    ...found(view, /= (?:dockButton|action)\('(\w+)'/g).map((name) => `${name}-button`),
    // Gifts and seedlings never leave the garden.
    ...JSON.parse(read('assets/catalogue.json')).tables.Role.rows.filter(
      (role) => !/gift|seedling/.test(role),
    ),
    ...quoted(read('web/internal/panel/parts.ts').match(/PARTS = \[([^\]]+)/)[1]).map(
      (name) => `panel-${name}`,
    ),
    'button',
    'bubble-action',
    'bubble-close',
    'tour',
  ];
  assert.deepEqual(firstColumn('Part'), parts.sort());
});

test('label keys', async () => {
  const { defaultLabels } = await load('web/internal/labels/labels.ts');
  const listed = rows('Before the dot').flatMap(([group, keys]) =>
    names(keys).map((key) => `${names(group)}.${key}`),
  );
  for (const [topics, length] of rows('Topic', 'docs/garden.md'))
    for (const topic of names(topics))
      listed.push(...Array.from({ length }, (_, i) => `line.${topic}-${i + 1}`));
  assert.deepEqual(
    listed.sort(),
    Object.keys(defaultLabels)
      .filter((key) => !key.startsWith('gift.'))
      .sort(),
  );
});
