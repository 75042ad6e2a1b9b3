// Nothing is spent unless it was delivered.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pageWith, petReady, useBrowser } from '../support/harness.mjs';
import { part, setTabHidden } from '../support/pet.mjs';
import { bubbleWith, press } from './shop.mjs';

const web = useBrowser();
const QUIET = { intro: 'off', earn: 'off', garden: 'none' };
const owns = (page, id) => page.evaluate((id) => Gardenling.pet.owned.includes(id), id);
const turns = (page) =>
  page.evaluate(() => JSON.parse(Gardenling.pet.exportSave()).choices?.fired?.length ?? 0);
const bubbles = (page) => part(page, 'bubble').allTextContents();
/** Lets a bubble or a toast come to the end of its time, if that is running. */
const fade = (locator) =>
  locator.evaluate((element) => {
    const running = element.getAnimations().filter(({ playState }) => playState === 'running');
    for (const animation of running) animation.finish();
  });
const reload = (page) => page.reload().then(() => petReady(page));

test('a gift waits for its home file, and the page-only script neither spends it nor keeps quiet', async () => {
  let isUp = false;
  const home = JSON.stringify({
    gifts: [
      { id: 'mug', image: 'mug.png' },
      { id: 'pen', image: 'mug.png' },
    ],
  });
  web.site.serve('/home.json', (_, response) => response.writeHead(isUp ? 200 : 503).end(isUp ? home : ''));
  const body = `<button data-pet-gift="mug" data-pet-say="A mug" data-pet-once>Mug</button>
    <button data-pet-gift="kite" data-pet-say="A kite" data-pet-once>Kite</button>`;
  const page = await web.openPet({ ...QUIET, home: '/home.json' }, { body });
  await page.getByText('Mug').click();
  assert.deepEqual([await turns(page), await bubbles(page)], [0, []]);
  const whole = page.url();

  isUp = true;
  await reload(page);
  await bubbleWith(page, 'A mug');
  assert.ok(await owns(page, 'mug'));

  const small = `<script src="${web.cdn.origin}/gardenling-page.js" defer data-intro="off"></script>`;
  await page.goto(web.site.serve('/small.html', pageWith(body + small)));
  await petReady(page);
  await page.getByRole('button', { name: 'Kite' }).click();
  await bubbleWith(page, 'A kite');
  await page.evaluate(() => pet.fair.begin());
  assert.match(page.warnings.join(), /data-pet-gift needs the garden.*fair needs the garden/);
  await page.goto(whole);
  await petReady(page);
  await page.getByRole('button', { name: 'Kite' }).click();
  assert.ok(await owns(page, 'kite'));
});

test('greetings wait for a hidden tab, and for each other', async () => {
  const body = `<p data-pet-on="load" data-pet-say="First" data-pet-gift="kite" data-pet-once></p>
    <p data-pet-on="load" data-pet-say="Second" data-pet-once></p><button data-pet-say="Clicked">Click</button>`;
  const init = () => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    // The test's own clock, so that a slow machine does not count as time to read.
    const start = Date.now();
    window.elapsed = 0;
    Date.now = () => start + window.elapsed;
  };
  const page = await web.openPet(QUIET, { body, init });
  assert.deepEqual([await turns(page), await bubbles(page), await owns(page, 'kite')], [0, [], false]);
  await setTabHidden(page, false);
  const first = await bubbleWith(page, 'First');
  assert.deepEqual([await turns(page), await owns(page, 'kite')], [1, true]);
  await page.evaluate(() => (window.elapsed += 3000));
  await fade(first);
  await bubbleWith(page, 'Second');
  await page.getByText('Click', { exact: true }).click();
  await fade(await bubbleWith(page, 'Clicked'));
  await bubbleWith(page, 'Second');
});

test('what comes during a tour is answered then, or afterwards', async () => {
  const body = `<button data-pet-tour>Tour</button><h1 data-pet-step="1" data-pet-say="Step">Title</h1>
    <p id="tip" data-pet-on="hover" data-pet-say="A tip" data-pet-once style="margin-top: 300px">Tip</p>
    <form data-pet-step="2" data-pet-step-say="Join here" data-pet-on="submit" data-pet-say="Thanks"
      onsubmit="this.reset(); return false"><button>Join</button></form>`;
  const page = await web.openPet(QUIET, { body, reducedMotion: 'reduce' });
  await page.getByText('Tour').click();
  await bubbleWith(page, 'Step');
  await page.hover('#tip');
  assert.equal(await turns(page), 0);
  await press(page, 'Next');
  await bubbleWith(page, 'Join here');
  await page.getByRole('button', { name: 'Join', exact: true }).click();
  await bubbleWith(page, 'Thanks');
  await press(page, 'Done');
  await fade(await bubbleWith(page, 'Thanks'));
  await bubbleWith(page, 'A tip');
  assert.equal(await turns(page), 1);
});

