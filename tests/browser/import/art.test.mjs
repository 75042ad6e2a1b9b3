// The formats that bring only pictures.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';
import { Zip, ZipDeflate, zipSync } from 'fflate';
import { FIXTURES } from '../pet-file/npm-command.mjs';
import { blank, drawCreature, frame, framesOf, gif, playedBy, png, sheet, zip } from '../studio/art.mjs';
import { assertSound, imported, importers, namesOf, refuses, unshared } from './importers.mjs';

const film = (...numbers) => gif(numbers.map((number) => ({ number, left: 10, delay: 130, dispose: 2 })));
const played = async (files, name) => playedBy(unshared((await imported(files, name)).file));

test('vscode-pets: each colour is a variant, and icons are left out', async () => {
  const files = { 'dog/icon.png': frame(1), 'dog/gray_tiny_walk_8fps.gif': film(20, 21) };
  const actions = ['idle', 'walk', 'walk_fast', 'run', 'lie', 'swipe', 'with_ball', 'wallclimb', 'inactive'];
  actions.forEach((action, index) => (files[`dog/gray_${action}_8fps.gif`] = film(index + 1)));
  assert.deepEqual(await namesOf(files), ['gray', 'gray_tiny']);
  const { file, leftOut } = await imported(files, 'gray');
  assertSound(file);
  assert.deepEqual(playedBy(file), {
    idle: [1],
    walk: [2],
    'walk-fast': [3],
    run: [4],
    sleep: [5],
    swipe: [6],
    'with-ball': [7],
    wall: [8],
    inactive: [9],
  });
  assert.deepEqual(
    new Set(Object.values(file.sprites).map(({ scale, cell }) => `${scale} ${cell}`)),
    new Set(['3 10,8']),
  );
  assert.deepEqual(
    file.nodes.filter(({ speed }) => speed).map(({ speed }) => speed),
    [30, 48, 96],
  );
  assert.deepEqual(leftOut, ['dog/icon.png: the pet does not use it']);
});

test('names find their roles and their facing', async () => {
  const { draft, file } = await imported({
    'Standing.png': sheet([[1, 2]]),
    'WalkLeft.png': sheet([[3, 4]]),
    'WalkRight.png': sheet([[5, 6]]),
    'dragged_0.png': frame(7),
    'dragged_1.png': frame(8),
    'Climbing.gif': film(9, 10),
  });
  assert.deepEqual(playedBy(file), {
    idle: [1, 2],
    'walk-left': [3, 4],
    walk: [5, 6],
    held: [7, 8],
    wall: [9, 10],
  });
  assert.deepEqual(
    [draft.isGuessed, draft.animations.filter(({ flip }) => flip).map(({ name }) => name)],
    [true, ['walk-left']],
  );
  const left = await imported({ 'idle.gif': film(1, 2), 'walk_left.gif': film(3, 4) });
  assert.deepEqual([left.file.sprites.idle.flip, left.file.sprites.walk.flip], [true, true]);
  assert.deepEqual(
    [importers.warningsOf(['idle', 'walk']).length, importers.warningsOf(['sit']).length],
    [0, 2],
  );
});

test('the pictures of two pets are never mixed', async () => {
  const folders = {
    'all/cat/walk/0.png': frame(1),
    'all/cat/walk/1.png': frame(2),
    'all/dog/walk/0.png': frame(3),
    'all/dog/walk/1.png': frame(4),
  };
  assert.deepEqual(await namesOf(folders), ['cat', 'dog']);
  assert.deepEqual(await played(folders, 'dog'), { walk: [3, 4] });
  assert.deepEqual(await namesOf({ 'red_idle.gif': film(1, 2), 'blue_walk.gif': film(3, 4) }), [
    'blue',
    'red',
  ]);
  const one = { 'idle.gif': film(1, 2), 'sad_idle.gif': film(3, 4), 'fast_walk.gif': film(5, 6) };
  assert.deepEqual(await played(one), { idle: [1, 2], 'sad-idle': [3, 4], walk: [5, 6] });
});

