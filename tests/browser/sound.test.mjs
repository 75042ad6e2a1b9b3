// Sound on a real page: when an audio context may exist, and what goes through it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { useBrowser } from './support/harness.mjs';
import { STATUE, openPanel, setTabHidden } from './support/pet.mjs';
import { inCheckout } from './support/server.mjs';

const web = useBrowser({ args: ['--autoplay-policy=document-user-activation-required'] });

/** A pet file that makes one sound four times a second. */
const repeating = (sound) => ({
  nodes: [
    { id: 'start', type: 'start', next: 'call' },
    { id: 'call', type: 'sound', sound, next: 'wait' },
    { id: 'wait', type: 'idle', sprite: 'idle', duration: 0.25, next: 'call' },
  ],
});

/** Runs in the page: notes each context and each buffer that starts, and lets both do their real work. */
function listen() {
  window.audio = { contexts: [], played: [], ended: 0 };
  window.AudioContext = class extends AudioContext {
    constructor(...args) {
      super(...args);
      window.audio.contexts.push(this);
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.audio.played.push(this.buffer);
    this.addEventListener('ended', () => window.audio.ended++);
    start.apply(this, args);
  };
  document.addEventListener('pet-node', ({ detail }) => console.log(`node ${detail.id}`));
}

const callerUrl = () => web.site.serve('/caller.json', JSON.stringify(repeating('peep')));
// With care on, the caretaker's shopping might be heard first.
const openCaller = (attributes, init = listen) =>
  web.openPet({ graph: callerUrl(), care: 'off', ...attributes }, { init });
const contextStates = (page) => page.evaluate(() => window.audio.contexts.map(({ state }) => state));
const heard = (page) => page.waitForFunction(() => window.audio.ended > 0);
const allSuspended = (page) =>
  page.waitForFunction(() => window.audio.contexts.every(({ state }) => state === 'suspended'));

async function twoMoreCalls(page) {
  for (let i = 0; i < 2; i++) await page.waitForEvent('console', (message) => message.text() === 'node call');
}

function nativeSamples(name) {
  const folder = mkdtempSync(join(tmpdir(), 'gardenling-'));
  execFileSync(inCheckout('build/native/gardenling'), ['sound', name, '-o', join(folder, 'sound.wav')]);
  const wave = readFileSync(join(folder, 'sound.wav'));
  rmSync(folder, { recursive: true });
  return [...new Int16Array(new Uint8Array(wave.subarray(44)).buffer)];
}

test("there is no audio context until the visitor's switch is on, and then the command's samples play", async () => {
  const page = await openCaller({});
  await page.mouse.click(20, 20);
  await page.keyboard.press('a');
  const panel = await openPanel(page);
  await panel.getByRole('tab').last().click();
  await twoMoreCalls(page);
  assert.deepEqual(await contextStates(page), []);

  const soundSwitch = panel.getByRole('switch', { name: 'Sound' });
  await soundSwitch.click();
  await heard(page);
  assert.deepEqual(await contextStates(page), ['running']);
  const played = await page.evaluate(() =>
    window.audio.played.map((buffer) => ({
      rate: buffer.sampleRate,
      samples: Array.from(buffer.getChannelData(0), (sample) => sample * 0x8000),
    })),
  );
  assert.deepEqual(played[0], { rate: 24000, samples: nativeSamples('peep') });

  await soundSwitch.click();
  await allSuspended(page);
  assert.deepEqual(page.warnings, []);
});

test("the site's sound attribute waits for a gesture, with no warning in the console", async () => {
  // Running script through Playwright counts as a gesture, so only the console is watched at first.
  const page = await web.open(web.tag({ graph: callerUrl(), sound: '' }), {
    init: `(${listen})(); addEventListener('pet-node', () => console.log('contexts', window.audio.contexts.length));`,
  });
  await twoMoreCalls(page);
  const report = await page.waitForEvent('console', (message) => message.text().startsWith('contexts'));
  assert.equal(report.text(), 'contexts 0');

  await page.mouse.click(20, 20);
  await heard(page);
  assert.deepEqual(page.warnings, []);
});

test('pets share one context, which runs as long as one of them is there and in sight', async () => {
  const page = await web.open(web.tag({ manual: '' }), { init: listen });
  await page.mouse.click(20, 20);
  await page.evaluate(async (graphs) => {
    const pets = graphs.map(() => Gardenling.mount({ sound: true, storage: 'none', garden: 'none' }));
    [window.pet, window.second] = pets;
    await Promise.all(pets.map((pet, index) => pet.loadGraph(graphs[index])));
  }, ['peep', 'coin'].map(repeating));
  await page.waitForFunction(() => new Set(window.audio.played.map(({ length }) => length)).size >= 2);
  assert.deepEqual(await contextStates(page), ['running']);

  await page.evaluate(() => window.second.remove());
  const ended = await page.evaluate(() => window.audio.ended);
  await page.waitForFunction((ended) => window.audio.ended > ended + 3, ended);
  assert.deepEqual(await contextStates(page), ['running']);

  await setTabHidden(page, true);
  await allSuspended(page);
  await setTabHidden(page, false);
  await page.waitForFunction(() => window.audio.contexts.at(-1).state === 'running');
  await page.evaluate(() => pet.remove());
  await allSuspended(page);
  assert.equal((await contextStates(page)).length, 1);
});

test('the device rests in silence and wakes for the next sound', async () => {
  const page = await web.openPet({ sound: '', garden: 'none' }, { init: listen });
  await page.evaluate((graph) => pet.loadGraph(graph), STATUE);
  await page.mouse.click(20, 20);
  await page.waitForFunction(() => window.audio.contexts[0]?.currentTime > 0);
  await page.waitForFunction(() => window.audio.contexts[0].state === 'suspended');

  await page.evaluate(() => (window.audio.ended = 0));
  await page.evaluate((graph) => pet.loadGraph(graph), repeating('peep'));
  await heard(page);
  assert.deepEqual(await contextStates(page), ['running']);
});

test('without Web Audio the pet goes on in silence', async () => {
  const page = await openCaller({ sound: '' }, `(${listen})(); delete window.AudioContext;`);
  await page.mouse.click(20, 20);
  await twoMoreCalls(page);
  assert.deepEqual(page.warnings, []);
});
