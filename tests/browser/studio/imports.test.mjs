import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { inCheckout } from '../support/server.mjs';
import {
  aseprite,
  frame,
  framesOf,
  gif,
  onekoSheet,
  petdexSheet,
  playedBy,
  sheet,
  shimejiSet,
  zip,
} from './art.mjs';
import {
  button,
  drop,
  dropPaths,
  exported,
  field,
  openPet,
  openStudio,
  pick,
  STROLLER,
  told,
} from './author.mjs';

const web = useBrowser();

/** The file, once the studio has told of an import and the checker has passed it. */
async function result(page, news) {
  await told(page, news);
  const { file } = await exported(page);
  await button(page, 'No problems').waitFor();
  return file;
}

test('a grid on a plain ground is cut as the author corrects it', async () => {
  const page = await openStudio(web);
  const rows = [
    [1, 2, 3],
    [4, 5, null],
    [6, null, null],
  ];
  await pick(page, { 'grid.png': sheet(rows, { cell: [14, 20], ground: [255, 0, 255, 255] }) });
  assert.equal(await field(page, 'Frame width').inputValue(), '14');
  assert.equal(await field(page, 'Frame height').inputValue(), '20');
  await field(page, 'Columns').fill('0');
  await page.getByText('Use whole numbers').waitFor();
  await field(page, 'Columns').fill('3');
  await field(page, 'Name of sprite 3').fill('Sleep');
  await button(page, 'Row 1, column 2').click();
  await field(page, 'Name of sprite 1').click();
  await button(page, 'Row 1, column 2').click();
  await page.getByLabel('It is drawn facing left').check();
  await button(page, 'Add 3 sprites').click();
  const file = await result(page, 'Added idle, walk, sleep.');
  assert.deepEqual(playedBy(file), { idle: [1, 3], walk: [4, 5], sleep: [6, 2] });
  assert.deepEqual([file.sprites.idle.cell, file.sprites.idle.flip], [[10, 8], true]);

  await drop(page, { 'snail.png': readFileSync(inCheckout('assets/pets/snail.png')) });
  const guessed = [
    await field(page, 'Frame width').inputValue(),
    await field(page, 'Frame height').inputValue(),
  ];
  assert.deepEqual(guessed, ['26', '24'], 'frames that touch');
});

test('strips and loose frames are named after their files, and nodes get stand-ins', async () => {
  const page = await openStudio(web);
  await openPet(page, STROLLER);
  await drop(page, {
    'Cat_Standing.png': sheet([[1, 2, 3]]),
    'pounce.png': sheet([[4, 5]], { cell: [24, 12] }),
    'sit-10.png': frame(10),
    'sit-9.png': frame(9, { cell: [20, 12] }),
    'sit-1.png': frame(8),
  });
  const file = await result(page, '1 node played a sprite that your art lacks');
  assert.deepEqual(playedBy(file), { idle: [1, 2, 3], pounce: [4, 5], sit: [8, 9, 10] });
  assert.equal(file.nodes[1].sprite, 'idle');

  await page.locator('.shelf').getByText('idle').click();
  await field(page, 'Name').fill('Rest');
  await field(page, 'Frames a second').fill('3');
  const renamed = (await exported(page)).file;
  assert.deepEqual([renamed.nodes[1].sprite, renamed.sprites.rest.fps], ['rest', 3]);
});

test('a folder can be dropped, and names the frames in it', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'gardenling-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = {
    'walk/0.png': frame(1),
    'walk/1.png': frame(2),
    'idle/f0.png': frame(3),
    'idle/f1.png': frame(4),
  };
  for (const [path, bytes] of Object.entries({ ...files, 'notes.txt': 'Hello', 'walk/._0.png': 'litter' })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const page = await openStudio(web);
  await dropPaths(page, [folder]);
  assert.deepEqual(playedBy(await result(page, 'Added')), { idle: [3, 4], walk: [1, 2] });
  assert.equal(await page.locator('.refusal').count(), 0);
});

test('an animated GIF keeps its delays, and each kind of disposal', async () => {
  const page = await openStudio(web);
  const [KEEP, CLEAR, RESTORE] = [1, 2, 3];
  const frames = [
    { number: 1, left: 0, delay: 50, dispose: KEEP },
    { number: 2, left: 10, delay: 0, dispose: RESTORE },
    { number: 3, left: 20, delay: 300, dispose: CLEAR },
    { number: 4, left: 10, delay: 10, dispose: KEEP },
  ];
  await drop(page, { 'blob walking.gif': gif(frames) });
  const { walk } = (await result(page, 'Added walk.')).sprites;
  const seen = framesOf(walk).map((creatures) => creatures.map(({ number }) => number));
  assert.deepEqual(seen, [[1], [1, 2], [1, 3], [4]]);
  assert.deepEqual(walk.durations, [50, 100, 300, 100]);
});