/** Cell n of the sheet shows creature n, at the left of its frame or, if n is over 9, at the right. */
function exported(cels, frameTags) {
  const entry = ([name, cell]) =>
    `${JSON.stringify(name)}: ${JSON.stringify({
      frame: { x: cell * 16, y: 0, w: 16, h: 16 },
      spriteSourceSize: { x: cell > 9 ? 16 : 0, y: 0 },
      sourceSize: { w: 32, h: 16 },
      duration: 100,
    })}`;
  return {
    'a.json': `{"frames": {${cels.map(entry)}}, "meta": ${JSON.stringify({ image: 'a.png', frameTags })}}`,
    'a.png': sheet([Array.from({ length: 12 }, (_, number) => number)]),
  };
}

test('Aseprite: layers, tags, gaps and repeated names', async () => {
  const tags = [
    { name: 'Standing', from: 0, to: 1 },
    { name: 'Walking', from: 2, to: 3 },
  ];
  const named = (...names) => names.map((name, cell) => [name, cell]);
  const layers = exported(
    [
      ['a (body) 0.ase', 0],
      ['a (body) 1.ase', 1],
      ['a (hat) 0.ase', 10],
      ['a (hat) 1.ase', 11],
    ],
    [tags[0]],
  );
  const stacked = framesOf((await imported(layers)).file.sprites.idle);
  assert.deepEqual(
    stacked.map((found) => found.map(({ number }) => number)),
    [
      [0, 10],
      [1, 11],
    ],
  );
  assert.deepEqual(await played(exported(named('a 0', 'a 2', 'a 3'), tags)), { idle: [0], walk: [1, 2] });
  assert.deepEqual(await played(exported(named('a', 'a', 'a', 'a'), tags)), { idle: [0, 1], walk: [2, 3] });
  assert.deepEqual(await played(exported(named('a 1', 'a 2', 'a 3', 'a 4'), tags)), {
    idle: [0, 1],
    walk: [2, 3],
  });
  assert.deepEqual(await played(exported(named('a #Walking 0', 'a #Walking 1', 'a #Standing 0'), tags)), {
    walk: [0, 1],
    idle: [2],
  });
  assert.deepEqual(await played(exported(named('a 3', 'a 2', 'a 1', 'a 0'), tags)), {
    idle: [3, 2],
    walk: [1, 0],
  });
  const one = await imported(
    exported(named('a 0', 'a 1', 'a 2'), [tags[0], { name: 'Run', from: 2, to: 4 }]),
  );
  assert.deepEqual(
    [playedBy(one.file), one.leftOut],
    [{ run: [0, 1, 2] }, ['the tag “Standing”: its frames were not exported']],
  );
});

test('petdex: any scale, hosted names, and rows', async () => {
  const rows = (count) =>
    Array.from({ length: count }, (_, row) => Array.from({ length: 8 }, (_, at) => (8 * row + at) % 50));
  const small = (count) => sheet(rows(count), { cell: [24, 26] });
  const { file, leftOut } = await imported({
    'petjson.json': {
      displayName: 'Dex',
      spritesheetPath: 'spritesheet.webp',
      animations: { waving: { row: 5, frames: 2, fps: 4 }, spin: { row: 9, frames: 1 } },
    },
    'sprite.png': small(11),
  });
  const { idle, wave, spin } = playedBy(unshared(file));
  assert.deepEqual(
    [file.name, idle, wave, file.sprites.wave.fps, spin],
    ['Dex', [0, 1, 2, 3, 4, 5], [40, 41], 4, [22]],
  );
  assert.deepEqual(
    leftOut.map((line) => line.slice(0, 6)),
    ['row 4 ', 'row 11'],
  );
  const bare = await imported({ 'sheet.png': sheet(rows(9), { cell: [96, 104] }) });
  assert.equal(bare.draft.format, 'petdex');
  assertSound(file, bare.file, {
    spritesheetPath: bare.file.skin,
    animations: { idle: { row: 2, frames: 3 } },
  });
});

