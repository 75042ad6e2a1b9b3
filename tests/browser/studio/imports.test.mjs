import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { inCheckout } from '../support/server.mjs';
import { aseprite, frame, framesOf, gif, onekoSheet, playedBy, sheet, zip } from './art.mjs';
import {
  accept,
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
  assert.equal(await page.locator('.verdict.error').count(), 0);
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
  await field(page, 'Name of sprite 3').fill('Sleep');
  await button(page, 'Row 1, column 2').click();
  await field(page, 'Name of sprite 1').click();
  await button(page, 'Row 1, column 2').click();
  await button(page, 'Backwards? Turn it').click();
  await field(page, 'Columns').fill('0');
  await page.getByText('Use whole numbers').waitFor();
  await field(page, 'Columns').fill('1');
  await field(page, 'Frame width').clear();
  await field(page, 'Frame width').pressSequentially('14');
  for (let count = 0; count < 3; count++) await page.keyboard.press('Escape');
  await button(page, 'Keep working').click();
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

test('margins and gutters can be typed in', async () => {
  const page = await openStudio(web);
  // Cells of 12 by 8 lie in the middle of those of 16 by 12.
  await drop(page, { 'walk.png': sheet([[1, 2, 3]], { cell: [16, 12] }) });
  const measures = { 'Left margin': 2, 'Gap across': 4, Columns: 3 };
  for (const [label, value] of Object.entries(measures)) await field(page, label).fill(String(value));
  assert.equal(await field(page, 'Frame width').inputValue(), '12');
  await button(page, 'Add 1 sprite').click();
  assert.deepEqual(playedBy(await result(page, 'No sprite is named “idle”')), { walk: [1, 2, 3] });
});

test('roles and facing can be corrected, and art never rewrites the graph', async () => {
  const page = await openStudio(web);
  await openPet(page, STROLLER);
  await drop(page, {
    'Cat_Standing.png': sheet([[1, 2, 3]]),
    'pounce.png': sheet([[4, 5]], { cell: [24, 12] }),
    'sit-10.png': frame(10),
    'sit-9.png': frame(9, { cell: [20, 12] }),
    'sit-1.png': frame(8),
  });
  await page.getByText('No sprite is named “walk”').waitFor();
  await field(page, 'pounce is for').selectOption('run');
  await button(page, 'Backwards? Turn it').click();
  await accept(page);
  const file = await result(page, 'Added');
  assert.deepEqual(playedBy(file), { idle: [1, 2, 3], run: [4, 5], sit: [8, 9, 10] });
  assert.ok(Object.values(file.sprites).every(({ flip }) => flip));
  await page.getByText('There is no "walk" of its own, so it is acted with idle.').first().waitFor();

  await page.locator('.sprites').getByText('sit').click();
  await page.getByText('Frames, size and feet').click();
  await field(page, 'Frames to play').fill('0-2, 1 – 0');
  await field(page, 'Name').clear();
  await field(page, 'Name').pressSequentially('walk-fast');
  await drop(page, { 'walk_0.png': frame(6), 'walk_1.png': frame(7) });
  await accept(page);
  const { nodes, sprites } = await result(page, 'Added walk.');
  assert.deepEqual([nodes[1].sprite, sprites['walk-fast'].frames], ['walk', [0, 1, 2, 1, 0]]);
  await button(page, 'No problems').waitFor();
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
  await page.getByLabel('Left out').getByText('notes.txt').waitFor();
  await accept(page);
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
  await accept(page);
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
  for (const [form, choice, news] of [
    ['hash', 'Import', 'Added idle'],
    ['array', 'Add to them', 'Replaced idle'],
  ]) {
    await drop(page, aseprite({ form, tags }));
    await button(page, choice).click();
    const file = await result(page, news);
    const played = { idle: [0, 1], walk: [3, 2, 1], sit: [0, 1, 2, 3, 2, 1], wave: [2, 1, 0, 1] };
    assert.deepEqual(playedBy(file), played, form);
    assert.deepEqual(file.sprites.wave.durations, [200, 150, 100, 150]);
    const places = framesOf(file.sprites.sit).map(([{ x, y }]) => `${x},${y}`);
    assert.deepEqual(places, ['0,3', '1,2', '2,1', '3,0', '2,1', '1,2']);
  }
  await drop(page, aseprite({ form: 'hash' }));
  await accept(page);
  assert.deepEqual(playedBy(await result(page, 'Added creature')).creature, [0, 1, 2, 3]);
});

test('of several pets it asks which, and of a second whether it replaces the first', async () => {
  const page = await openStudio(web);
  await pick(page, { 'oneko.png': onekoSheet() });
  assert.equal(
    (await result(page, 'oneko.png')).skin,
    `data:image/png;base64,${onekoSheet().toString('base64')}`,
  );
  const pets = { 'red/idle.png': [1], 'red/walk.png': [2, 3], 'blue/idle.png': [4], 'blue/walk.png': [5, 6] };
  const files = Object.fromEntries(Object.entries(pets).map(([path, row]) => [path, sheet([row])]));
  await pick(page, { 'pets.zip': zip(files) });
  await button(page, /^blue/).click();
  await button(page, 'Replace').click();
  const file = await result(page, 'What you had is in My pets.');
  assert.deepEqual([file.skin, playedBy(file)], [undefined, { idle: [4], walk: [5, 6] }]);
  await button(page, 'My pets').click();
  await page.getByRole('dialog').locator('.tile').first().click();
  await page.locator('.sprites').getByText('tired').waitFor();
});

test('a guess from a sheet’s size can be overruled', async () => {
  const page = await openStudio(web);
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
      .locator('.sprites')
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
  await accept(page);
  await plays('hop');
});
