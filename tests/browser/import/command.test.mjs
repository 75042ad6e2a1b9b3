// `gardenling convert`, as built.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { FIXTURES, gardenling } from '../pet-file/npm-command.mjs';
import { frame, playedBy, sheet } from '../studio/art.mjs';
import { sheep } from './pets.mjs';

function folderOf(t, files) {
  const folder = mkdtempSync(join(tmpdir(), 'gardenling-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return {
    convert: (...args) => gardenling(['convert', ...args, '-o', 'pet.json'], folder),
    check: () => gardenling(['check', 'pet.json'], folder).stdout,
    written: () =>
      existsSync(join(folder, 'pet.json')) ? JSON.parse(readFileSync(join(folder, 'pet.json'))) : null,
  };
}

test('it lists the variants until one is named, and then says what it left out', (t) => {
  const { convert, check, written } = folderOf(t, {
    'pets/ewe/animations.xml': sheep(),
    'pets/ram/animations.xml': sheep(),
  });
  const asked = convert('pets');
  assert.deepEqual([asked.status, written()], [1, null]);
  assert.match(asked.stderr, /--variant:\n {2}ewe {2}\(eSheep\)\n {2}ram /);
  const { status, stdout } = convert('pets', '--variant', 'RAM');
  assert.equal(status, 0);
  assert.match(stdout, /^Left out: the child of “nap”/m);
  assert.equal(check(), 'pet.json: ok\n');
});

test('it says what it guessed, and takes the facing', (t) => {
  const photo = readFileSync(join(FIXTURES, 'images/strip.jpg'));
  const { convert, written } = folderOf(t, {
    'walk_0.png': frame(1),
    'walk_1.png': frame(2),
    'grid.png': sheet([
      [1, 2],
      [3, 4],
    ]),
    'idle.jpg': photo,
  });
  assert.match(
    convert('walk_0.png', 'walk_1.png').stdout,
    /faces right\. If it faces left, add --facing left\.\nwarning: No sprite is named “idle”/,
  );
  assert.match(convert('grid.png', '--facing', 'left').stdout, /grid\.png is 2×2 frames of 16×16/);
  assert.deepEqual(
    [playedBy(written()), written().sprites.walk.flip],
    [{ idle: [1, 2], walk: [3, 4] }, true],
  );
  assert.equal(convert('idle.jpg').status, 0);
});

test('a pet file gets its pictures inside, and a refusal leaves the output as it was', (t) => {
  const own = JSON.stringify({ sprites: { idle: { image: 'art/idle.png' } } });
  const { convert, written } = folderOf(t, {
    'own/a.json': own,
    'own/art/idle.png': frame(1),
    'notes.txt': 'Hello',
    'bad.json': '{ oops',
  });
  assert.equal(convert('own').status, 0);
  const before = written();
  assert.equal(before.sprites.idle.image, `data:image/png;base64,${frame(1).toString('base64')}`);
  for (const [path, words] of [
    ['notes.txt', /no known format/],
    ['nowhere', /no such file/],
    ['bad.json', /line 1, column 3/],
  ]) {
    const { status, stderr } = convert(path);
    assert.deepEqual([status, written()], [1, before]);
    assert.match(stderr, words);
  }
  assert.equal(gardenling(['convert', 'formats.json']).status, 2);
});
