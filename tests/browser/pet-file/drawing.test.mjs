// Any picture as a skin.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import { useBrowser } from '../support/harness.mjs';
import { stateOf } from '../support/pet.mjs';
import { only } from './sheets.mjs';

const web = useBrowser();
const STANDING = { nodes: only({ type: 'idle', sprite: 'idle', duration: 3600 }) };
const PAGE = [0, 128, 0];
const BODY = [40, 90, 220];
const WHITE = [255, 255, 255];

/** A disc with a white middle, far from the picture's own middle, and a speck of dirt. */
function disc(width, height, groundAt) {
  const png = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const distance = Math.hypot(x - width * 0.3, y - height * 0.6) / (height / 4);
      const isDirt = Math.hypot(x - width * 0.9, y - height * 0.1) < height / 100;
      const colour = distance < 0.4 ? WHITE : distance < 1 || isDirt ? BODY : groundAt(x / width, x * y);
      png.data.set([...colour, 255], (y * width + x) * 4);
    }
  }
  return PNG.sync.write(png, { filterType: 0 });
}

/** A block that changes colour. Each frame after the first is clear but for that block. */
function film(colours, delay) {
  const gif = gifenc.GIFEncoder();
  for (const [frame, colour] of colours.entries()) {
    const pixels = Uint8Array.from({ length: 40 * 40 }, (_, at) => {
      const distance = Math.max(Math.abs((at % 40) - 19.5), Math.abs(Math.floor(at / 40) - 19.5));
      return distance < 6 ? 2 : frame > 0 ? 3 : distance < 12 ? 1 : 0;
    });
    const palette = [WHITE, BODY, colour, [0, 0, 0]];
    gif.writeFrame(pixels, 40, 40, { palette, delay, dispose: 1, transparent: true, transparentIndex: 3 });
  }
  gif.finish();
  return Buffer.from(gif.bytes());
}

async function open(name, picture, options) {
  const body = `<style>html { background: rgb(${PAGE}) }</style>`;
  const attributes = { garden: 'none', paused: '', skin: web.cdn.serve(name, picture) };
  const page = await web.openPet(attributes, { body, ...options });
  await page.evaluate((file) => pet.loadGraph(file), STANDING);
  return page;
}

/** The colours on screen at these shares of the pet's width and height. */
async function coloursAt(page, ...places) {
  const { width, height, data } = PNG.sync.read(await page.screenshot({ clip: (await stateOf(page)).rect }));
  return places.map(([x, y]) => {
    const at = (Math.floor(height * y) * width + Math.floor(width * x)) * 4;
    return [...data.subarray(at, at + 3)];
  });
}

test('a drawing loses its ground, its dirt and its margins, and keeps its white', async () => {
  const grounds = {
    flat: () => WHITE,
    shadedPaper: (across, grain) => [0, 4, 12].map((less) => 235 - 90 * across - less + (grain % 13)),
  };
  for (const [name, ground] of Object.entries(grounds)) {
    const page = await open(`/${name}.png`, disc(900, 600, ground));
    const { width, height } = (await stateOf(page)).rect;
    assert.ok(height > 40 && height < 100 && Math.abs(width - height) < 8, `${name}: ${width}×${height}`);
    assert.deepEqual(await coloursAt(page, [0.06, 0.06], [0.16, 0.5], [0.5, 0.5]), [PAGE, BODY, WHITE], name);
  }
});

test('a GIF plays its frames, each over the one before', async () => {
  const colours = [
    [200, 0, 0],
    [250, 200, 0],
    [0, 0, 0],
  ];
  const page = await open('/film.gif', film(colours, 500));
  const seen = [];
  await page.evaluate(() => pet.advance(0.25));
  for (let frame = 0; frame < 4; frame++) {
    const [edge, middle] = await coloursAt(page, [0.1, 0.5], [0.5, 0.5]);
    assert.deepEqual(edge, BODY);
    seen.push(middle);
    await page.evaluate(() => pet.advance(0.5));
  }
  assert.deepEqual(seen, [...colours, colours[0]]);
});

test('a picture that cannot be used is named with its cause, and the built-in pet comes', async () => {
  const blank = new PNG({ width: 50, height: 40 });
  blank.data.fill(255);
  const page = await web.openPet({ garden: 'none' });
  const builtIn = (await stateOf(page)).rect.height;
  for (const [name, picture, cause] of [
    ['/blank.png', PNG.sync.write(blank), /blank\.png.*It is blank/],
    ['/long.gif', film(Array(257).fill(BODY), 20), /long\.gif.*over 256 frames/],
    ['/words.png', 'No picture', /words\.png.*will not decode/],
  ]) {
    const message = await page.evaluate(
      (skin) =>
        new Promise((resolve) => {
          pet.addEventListener('pet-error', ({ detail }) => resolve(detail.message), { once: true });
          pet.setAttribute('skin', skin);
        }),
      web.cdn.serve(name, picture),
    );
    assert.match(message, cause);
    assert.ok(Math.abs((await stateOf(page)).rect.height - builtIn) < 12);
  }
});
