// The pet wakes only to change its picture. These tests count callbacks; ci/bench measures time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ARTICLE, useBrowser } from '../support/harness.mjs';
import { openPanel, reaches, setTabHidden, standStill, WALKER } from '../support/pet.mjs';

const web = useBrowser();

/** Keeps count of the page's timers and frames, pending and run. */
function init() {
  const counts = (window.counts = { timers: 0, frames: 0, pending: new Set() });
  window.rest = (
    (wait) => (milliseconds) =>
      new Promise((done) => wait(done, milliseconds))
  )(setTimeout);
  for (const [kind, set, clear] of [
    ['timers', 'setTimeout', 'clearTimeout'],
    ['timers', 'setInterval', 'clearInterval'],
    ['frames', 'requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [realSet, realClear] = [window[set], window[clear]];
    window[set] = (callback, ...rest) => {
      const id = realSet(
        (...args) => (counts[kind]++, counts.pending.delete(kind + id), callback(...args)),
        ...rest,
      );
      counts.pending.add(kind + id);
      return id;
    };
    window[clear] = (id) => (counts.pending.delete(kind + id), realClear(id));
  }
}

/** Callbacks for each second of the pet's own time, over so many of its ticks. */
const rates = (page, ticks = 90) =>
  page.evaluate(async (ticks) => {
    const { counts, rest } = window;
    const from = { ...counts, tick: pet.state.tick };
    while (pet.state.tick < from.tick + ticks) await rest(100);
    const seconds = (pet.state.tick - from.tick) / 60;
    return { timers: (counts.timers - from.timers) / seconds, frames: counts.frames - from.frames };
  }, ticks);

async function assertAsleep(page) {
  const woken = await page.evaluate(async () => {
    const { counts, rest } = window;
    for (let waited = 0; counts.pending.size > 0 && waited < 100; waited++) await rest(50);
    const before = counts.timers + counts.frames;
    dispatchEvent(new PointerEvent('pointermove', { clientX: 5, clientY: 5 }));
    await rest(200);
    return counts.timers + counts.frames - before + counts.pending.size;
  });
  assert.equal(woken, 0);
}

/** Times out unless a timer runs. Ticks are no proof, since an absence is made up without one. */
async function wakes(page) {
  const before = await page.evaluate(() => window.counts.timers);
  await page.waitForFunction((before) => window.counts.timers > before, before);
}

test('in the dock it wakes at most on the beat, and never for a frame', async () => {
  const { timers, frames } = await rates(await web.openPet({ gifts: 'all' }, { init }));
  assert.ok(timers > 0 && timers <= 13, `${timers}`);
  assert.equal(frames, 0);
});

test('on a page of 50,000 elements it wakes on the beat to walk, and less to stand', async () => {
  const page = await web.openPet(
    { garden: 'none', surfaces: 'p' },
    { init, body: '<p>text</p>'.repeat(50_000) },
  );
  await page.evaluate((graph) => pet.loadGraph(graph), WALKER);
  const walking = await rates(page);
  assert.ok(walking.timers <= 13 && walking.frames === 0, JSON.stringify(walking));
  await standStill(page, 600, 700);
  const standing = await rates(page, 120);
  assert.ok(standing.timers <= 5 && standing.frames === 0, JSON.stringify(standing));
});

test('many pets share one timer', async () => {
  const page = await web.openPet({ garden: 'none' }, { init });
  await page.evaluate(async (graph) => {
    for (let count = 0; count < 8; count++) {
      window.pet = Gardenling.mount({ garden: 'none', storage: 'none', surfaces: 'none', graph });
      await pet.ready;
      pet.advance(count / 60);
    }
  }, WALKER);
  const { timers } = await rates(page);
  assert.ok(timers <= 14, `${timers}`);
});

test('paused, hidden or removed, it has no timer or frame, and wakes afterwards', async () => {
  const page = await web.openPet({ sound: '' }, { init });
  await openPanel(page);
  const ways = [
    (on) => page.evaluate((on) => (pet.paused = on), on),
    (on) => page.evaluate((on) => (pet.hidden = on), on),
    (on) => setTabHidden(page, on),
    (on) => page.evaluate((on) => (on ? pet.remove() : document.body.appendChild(pet).ready), on),
  ];
  for (const set of ways) {
    await set(true);
    await assertAsleep(page);
    await set(false);
    await wakes(page);
  }
});

test('an inline garden sleeps out of view, unless its pet is out', async () => {
  const page = await web.openPet({}, { init, body: `<garden-pet garden="inline"></garden-pet>${ARTICLE}` });
  await page.evaluate(() => scrollTo(0, 1200));
  await assertAsleep(page);
  await page.evaluate(() => pet.moveTo(100, 100));
  await reaches(page, 'page');
  await page.evaluate(() => pet.goHome());
  await page.evaluate(() => pet.advance(60));
  await assertAsleep(page);
  await page.evaluate(() => scrollTo(0, 0));
  await wakes(page);
});

test('it sleeps in a frame that is out of view', async () => {
  const page = await web.visit('/fixtures/hosts/iframe.html', { init });
  const frame = page.frames()[1];
  await frame.evaluate(() => (window.pet = Gardenling.pet).ready);
  await page.evaluate(() => scrollTo(0, 2000));
  await assertAsleep(frame);
});
