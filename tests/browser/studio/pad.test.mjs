// The simple way in: draw, choose or drop a picture, name it, export.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { violationsIn } from '../support/axe.mjs';
import { seesColour } from '../support/colours.mjs';
import { pageWith, petReady, useBrowser } from '../support/harness.mjs';
import { blank, onekoSheet, png, shimejiSet, zip } from './art.mjs';
import { accept, button, dragFrom, drop, exported, field, openPet, openStudio, told } from './author.mjs';

const web = useBrowser();

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const LETTERS = { '231c33': 'k', d24b4b: 'r', 123456: 'x' };

const open = (options) => openStudio(web, { desk: '', ...options });
const imageOf = ({ image }) => PNG.sync.read(Buffer.from(image.split(',')[1], 'base64'));

/** A sprite's picture as rows of letters. */
function rowsOf(sprite) {
  const { data, width } = imageOf(sprite);
  const pixels = data.toString('hex').match(/.{8}/g);
  const letters = pixels.map((hex) => (hex.endsWith('00') ? '.' : (LETTERS[hex.slice(0, 6)] ?? '?')));
  return letters.join('').match(new RegExp(`.{${width}}`, 'g'));
}

const spritesOf = async (page) => (await exported(page)).file.sprites;

/** The middles of some of the paper's pixels. */
async function onPaper(page, cells) {
  const paper = page.locator('.ink');
  await paper.scrollIntoViewIfNeeded();
  const box = await paper.boundingBox();
  const pixel = box.width / (await paper.getAttribute('width'));
  return cells.map(([x, y]) => ({ x: box.x + (x + 0.5) * pixel, y: box.y + (y + 0.5) * pixel }));
}

async function stroke(page, cells, pointerType = 'mouse') {
  const points = await onPaper(page, cells);
  const session = await page.context().newCDPSession(page);
  const send = (step, point) =>
    pointerType === 'touch'
      ? session.send('Input.dispatchTouchEvent', {
          type: ['touchStart', 'touchMove', 'touchEnd'][step],
          touchPoints: step < 2 ? [point] : [],
        })
      : session.send('Input.dispatchMouseEvent', {
          type: ['mousePressed', 'mouseMoved', 'mouseReleased'][step],
          ...{ ...point, pointerType, button: 'left', buttons: step < 2 ? 1 : 0, clickCount: 1 },
        });
  await send(0, points[0]);
  for (const point of points.slice(1)) await send(1, point);
  await send(2, points.at(-1));
}

const seesRed = (frame) => seesColour(frame, [0xd2, 0x4b]);

// prettier-ignore
const HALF_A_BLOB = [[11, 16], [10, 16], [8, 18], [8, 20], [11, 20]];
const BLOB = ['..kkkk..', '.krrrrk.', 'krrrrrrk', 'krrrrrrk', 'kkkkkkkk'];

async function drawBlob(page, pointerType) {
  await button(page, 'Mirror').click();
  await stroke(page, HALF_A_BLOB, pointerType);
  await button(page, 'Fill').click();
  await button(page, 'red').click();
  await stroke(page, [[11, 18]], pointerType);
  await button(page, 'Mirror').click();
}

test('on a phone, a finger draws a pet that runs on a site, and opens again with its garden', async () => {
  const page = await open(PHONE);
  assert.deepEqual(await violationsIn(page, 'main'), []);
  await button(page, 'Draw one').click();
  await page.getByText('There is nothing to see in it yet.').waitFor();
  await drawBlob(page, 'touch');
  await seesRed(page.frameLocator('.live iframe'));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.getByText('Frames and poses').click();
  assert.deepEqual(await violationsIn(page, 'main'), []);
  await field(page, 'Pet’s name').fill('Jam');
  const { name, text, file, tag } = await exported(page);
  assert.deepEqual(rowsOf(file.sprites.idle), BLOB);
  web.cdn.serve(`/${name}`, text);
  const host = await web.visit(web.cdn.serve('/jam.html', pageWith(tag)));
  await petReady(host);
  await seesRed(host);

  await button(page, 'Put it on your site').click();
  await page.getByLabel('With its house and garden').check();
  await page.locator('.saving.saved').waitFor({ state: 'attached' });
  await page.reload();
  const kept = await exported(page);
  assert.doesNotMatch(kept.tag, /data-garden/);
  await button(page, 'New').click();
  await button(page, 'radish').click();
  assert.match((await exported(page)).tag, /data-garden="none"/, 'another pet has its own choice');
  await openPet(page, kept.text);
  await button(page, 'Eraser').click();
  await stroke(page, [[11, 21]], 'touch');
  const again = await exported(page);
  assert.deepEqual([again.tag, rowsOf(again.file.sprites.idle).at(-1)], [kept.tag, 'kkk.kkkk']);
  assert.equal(await page.locator('.finding').count(), 0);
  assert.deepEqual([...host.warnings, ...page.warnings], []);
});

