// How the members behave, and the first release's defaults. interface/snapshot.test.mjs pins the names.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ARTICLE, petReady, useBrowser } from '../support/harness.mjs';
import { part, record, stateOf, STATUE } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';

const web = useBrowser();
const words = (text) => text.trim().split(/\s+/).sort();
const manual = (body = '') => web.open(body + web.tag({ manual: '' }));

const API = 'GardenlingError define gifts hats looks mount pet version';
const DEFAULTS = {
  ...{
    garden: 'dock',
    corner: 'bottom-right',
    graph: '',
    skin: '',
    gifts: 'starter',
    album: 'all',
    earn: 'on',
  },
  ...{ pace: 'lively', outings: 'on', care: 'auto', scale: 2, time: 'auto', surfaces: '', name: 'Pim' },
  ...{ storage: 'gardenling', seed: null, mortal: false, sound: false, paused: false, focusMode: false },
  hidden: false,
};

test('the module imports where there is no DOM', async () => {
  const module = await import(pathToFileURL(inCheckout('dist/gardenling.mjs')));
  assert.deepEqual(Object.keys(module).sort(), words(`${API} default`));
  assert.equal(module.pet, null);
  assert.equal(module.default.pet, null);
  module.define();
  assert.equal(module.gifts.length, 50);
  assert.deepEqual(module.gifts[0], { id: 'golf-ball', name: 'Golf ball', used: true });
});

test('the module mounts nothing until it is asked', async () => {
  const page = await web.open('');
  const seen = await page.evaluate(async (url) => {
    const module = await import(url);
    const before = module.pet;
    const mounted = module.mount({ focusMode: true, gifts: ['kite', 'rug'], id: 'one' });
    await mounted.ready;
    return [before, module.pet === mounted, mounted.owned, mounted.storage, 'Gardenling' in window];
  }, `${web.cdn.origin}/gardenling.mjs`);
  assert.deepEqual(seen, [null, true, ['kite', 'rug'], 'gardenling:one', false]);
});

test('defaults', async () => {
  const page = await web.open(web.tag());
  await petReady(page);
  const found = await page.evaluate(
    (keys) => ({
      defaults: Object.fromEntries(keys.map((key) => [key, pet[key]])),
      owned: pet.owned.sort(),
      save: Object.keys(JSON.parse(pet.exportSave())).sort(),
    }),
    Object.keys(DEFAULTS),
  );
  assert.deepEqual(found, {
    defaults: DEFAULTS,
    owned: words('tree bed couch easel guitar watering-can jump-rope television'),
    save: words('version world choices'),
  });
});

test('the catalogue is the core’s', async () => {
  const page = await web.openPet({ gifts: 'all' });
  const [owned, listed] = await page.evaluate(() => [pet.owned, Gardenling.gifts.map(({ id }) => id)]);
  assert.deepEqual(owned, listed);
});

test('a pet begins with the starter gifts', async () => {
  const page = await web.openPet();
  assert.deepEqual((await page.evaluate(() => pet.owned)).sort(), [
    'bed',
    'couch',
    'easel',
    'guitar',
    'jump-rope',
    'television',
    'tree',
    'watering-can',
  ]);
});

test('arguments are read as they were meant, or refused with advice', async () => {
  const page = await web.openPet({ paused: '' });
  const fair = await record(page, 'fair');
  const answers = await page.evaluate(() => {
    const complaint = (call) => {
      try {
        return call();
      } catch ({ message }) {
        return message;
      }
    };
    const bird = pet.birds.spawn({ stage: 'Teen' });
    pet.fair.begin();
    pet.fair.end(3);
    pet.advance(10);
    return [
      pet.tend(' Bathe ').ok && pet.buy('Corn tea').ok && pet.birds.setLeader(bird, 'Pointer').ok,
      complaint(() => pet.birds.spawn('teen')),
      complaint(() => pet.unlock('can')),
      complaint(() => pet.unlock('TELSCOPE')),
    ];
  });
  assert.deepEqual(answers, [
    true,
    "spawn needs options, such as { stage: 'teen' }.",
    '"can" is not a gift. Did you mean "watering-can"?',
    '"TELSCOPE" is not a gift. Did you mean "telescope"?',
  ]);
  assert.ok((await fair()).some(({ action }) => action === 'final-cheer'));
});

test('attributes are read leniently, and a bad one warns with the good values', async () => {
  const page = await web.openPet({
    corner: ' Top Left',
    gifts: 'KITE,, rug telscope',
    paused: 'false',
    'focus-mode': '',
    pace: 'fast',
    scale: '9',
    surfaces: '!!',
  });
  const read = await page.evaluate(() => [
    pet.corner,
    pet.owned,
    pet.paused,
    pet.focusMode,
    pet.pace,
    pet.scale,
  ]);
  assert.deepEqual(read, ['top-left', ['kite', 'rug'], false, true, 'lively', 2]);
  assert.equal(page.warnings.length, 4);
  for (const advice of [/Did you mean "telescope"/, /lively, classic/, /from 1 to 8/, /CSS selector/]) {
    assert.match(page.warnings.join(), advice);
  }
});

