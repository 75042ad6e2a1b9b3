// The cut-down build that releases take, against the plain one on Emscripten's own SDL and runtime.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { ARTICLE, petReady, useBrowser } from './support/harness.mjs';
import { inCheckout } from './support/server.mjs';

const web = useBrowser();

/** Runs in the page. A paused pet moves only when told to, so both builds meet the same moments. */
async function live() {
  const records = [];
  for (const type of ['state', 'node', 'place', 'gift', 'care', 'bird', 'fair']) {
    pet.addEventListener(`pet-${type}`, ({ detail }) => records.push(detail));
  }
  const canvasesIn = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) =>
      element.shadowRoot ? canvasesIn(element.shadowRoot) : element.matches('canvas') ? [element] : [],
    );
  const pictures = [];
  async function look(times, seconds) {
    for (let left = times; left > 0; left--) {
      pet.advance(seconds);
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const shown = canvasesIn(document).filter((canvas) => canvas.checkVisibility());
      pictures.push(shown.map((canvas) => canvas.toDataURL()).join());
    }
  }

  pet.birds.spawn({ stage: 'teen' });
  pet.fair.invite();
  await look(10, 97);
  pet.time = 'night';
  await look(6, 61);
  // The same id, composed and not, takes the wasm's one import.
  const nodes = [
    { id: 'start', type: 'start', next: 'caf\u00e9' },
    { id: 'cafe\u0301', type: 'walk', sprite: 'walk', duration: { min: 0.25, max: 1.5 }, next: 'start' },
  ];
  await pet.loadGraph({ nodes });
  await look(6, 0.7);
  const refusal = await pet.loadGraph('data:,{"nodes": [1e999,]}').catch(({ problems }) => problems);
  return { records, pictures, refusal };
}

async function lifeUnder(name, script) {
  const source = web.cdn.serve(`/${name}.js`, readFileSync(inCheckout(script)));
  const page = await web.open(
    `<garden-pet garden="inline" gifts="all" seed="7" time="day" outings="off" storage="none" paused
       style="width: 384px"></garden-pet>${ARTICLE}<script src="${source}"></script>`,
  );
  await petReady(page);
  return page.evaluate(live);
}

test('both routes give the same records and pixels', async () => {
  const plain = await lifeUnder('plain', 'build/wasm-plain/gardenling.js');
  const lean = await lifeUnder('lean', 'dist/gardenling.js');
  assert.ok(plain.records.length > 100);
  assert.ok(!plain.records.some(({ place }) => place === 'air'), 'a fall would go by the clock');
  assert.equal(new Set(plain.pictures).size, plain.pictures.length, 'each moment has a picture of its own');
  assert.deepEqual(lean.records, plain.records);
  assert.deepEqual(
    lean.pictures.map((picture, moment) => picture === plain.pictures[moment]),
    plain.pictures.map(() => true),
  );
  assert.match(plain.refusal[0].message, /a smaller number/);
  assert.deepEqual(lean.refusal, plain.refusal);
});

test('the cut-down route refuses another version of Emscripten or SDL', (t) => {
  const sdl = mkdtempSync(join(tmpdir(), 'gardenling-'));
  t.after(() => rmSync(sdl, { recursive: true }));
  mkdirSync(join(sdl, 'include'));
  writeFileSync(
    join(sdl, 'include/SDL_version.h'),
    '#define SDL_MAJOR_VERSION 2\n#define SDL_MINOR_VERSION 30\n#define SDL_PATCHLEVEL 1\n',
  );
  const complaint = (emscripten) => {
    const given = {
      PROJECT_SOURCE_DIR: inCheckout(''),
      EMSCRIPTEN_VERSION: emscripten,
      GARDENLING_SDL_SOURCES: sdl,
    };
    const options = Object.entries(given).map(([name, value]) => `-D${name}=${value}`);
    const { stderr } = spawnSync('cmake', [...options, '-P', inCheckout('ci/cmake/wasm-lean.cmake')]);
    return String(stderr).replace(/\s+/g, ' ');
  };
  const [, pinned] = /needs Emscripten (\S+), and this is 3\.1\.0/.exec(complaint('3.1.0'));
  assert.match(complaint(pinned), /needs SDL \S+, and this is 2\.30\.1/);
});
