import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { FIXTURES, gardenling, problemsOf } from './npm-command.mjs';

const IMAGES = join(FIXTURES, 'images');
const filesIn = (folder) => readdirSync(join(FIXTURES, folder)).map((name) => `${folder}/${name}`);
const codes = (problems) => problems.map(({ code }) => code).join();

test('it prints what the native command does for every problem', () => {
  const { stdout, status } = gardenling(['check', ...[...filesIn('errors'), ...filesIn('warnings')].sort()]);
  assert.equal(stdout, readFileSync(join(FIXTURES, 'problems.txt'), 'utf8'));
  assert.equal(status, 1);
});

test('it passes every lenient form and image format, and version 1', () => {
  const files = [...filesIn('lenient'), 'formats.json', 'version-1/pet.json'];
  const { stdout, status } = gardenling(['check', ...files]);
  assert.equal(stdout, files.map((file) => `${file}: ok\n`).join(''));
  assert.equal(status, 0);
});

test('it reads the size of each format, and finds one that was cut short', () => {
  const withImage = (image, fields) => JSON.stringify({ sprites: { idle: { image, ...fields } } });
  for (const { image } of Object.values(JSON.parse(readFileSync(join(FIXTURES, 'formats.json'))).sprites)) {
    const bytes = readFileSync(join(FIXTURES, image));
    const cut = (length) => withImage(`data:;base64,${bytes.subarray(0, length).toString('base64')}`);
    const [tooSmall, ...short] = problemsOf(
      [withImage(image, { cell: [99, 99] }), cut(9), cut(-8)],
      FIXTURES,
    );
    assert.match(tooSmall[0].message, /48×24/, image);
    assert.deepEqual(short.map(codes), ['bad-image', 'bad-image'], image);
  }
});

test('a PNG may have notes after its end, as browsers allow', () => {
  const bytes = Buffer.concat([readFileSync(join(IMAGES, 'strip.png')), Buffer.from('layers of an editor')]);
  const file = JSON.stringify({ sprites: { idle: { image: `data:;base64,${bytes.toString('base64')}` } } });
  assert.deepEqual(problemsOf([file], IMAGES), [[]]);
});

test('a file may be 8 MB and no more', () => {
  const file = '{"sprites": {"idle": {"image": "strip.png"}}}'.padEnd(8 << 20);
  assert.deepEqual(problemsOf([file, `${file} `], IMAGES).map(codes), ['', 'file-too-large']);
});

test('--json gives a line for each file, also for one that is missing', () => {
  const { stdout, status } = gardenling(['check', 'nowhere.json', '--json', 'errors/syntax.comma.json']);
  const [missing, broken] = stdout.trim().split('\n').map(JSON.parse);
  assert.equal(codes(missing.problems), 'unreadable-file');
  const problem = { severity: 'error', code: 'syntax', path: '$', node: null, line: 4, column: 5 };
  assert.deepEqual(broken, {
    file: 'errors/syntax.comma.json',
    ok: false,
    problems: [{ ...problem, message: 'Expected a comma or ].' }],
  });
  assert.equal(status, 1);
});

test('bad usage exits with 2, and help with 0', () => {
  for (const args of [[], ['check'], ['simulate'], ['check', '--loud', 'formats.json']]) {
    const { status, stderr } = gardenling(args);
    assert.equal(status, 2, args.join(' '));
    assert.match(stderr, /Usage: gardenling check/);
  }
  const { status, stdout } = gardenling(['check', '--help']);
  assert.equal(status, 0);
  assert.match(stdout, /^Usage: gardenling check/);
});