test('the importers and the checker know the same oneko sheets', async () => {
  const files = [];
  for (const [width, height] of [
    [256, 128],
    [512, 256],
    [263, 131],
    [264, 132],
    [265, 133],
  ]) {
    const { draft, file } = await imported({ 'cat.png': png(drawCreature(blank(width, height), 1, 2, 2)) });
    assert.equal(draft.format, 'oneko');
    files.push(file);
  }
  assertSound(...files);
  assert.equal(
    (await imported({ 'cat.png': png(drawCreature(blank(260, 130), 1, 2, 2)) })).draft.sheets.length,
    1,
  );
});

function apng(frames) {
  const numbers = (...values) => Buffer.from(Uint32Array.from(values).buffer).swap32();
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([numbers(body.length - 4), body, numbers(crc32(body))]);
  };
  const chunks = frames.flatMap(({ number, left, delay, dispose }, index) => {
    const width = index ? 10 : 30;
    const pixels = png(drawCreature(blank(width, 8), number, 0, 0)).subarray(41, -16);
    const control = chunk(
      'fcTL',
      numbers(Math.max(2 * index - 1, 0), width, 8, left, 0, (delay << 16) + 1000),
      Buffer.of(dispose, 1),
    );
    return [control, index ? chunk('fdAT', numbers(2 * index), pixels) : chunk('IDAT', pixels)];
  });
  return Buffer.concat([
    png(blank(30, 8)).subarray(0, 33),
    chunk('acTL', numbers(frames.length, 0)),
    ...chunks,
    chunk('IEND'),
  ]);
}

test('APNG and WebP play with their own timing, and a GIF of one frame is one frame', async () => {
  const frames = [
    { number: 1, left: 0, delay: 50, dispose: 0 },
    { number: 2, left: 10, delay: 250, dispose: 1 },
    { number: 3, left: 20, delay: 70, dispose: 0 },
  ];
  const { walk } = (await imported({ 'walk.png': apng(frames) })).file.sprites;
  assert.deepEqual(
    framesOf(walk).map((found) => found.map(({ number }) => number)),
    [[1], [1, 2], [1, 3]],
  );
  assert.deepEqual(walk.durations, [50, 250, 70]);
  const { draft } = await imported({ 'idle.webp': readFileSync(join(FIXTURES, 'images/animated.webp')) });
  const [{ frames: shown, milliseconds }] = draft.animations;
  assert.deepEqual([shown.length, milliseconds], [2, [50, 50]]);
  assert.notDeepEqual(shown[0].image.data, shown[1].image.data);
  const row = gif([{ number: 4, left: 0, delay: 100 }]);
  assert.deepEqual(
    (await imported({ 'idle.gif': row })).draft.animations.map(({ frames }) => frames.length),
    [1],
  );
});

test('gutters and margins are found, and another grid keeps the names', async () => {
  for (const margin of [0, 4]) {
    const image = blank(4 * 28 - 4 + 2 * margin, 2 * 28 - 4 + 2 * margin);
    for (let cell = 0; cell < 8; cell++)
      drawCreature(image, cell, margin + (cell % 4) * 28 + 2, margin + (cell >> 2) * 28 + 8, 2);
    const [given] = (await imported({ 'grid.png': png(image) })).draft.sheets;
    const grid = importers.guessGrid(given.image);
    assert.deepEqual(grid, {
      width: 24,
      height: 24,
      columns: 4,
      rows: 2,
      left: margin,
      top: margin,
      gapX: 4,
      gapY: 4,
    });
    const cuts = [
      { name: 'hop', cells: [0, 1, 2, 3] },
      { name: 'nod', cells: [5, 4] },
    ];
    const sprites = importers.packAll(cuts.map((cut) => importers.cutOut(given, grid, cut)));
    assert.deepEqual(playedBy({ sprites: Object.fromEntries(sprites) }), { hop: [0, 1, 2, 3], nod: [5, 4] });
    assert.deepEqual(importers.recut(given, grid, importers.gridOf(given.image, 52, 24, grid), cuts), [
      { name: 'hop', cells: [0, 1] },
      { name: 'nod', cells: [3, 2] },
    ]);
  }
});