test('toasts that meet are merged, and wait for a cookie dialog, on this page or the next', async () => {
  const tag = web.tag({ ...QUIET, album: 'kite globe gnome' });
  const cookies = `<dialog><a href="/third.html">Terms</a><button onclick="this.parentNode.close()">Agree</button></dialog>
    <p data-pet-on="load" data-pet-say="Welcome" data-pet-once></p>
    <script>document.querySelector('dialog').showModal()</script>`;
  web.site.serve(
    '/second.html',
    pageWith(`<i data-pet-on="load" data-pet-gift="globe"></i>${cookies}${tag}`),
  );
  web.site.serve('/third.html', pageWith(cookies + tag));
  const page = await web.open(`<a href="/second.html" data-pet-gift="kite">On</a>${tag}`);
  await page.getByText('On', { exact: true }).click();
  await page.waitForURL(/second/);
  await petReady(page);
  await fade(part(page, 'toast'));
  await page.getByText('Terms').click();
  await page.waitForURL(/third/);
  await petReady(page);
  assert.equal(await turns(page), 0);
  await page.getByText('Agree').click();
  await part(page, 'toast').waitFor();
  assert.match(await part(page, 'toast').textContent(), /Kite, Globe2 of 3/);
  await bubbleWith(page, 'Welcome');
  await fade(part(page, 'toast'));
  await part(page, 'toast').waitFor({ state: 'detached' });
});

test('names that hashed alike have a turn each, and a turn that the release spent stays spent', async () => {
  const button = (name) => `<button data-pet-once="${name}" data-pet-say="Said ${name}">${name}</button>`;
  const page = await web.openPet(QUIET, { body: ['tip-1b', 'tip-2C', 'old'].map(button).join('') });
  await page.evaluate(() => {
    const save = JSON.parse(pet.exportSave());
    // What 0.1.0 stored for "old".
    pet.importSave(JSON.stringify({ ...save, choices: { ...save.choices, fired: ['2cyv'] } }));
  });
  for (const [name, said] of [
    ['old', []],
    ['tip-1b', ['Said tip-1b']],
    ['tip-2C', ['Said tip-2C']],
    ['tip-1b', ['Said tip-2C']],
  ]) {
    await page.getByRole('button', { name }).click();
    assert.deepEqual(await bubbles(page), said, name);
  }
  assert.equal(await turns(page), 3);
});

test('clicks that come before the engine count, also for the nodes of a file', async () => {
  let sendFile;
  const asked = new Promise((resolve) =>
    web.site.serve('/late.json', (_, response) =>
      resolve((sendFile = (file) => response.end(JSON.stringify(file)))),
    ),
  );
  const body = '<button data-pet-gift="kite">Add</button>';
  const page = await web.open(body + web.tag({ ...QUIET, graph: '/late.json' }));
  await asked;
  await page.getByText('Add').click({ clickCount: 3 });
  sendFile({
    version: 2,
    nodes: [
      { id: 'on', type: 'on', event: 'page', name: 'click', selector: 'button', next: 'add' },
      { id: 'add', type: 'count', name: 'clicks', next: 'if' },
      { id: 'if', type: 'if', fact: 'count', name: 'clicks', min: 3, max: 3, then: 'say' },
      { id: 'say', type: 'say', text: 'Three', duration: 60 },
    ],
  });
  await bubbleWith(page, 'Three');
  assert.ok(await owns(page, 'kite'));
});

test('with storage="none", nothing is left for the next page', async () => {
  const page = await web.openPet(QUIET, { body: '<a href="/plain.html" data-pet-say="Bye">On</a>' });
  web.site.serve('/plain.html', pageWith('Plain'));
  await page.evaluate(() => (pet.storage = 'none'));
  await page.getByText('On', { exact: true }).click();
  await page.waitForURL(/plain/);
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
});