test('a pen, the picker, own colours, the keys, undo, frames and poses', async () => {
  const page = await open();
  await button(page, 'Draw one').click();
  await drawBlob(page, 'pen');
  await button(page, 'Pencil').click();
  await field(page, 'Own colour').fill('#123456');
  await stroke(page, [[10, 18]]);
  await button(page, '#123456').waitFor();
  await button(page, 'Pick').click();
  await stroke(page, [[8, 20]]);
  await stroke(page, [[13, 18]]);
  await stroke(page, [[0, 0]]);
  await page.keyboard.press('Control+z');
  await page.locator('.ink').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  const first = ['....k...', ...BLOB.with(2, 'krxrrkrk')];
  assert.deepEqual(rowsOf((await spritesOf(page)).idle), first);

  await page.getByText('Frames and poses').click();
  await button(page, 'Add a frame').click();
  await page.locator('.onion').waitFor();
  await stroke(page, [[8, 15]]);
  await field(page, 'Pose').selectOption('walk');
  await stroke(page, [[15, 15]]);
  const { idle, walk } = await spritesOf(page);
  assert.deepEqual([rowsOf(idle)[0], idle.cell, idle.fps], ['....k...k...k...', [8, 6], 4]);
  assert.deepEqual([rowsOf(walk), walk.scale], [first.with(0, '....k..k'), 1]);
  await field(page, 'Pose').selectOption('idle');
  await button(page, 'Delete frame').click();
  assert.deepEqual(rowsOf((await spritesOf(page)).idle), first.with(0, 'k...k...'));
});

test('the head and eyes are dragged, and stay on their pixels as the drawing grows', async () => {
  const page = await open();
  await button(page, 'Draw one').click();
  await drawBlob(page);
  await button(page, 'Head, hands and eyes').click();
  const [corner] = await onPaper(page, [[9.5, 15.5]]);
  await field(page, 'Eyes that blink').selectOption('0');
  await dragFrom(page, button(page, 'Head'), corner);
  await field(page, 'Eyes that blink').selectOption('1');
  await button(page, 'Eye 1').press('ArrowRight');
  const marksOf = ({ idle: { head, eyes } }) => ({ head, eyes });
  assert.deepEqual(marksOf(await spritesOf(page)), { head: [2, 0], eyes: [[4, 2, 1, 1]] });
  await button(page, 'Pencil').click();
  await stroke(page, [[6, 13]]);
  assert.deepEqual(marksOf(await spritesOf(page)), { head: [4, 3], eyes: [[6, 5, 1, 1]] });
  await button(page, 'No problems').waitFor();
});

test('an imported sprite can be drawn on and turned, and Replace begins a new pet', async () => {
  const page = await open();
  await drop(page, { 'Blob.zip': zip(shimejiSet('Blob/')) });
  await page.locator('dialog, .ink').first().waitFor();
  if (await page.locator('dialog').count()) await accept(page);
  const before = await spritesOf(page);
  await button(page, 'Backwards? Turn it').click();
  await stroke(page, [[66, 40]]);
  const after = await spritesOf(page);
  assert.deepEqual([after.walk.flip, before.walk.flip], [undefined, true]);
  assert.deepEqual([after.idle.cell, after.idle.anchor], [before.idle.cell, before.idle.anchor]);
  assert.equal(rowsOf(after.idle)[38][64], 'k');

  await drop(page, { 'oneko.png': onekoSheet() });
  await button(page, 'Replace').click();
  await told(page, 'What you had is in My pets.');
  const { name, file } = await exported(page);
  assert.deepEqual([name, Object.keys(file)], ['my-pet.json', ['version', 'skin']]);
  await stroke(page, [[18, 3]]);
  assert.equal(rowsOf((await spritesOf(page)).idle)[1][16], 'k');
  await button(page, 'No problems').waitFor();
});

/** A blue disc with a white eye, on grainy paper that darkens to one side. */
function photograph(width, height) {
  const { data } = blank(width, height);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [((at % width) - width / 2) / height, Math.floor(at / width) / height - 0.5];
    const paper = 225 - 8 * x + (((at * 7919) % 11) - 5);
    const isInk = Math.hypot(x, y) < 0.35 && Math.hypot(x, y) > 0.1;
    data.set(isInk ? [40, 70, 160, 255] : [paper, paper, paper - 12, 255], 4 * at);
  }
  return jpeg.encode({ width, height, data }, 80).data;
}

test('a photograph is cut out, shrunk and pixelated, and a rectangle is never “No problems”', async () => {
  const page = await open();
  const alphaAt = ({ data, width, height }, x, y) =>
    data[4 * (Math.floor(y * height) * width + Math.floor(x * width)) + 3];
  await drop(page, { 'IMG_1.jpg': photograph(600, 300) });
  await button(page, 'Backwards? Turn it').click();
  assert.deepEqual(await violationsIn(page, 'dialog'), []);
  await button(page, 'Use it').click();
  const { idle } = await spritesOf(page);
  const image = imageOf(idle);
  assert.deepEqual([Math.max(...idle.cell), idle.scale, idle.flip], [128, 0.25, true]);
  assert.deepEqual([alphaAt(image, 0, 0), alphaAt(image, 0.5, 0.5)], [0, 255]);
  await button(page, 'No problems').waitFor();

  await drop(page, { 'IMG_2.jpg': photograph(4100, 200) });
  await page.getByLabel('Turn it into pixel art').check();
  await field(page, 'Pixels').fill('16');
  await button(page, 'Make a new pet').click();
  await told(page, 'My pets');
  assert.equal(Math.max(...(await spritesOf(page)).idle.cell), 16);

  await drop(page, { 'IMG_1.jpg': photograph(600, 300) });
  await page.getByLabel('Remove the background').uncheck();
  await page.getByText('The background is still there').waitFor();
  await button(page, 'Make a new pet').click();
  await button(page, '1 warning').waitFor();
  await openPet(page, {
    sprites: { idle: { image: `data:image/png;base64,${png(blank(8, 8)).toString('base64')}` } },
  });
  await page.getByText('There is nothing to see in it yet.').waitFor();
});