test('zips: data descriptors, litter, other encodings, and large files beside the pet', async () => {
  const parts = [];
  const streamed = new Zip((_, part) => parts.push(part));
  const files = {
    'x/XX/walk/1.png': frame(1),
    'x/XX/walk/2.png': frame(2),
    '__MACOSX/x/._1.png': Buffer.from('x'),
    'x/run.jar': Buffer.alloc(9 << 20),
  };
  for (const [name, bytes] of Object.entries(files)) {
    const member = new ZipDeflate(name, { level: 1 });
    streamed.add(member);
    member.push(bytes, true);
  }
  streamed.end();
  // 猫 in Shift JIS.
  const archive = Buffer.from(
    Buffer.concat(parts).toString('latin1').replaceAll('x/XX/', 'x/\x94\x4c/'),
    'latin1',
  );
  const { draft, file, leftOut } = await imported({ 'pet.zip': archive });
  assert.deepEqual([playedBy(file), draft.pictures[0].path], [{ walk: [1, 2] }, 'pet/x/猫/walk/1.png']);
  assert.deepEqual(leftOut, ['pet/x/run.jar: the pet does not use it']);
});

test('a zip whose content has changed, or is larger than it says, or has a password, is refused', async () => {
  const sound = Buffer.from(zipSync({ 'walk1.png': frame(1), 'walk2.png': frame(2) }, { level: 0 }));
  assert.deepEqual(playedBy((await imported({ 'pet.zip': sound })).file), { walk: [1, 2] });
  const changed = Buffer.from(sound);
  // A bit that the picture's decoder never looks at.
  changed[changed.indexOf('IEND') + 4] ^= 1;
  await refuses({ 'pet.zip': changed }, /pet\.zip cannot be used: it is damaged/);

  const DIRECTORY = 'PK\x01\x02';
  const swollen = Buffer.from(zipSync({ 'walk.png': Buffer.concat([frame(1), Buffer.alloc(9 << 20)]) }));
  for (const sizeAt of [22, swollen.lastIndexOf(DIRECTORY) + 24])
    swollen.writeUInt32LE(frame(1).length, sizeAt);
  await refuses({ 'pet.zip': swollen }, /pet\.zip cannot be used: it is damaged/);

  // This size is in keeping with the packed one, so it shows only in the unpacking.
  for (const sizeAt of [22, swollen.lastIndexOf(DIRECTORY) + 24]) swollen.writeUInt32LE(100_000, sizeAt);
  await refuses({ 'pet.zip': swollen }, /pet\.zip cannot be used: it is damaged/);

  const locked = Buffer.from(sound);
  for (const flagsAt of [6, locked.lastIndexOf(DIRECTORY) + 8]) locked[flagsAt] |= 1;
  await refuses({ 'pet.zip': locked }, /it has a password/);
});

test('what cannot be opened is named', async () => {
  await refuses({ 'pet.zip': 'Rar!\x1a\x07' }, /a RAR archive/);
  await refuses({ 'pet.7z': '7z' }, /a 7z archive/);
  await refuses(
    { 'outer.zip': zip({ 'inner.zip': zip({ 'walk.png': frame(1) }) }) },
    /inner\.zip cannot be used: it is a zip in a zip/,
  );
  await refuses({ 'song.mp3': 'ID3' }, /song\.mp3 cannot be used: it is in no known format/);
  await refuses({ 'big.zip': zip({ 'walk.png': Buffer.alloc(9 << 20) }) }, /over 8 MB/);
  await refuses({ 'cut.png': frame(1).subarray(0, 40) }, /damaged/);
});
