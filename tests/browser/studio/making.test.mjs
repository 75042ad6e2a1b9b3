// From an empty studio to a pet on somebody else's page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { seesColour } from '../support/colours.mjs';
import { pageWith, petReady, useBrowser } from '../support/harness.mjs';
import { record } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';
import { playedBy, sheet } from './art.mjs';
import {
  button,
  card,
  dot,
  dragFrom,
  drop,
  exported,
  exportedNodes,
  field,
  openPet,
  openStudio,
  select,
  STROLLER,
  told,
  unplaced,
} from './author.mjs';

const web = useBrowser();

test('a sheet and a graph wired with the mouse become a pet that runs on another origin', async () => {
  const page = await openStudio(web);
  const rows = [
    [1, 2, null],
    [3, 4, 5],
  ];
  await drop(page, { 'creature.png': sheet(rows) });
  await button(page, 'Add 2 sprites').click();
  await field(page, 'Pet’s name').fill('Señor Blob');
  await button(page, 'Start a graph from scratch').click();

  const places = { Random: [430, 350], Walk: [640, 200], Idle: [640, 450], End: [850, 330] };
  for (const [title, [x, y]] of Object.entries(places)) {
    await dragFrom(page, button(page, `Add ${title}`), { x, y });
    await card(page, title.toLowerCase()).waitFor();
  }
  await dragFrom(page, dot(page, 'random', 0), card(page, 'walk').locator('.target'));
  await dragFrom(page, dot(page, 'random', 1), card(page, 'idle'));
  await dragFrom(page, dot(page, 'walk'), card(page, 'end'));
  await dragFrom(page, dot(page, 'idle'), card(page, 'end'));
  await button(page, 'No problems').waitFor();
  await page.locator('[aria-current="step"]:is([data-node="walk"], [data-node="idle"])').waitFor();

  const { name, text, file, tag } = await exported(page);
  assert.equal(name, 'senor-blob.json');
  assert.deepEqual(playedBy(file), { idle: [1, 2], walk: [3, 4, 5] });
  assert.deepEqual(unplaced(file.nodes), [
    { id: 'start', type: 'start', next: 'random' },
    { id: 'random', type: 'random', paths: [{ next: 'walk' }, { next: 'idle' }] },
    { id: 'walk', type: 'walk', sprite: 'walk', next: 'end' },
    { id: 'idle', type: 'idle', sprite: 'idle', next: 'end' },
    { id: 'end', type: 'end' },
  ]);

  web.cdn.serve(`/${name}`, text);
  const host = await web.visit(web.cdn.serve('/home.html', pageWith(tag)));
  assert.notEqual(new URL(host.url()).origin, new URL(page.url()).origin);
  await petReady(host);
  const entered = await record(host, 'node');
  // Each round is a toss of a coin, and forty of them are not all alike.
  await host.evaluate(() => (pet.setAttribute('garden', 'none'), pet.advance(240)));
  const ids = new Set((await entered()).map(({ id }) => id));
  assert.deepEqual([...ids].sort(), ['end', 'idle', 'random', 'start', 'walk']);
  // All of the fixtures' creatures share this green and blue.
  await seesColour(host, [null, 160, 200]);
  assert.deepEqual([...host.warnings, ...page.warnings], []);
});

test('the tag with the pet inside it runs alone and opens again, whatever the pet says', async () => {
  const page = await openStudio(web);
  const text = '</script><b>Hi</b>';
  const nodes = [
    { id: 'start', type: 'start', next: 'talk' },
    { id: 'talk', type: 'say', text, next: 'start' },
  ];
  await openPet(page, { nodes });
  await card(page, 'talk').getByText(text).waitFor();
  await button(page, 'Export').click();
  await page.getByLabel('With the pet inside the tag').check();
  const tag = await field(page, 'The tag').inputValue();
  const host = await web.visit(web.cdn.serve('/inline.html', pageWith(tag)));
  await host.getByText(text).first().waitFor();
  assert.equal(await host.locator('body > b').count(), 0);

  await button(page, 'Close').click();
  await drop(page, { 'index.html': pageWith(tag) });
  await told(page, 'Opened pet-my-pet.json');
  assert.deepEqual(await exportedNodes(page), nodes);
});

test('a visitor who has a save meets a changed graph at once, under the typed name', async () => {
  const page = await openStudio(web);
  await openPet(page, STROLLER);
  await field(page, 'Pet’s name').fill('Bo "<&>"');
  await button(page, 'Export').click();
  await page.getByLabel('With its house and garden').check();
  await page.getByText('the graph runs only while the pet is out').waitFor();
  await button(page, 'Close').click();
  const { name, text, tag } = await exported(page);
  web.cdn.serve(`/${name}`, text);

  const host = await web.visit(web.cdn.serve('/old.html', pageWith(web.tag({ dock: 'open', intro: 'off' }))));
  const placeOn = async (address) => {
    await host.goto(address);
    await petReady(host);
    return host.evaluate(() => pet.state.place);
  };
  const changed = web.cdn.serve('/new.html', pageWith(tag.replace(' async', ' data-dock="open" async')));
  assert.equal(await placeOn(host.url()), 'garden');
  assert.equal(await placeOn(changed), 'page');
  assert.deepEqual(await host.evaluate(() => [pet.state.node, pet.name]), ['stroll', 'Bo "<&>"']);
  await host.evaluate(() => (pet.goHome(), pet.advance(30)));
  assert.equal(await placeOn(changed), 'garden', 'the same graph leaves it where it was');
});

test('the live pet follows edits, takes signals, and runs on while the graph has an error', async () => {
  const page = await openStudio(web);
  const nodes = [
    { id: 'start', type: 'start', next: 'wait' },
    { id: 'wait', type: 'idle', sprite: 'sit', duration: 3600, next: 'start' },
    { id: 'called', type: 'on', event: 'signal', name: 'dinner', next: 'talk' },
    { id: 'talk', type: 'say', text: 'Yum', duration: 3600, next: 'start' },
  ];
  const lit = (id) => page.locator(`[aria-current="step"][data-node="${id}"]`).waitFor();
  await openPet(page, { nodes });
  await lit('wait');
  await button(page, 'Send “dinner”').click();
  await lit('talk');

  await select(page, 'talk');
  await field(page, 'It says').fill('');
  await page.getByText('Mend 1 error').waitFor();
  await lit('talk');
  await field(page, 'It says').fill('Delicious');
  await lit('wait');
  await button(page, 'Send “dinner”').click();
  await page.frameLocator('iframe').getByText('Delicious').first().waitFor();

  await openPet(page, { nodes: [{ id: 'talk', type: 'end' }] });
  await page.getByText('Mend 1 error').waitFor();
  assert.equal(await page.locator('[aria-current="step"]').count(), 0, 'a namesake in another graph');
});

test('nothing of the studio is in the embed', () => {
  const parts = Object.keys(JSON.parse(readFileSync(inCheckout('build/wasm/gardenling-parts.json'), 'utf8')));
  assert.ok(parts.includes('web/script.ts'));
  assert.deepEqual(
    parts.filter((path) => /^(shell|node_modules)\//.test(path)),
    [],
  );
  const studio = readFileSync(inCheckout('dist/gardenling-studio.html'), 'utf8');
  for (const file of ['gardenling.js', 'gardenling.mjs']) {
    const embed = readFileSync(inCheckout(`dist/${file}`), 'utf8');
    for (const word of ['react-flow', 'gardenling-studio', 'Shimeji']) {
      assert.ok(studio.includes(word) && !embed.includes(word), `${word} in ${file}`);
    }
  }
});