test('properties reflect, take effect at once, and may be set before the script loads', async () => {
  const early = `<garden-pet></garden-pet><script>
    Object.assign(document.querySelector('garden-pet'), { name: 'Radish', labels: { 'dock.fold': 'Weg' } })</script>`;
  const page = await web.openPet({}, { body: early });
  assert.equal(await part(page, 'name').textContent(), 'Radish');
  assert.equal(await part(page, 'fold-button').getAttribute('aria-label'), 'Weg');
  const seen = await page.evaluate(() => {
    Object.assign(pet, { gifts: ['kite'], focusMode: true, outings: false, name: null });
    return [pet.owned, pet.getAttribute('focus-mode'), pet.getAttribute('outings'), pet.hasAttribute('name')];
  });
  assert.deepEqual(seen, [['kite'], '', 'off', false]);
  assert.equal(await part(page, 'name').textContent(), 'Pim');
});

test('before it is ready, questions throw and orders wait for the first picture', async () => {
  const page = await manual(ARTICLE);
  const seen = await page.evaluate(async (graph) => {
    const pet = Gardenling.mount({ gifts: 'none', paused: true });
    const codeOf = (call) => {
      try {
        return call();
      } catch (error) {
        return error instanceof Gardenling.GardenlingError && error.code;
      }
    };
    const questions = [
      () => pet.owned,
      () => pet.exportSave(),
      () => pet.tend('feed'),
      () => pet.birds.spawn(),
    ];
    const early = [pet.state, ...questions.map(codeOf), codeOf(() => pet.unlock('rug', 'kyte'))];
    const events = [];
    pet.addEventListener('pet-ready', () =>
      events.push(`ready ${pet.owned} ${pet.state.node} ${pet.state.tick}`),
    );
    pet.addEventListener('pet-gift', ({ detail }) => events.push(detail.gift));
    pet.unlock('kite');
    pet.loadGraph(graph);
    pet.advance(2);
    await pet.ready;
    return { early, events, bad: [() => pet.moveTo('x', 1), () => pet.advance(NaN)].map(codeOf) };
  }, STATUE);
  assert.deepEqual(seen, {
    early: [null, 'not-ready', 'not-ready', 'not-ready', 'not-ready', 'unknown-gift'],
    events: ['ready kite stand 120', 'kite'],
    bad: ['bad-argument', 'bad-argument'],
  });
});

test('events bubble with their records, in order, also when a listener calls back', async () => {
  const page = await web.openPet({ paused: '', gifts: 'none' });
  const [gifts, saves, states] = [
    await record(page, 'gift'),
    await record(page, 'save'),
    await record(page, 'state'),
  ];
  await page.evaluate(() => {
    pet.addEventListener('pet-gift', () => pet.lock('kite'), { once: true });
    pet.unlock('kite', 'rug', 'kite');
    pet.advance(60);
  });
  const gift = (gift, action) => ({ tick: 0, type: 'gift', gift, action, source: 'script' });
  assert.deepEqual(await gifts(), [gift('kite', 'unlock'), gift('rug', 'unlock'), gift('kite', 'lock')]);
  assert.equal((await saves()).length, 1);
  assert.ok((await states()).length > 0);
  assert.equal((await stateOf(page)).tick, 3600);
});

test('a later element replaces the automatic pet and takes over its save', async () => {
  const page = await web.openPet();
  const seen = await page.evaluate(async () => {
    pet.unlock('kite');
    document.body.insertAdjacentHTML('beforeend', '<garden-pet id="own"></garden-pet>');
    await Gardenling.pet.ready;
    const count = (selector) => document.querySelectorAll(selector).length;
    return [
      Gardenling.pet.id,
      Gardenling.pet.owned.includes('kite'),
      count('garden-pet'),
      count('garden-pet-layer'),
    ];
  });
  assert.deepEqual(seen, ['own', true, 1, 1]);
  assert.deepEqual(page.warnings, []);
});

test('a pet that is removed leaves no listener, and goes on when it is put back', async () => {
  const page = await manual();
  const client = await page.context().newCDPSession(page);
  async function listeners() {
    let count = 0;
    for (const expression of ['window', 'document']) {
      const { result } = await client.send('Runtime.evaluate', { expression });
      count += (await client.send('DOMDebugger.getEventListeners', { objectId: result.objectId })).listeners
        .length;
    }
    return count;
  }
  await page.evaluate(() => null);
  const before = await listeners();
  await page.evaluate(async (graph) => {
    window.pet = Gardenling.mount({ storage: 'none', paused: true, sound: true });
    await pet.loadGraph(graph);
    pet.unlock('kite');
    pet.advance(10);
  }, STATUE);
  assert.ok((await listeners()) > before);
  await page.evaluate(() => {
    pet.addEventListener('pet-gift', () => pet.remove(), { once: true });
    pet.unlock('rug');
  });
  assert.equal(await listeners(), before);
  const gone = await page.evaluate(() => [
    pet.state,
    Gardenling.pet,
    document.querySelector('garden-pet-layer'),
  ]);
  assert.deepEqual(gone, [null, null, null]);
  await page.evaluate(() => document.body.appendChild(pet).ready);
  const { tick, node } = await stateOf(page);
  assert.deepEqual([tick, node], [600, 'stand']);
  assert.ok(await page.evaluate(() => pet.owned.includes('rug')));
});

test('removed while it starts, it is ready once it is put back', async () => {
  const page = await manual();
  const owned = await page.evaluate(async () => {
    const pet = Gardenling.mount({ gifts: 'none' });
    const { ready } = pet;
    pet.unlock('kite');
    pet.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(pet);
    await ready;
    return pet.owned;
  });
  assert.deepEqual(owned, ['kite']);
  assert.equal(await page.locator('garden-pet-layer').count(), 1);
  assert.deepEqual(page.warnings, []);
});