test("Aseprite's hash and array give a sprite for each tag, with trimmed frames back in place", async () => {
  const page = await openStudio(web);
  const tags = [
    { name: 'Idle', from: 0, to: 1, direction: 'forward' },
    { name: 'Walk', from: 1, to: 3, direction: 'reverse' },
    { name: 'Sit Down', from: 0, to: 3, direction: 'pingpong' },
    { name: 'wave', from: 0, to: 2, direction: 'pingpong_reverse' },
  ];
  for (const [form, news] of [
    ['hash', 'Added idle'],
    ['array', 'Replaced idle'],
  ]) {
    await drop(page, aseprite({ form, tags }));
    const file = await result(page, news);
    const played = { idle: [0, 1], walk: [3, 2, 1], 'sit-down': [0, 1, 2, 3, 2, 1], wave: [2, 1, 0, 1] };
    assert.deepEqual(playedBy(file), played, form);
    assert.deepEqual(file.sprites.wave.durations, [200, 150, 100, 150]);
    const places = framesOf(file.sprites['sit-down']).map(([{ x, y }]) => `${x},${y}`);
    assert.deepEqual(places, ['0,3', '1,2', '2,1', '3,0', '2,1', '1,2']);
  }
  await drop(page, aseprite({ form: 'hash' }));
  assert.deepEqual(playedBy(await result(page, 'Added creature')).creature, [0, 1, 2, 3]);
});

test('a Shimeji set gives its poses, zipped at any depth or loose and incomplete', async () => {
  const page = await openStudio(web);
  const extras = {
    'ee/img/icon.png': frame(40),
    'ee/run.jar': Buffer.from('PK'),
    '__MACOSX/._shime1.png': Buffer.from('x'),
  };
  await pick(page, {
    'blob.zip': zip({ ...shimejiSet('ee/img/Blob/'), ...shimejiSet('ee/img/Other/', 2), ...extras }),
  });
  const file = await result(page, 'Took the Shimeji in “Blob”, and left out 1 more.');
  assert.deepEqual(playedBy(file), {
    idle: [1],
    walk: [1, 2, 1, 3],
    fall: [4],
    held: [5, 6, 7, 8, 9, 10],
    sit: [11],
    wall: [12, 13, 14],
    land: [18, 19],
    jump: [22],
  });
  assert.ok(Object.values(file.sprites).every(({ flip }) => flip));

  await button(page, 'New').click();
  await drop(page, shimejiSet('', 4));
  assert.deepEqual(playedBy(await result(page, 'Added')), { idle: [1], walk: [1, 2, 1, 3], fall: [4] });
});

test('oneko and petdex sheets become the skin, unless the author would rather cut', async () => {
  const page = await openStudio(web);
  for (const [name, art, sprite] of [
    ['petdex.png', petdexSheet(), 'review'],
    ['oneko.png', onekoSheet(), 'tired'],
  ]) {
    await pick(page, { [name]: art });
    assert.equal((await result(page, name)).skin, `data:image/png;base64,${art.toString('base64')}`);
    await page.locator('.shelf').getByText(sprite).waitFor();
  }
  await button(page, 'New').click();
  await drop(page, { 'grid.png': onekoSheet() });
  await button(page, 'Cut it up instead').click();
  await button(page, 'Add 4 sprites').click();
  const file = await result(page, 'Added idle, walk, row-3, row-4.');
  assert.deepEqual([file.skin, playedBy(file).walk], [undefined, [8, 9, 10, 11, 12, 13, 14, 15]]);
});

test('built-in and own sprites both play in their previews', async () => {
  const page = await openStudio(web);
  const plays = async (name) => {
    const canvas = await page
      .locator('.shelf')
      .getByTitle(name, { exact: true })
      .locator('canvas')
      .elementHandle();
    const differ = ([canvas, seen]) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      if (data.some(Boolean)) seen.add(data.join());
      return seen.size > 1;
    };
    await page.waitForFunction(differ, [canvas, await page.evaluateHandle(() => new Set())]);
  };
  await plays('walk');
  await drop(page, { 'hop1.png': frame(1), 'hop2.png': frame(30) });
  await plays('hop');
});
