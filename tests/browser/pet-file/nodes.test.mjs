import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { centreOf, feetOf, part, record, stateOf } from '../support/pet.mjs';

const web = useBrowser();

const box = (left, height) =>
  `<div style="position: fixed; left: ${left}px; bottom: 0; width: 200px; height: ${height}px; background: #cde"></div>`;

/** A paused pet on the floor at x = 640, about to run this node and then stand at `done` or `none`. */
async function openBefore(node, body) {
  const stand = (id) => ({ id, type: 'idle', sprite: 'idle', duration: 3600, next: id });
  const nodes = [
    { id: 'start', type: 'start', next: 'none' },
    { id: 'go', type: 'on', event: 'signal', name: 'go', next: 'act' },
    { id: 'act', next: 'done', ...node },
    stand('done'),
    stand('none'),
  ];
  const page = await web.openPet(
    { garden: 'none', paused: '', graph: web.cdn.serve('/act.json', { nodes }) },
    { body },
  );
  await page.evaluate(() => pet.moveTo(640, 720));
  await after(page, 1);
  return page;
}

const after = (page, seconds) => page.evaluate((seconds) => (pet.advance(seconds), pet.state), seconds);
const go = (page) => page.evaluate(() => pet.signal('go'));

test('chase runs to the pointer, and lets a click through to a link on the way', async () => {
  const page = await openBefore(
    { type: 'chase', duration: 60 },
    '<a href="#hit" style="position: fixed; inset: 0"></a>',
  );
  await page.mouse.move(200, 200);
  await go(page);
  const running = await after(page, 1);
  assert.equal(running.activity, 'chase');
  const { x, y } = centreOf(running.rect);
  await page.mouse.click(x, y);
  await page.waitForURL(/#hit$/);
  await page.mouse.move(1000, 100);
  const { node, rect } = await after(page, 10);
  assert.equal(node, 'done');
  assert.ok(Math.hypot(centreOf(rect).x - 1000, centreOf(rect).y - 100) < 48);
});

test('jump lands on an element in reach', async () => {
  const page = await openBefore({ type: 'jump', else: 'none' }, box(700, 120));
  await go(page);
  const { node, rect } = await after(page, 2);
  assert.equal(node, 'done');
  assert.equal(feetOf(rect).y, 600);
  assert.ok(feetOf(rect).x > 700 && feetOf(rect).x < 900);
});

test('jump takes else when all is out of reach, and climb goes up the side to the top', async () => {
  const jumper = await openBefore({ type: 'jump', else: 'none' }, box(700, 400));
  const entered = await record(jumper, 'node');
  await go(jumper);
  await after(jumper, 2);
  assert.deepEqual(
    (await entered()).map(({ id }) => id),
    ['go', 'act', 'none'],
  );

  const page = await openBefore({ type: 'climb', else: 'none' }, box(700, 400));
  await go(page);
  const halfway = await after(page, 5);
  assert.equal(halfway.activity, 'climb');
  assert.ok(Math.abs(halfway.rect.x + halfway.rect.width - 700) <= 4 && halfway.rect.y < 600);
  const { node, rect } = await after(page, 10);
  assert.equal(node, 'done');
  assert.equal(feetOf(rect).y, 320);
});

test('say shows its text as text', async () => {
  const text = '<b>Hi</b> & مرحبا';
  const page = await openBefore({ type: 'say', text, duration: 600 }, '');
  await page.evaluate(() => (pet.paused = false));
  await go(page);
  assert.equal(await part(page, 'bubble').innerText(), text);
});

test('the guide greets, gives tips, rewards reading to the end, and answers a signal', async () => {
  const page = await web.openPet({ graph: `${web.cdn.origin}/pets/guide.json`, earn: 'off' });
  const says = (words) => part(page, 'bubble').filter({ hasText: words }).waitFor();
  const owns = (gift) => page.evaluate((gift) => pet.owned.includes(gift), gift);
  const emitted = await record(page, 'emit');
  await says('Hello!');
  await after(page, 5);
  assert.ok(await owns('mailbox'));

  await page.evaluate(() => (pet.paused = true));
  const { x, y } = centreOf((await stateOf(page)).rect);
  await page.mouse.click(x, y);
  await page.evaluate(() => (pet.paused = false));
  await says(/present|pick me up|heading/);

  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.waitForFunction(() => (pet.advance(0.5), pet.owned.includes('bookshelf')));
  assert.deepEqual(
    (await emitted()).map(({ name }) => name),
    ['read-to-end'],
  );

  await page.evaluate(() => pet.signal('signed-up'));
  await says('Thank you!');
  await page.waitForFunction(() => (pet.advance(0.5), pet.state.place === 'garden'));
  assert.ok(await owns('trophy'));
});

test('the built-in pet strolls, sits, leaps and climbs, and dozes until the visitor is back', async () => {
  const page = await web.openPet(
    { garden: 'none', paused: '' },
    { body: box(200, 100) + box(550, 200) + box(850, 300) },
  );
  const entered = await record(page, 'node');
  for (let turn = 0; turn < 24; turn++) {
    await page.mouse.move(turn, 0);
    await after(page, 25);
  }
  const timed = (await entered()).filter(({ ticks }) => ticks).map(({ id }) => id);
  for (const id of ['stroll', 'sit', 'balance', 'climb']) assert.ok(timed.includes(id), id);
  await after(page, 180);
  await page.waitForFunction(() => (pet.advance(3), pet.state.node === 'sleep'));
  await page.mouse.move(50, 50);
  assert.equal((await after(page, 0.5)).node, 'wave');
});
