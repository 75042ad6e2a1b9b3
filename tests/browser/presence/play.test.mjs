// The ball, treats and friends, as a visitor and a site handle them.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { PNG } from 'pngjs';
import { MAGENTA, squareImage } from '../engines/motion.mjs';
import { extentOf } from '../engines/screen.mjs';
import { serveSites } from '../sites/serve.mjs';
import { ARTICLE, petReady, useBrowser } from '../support/harness.mjs';
import { centreOf, part, record, stateOf, WALKER } from '../support/pet.mjs';

const web = useBrowser();
let sites;
before(async () => (sites = await serveSites()));
after(() => sites.close());

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
const ballButton = (page) => page.getByRole('button', { name: 'Take a ball' });
const actionsOf = async (events) => (await events()).map(({ action }) => action);

async function fetches(page, events) {
  await page.waitForFunction(() => pet.state.things.length > 0);
  await page.evaluate(() => pet.advance(20));
  assert.deepEqual((await actionsOf(events)).slice(0, 3), ['toss', 'catch', 'return']);
}

test('a ball is dragged from the garden’s tray and thrown, and a pet at home comes out and fetches it', async () => {
  const page = await web.openPet();
  const events = await record(page, 'play');
  const from = centreOf(await ballButton(page).boundingBox());
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(300, 300, { steps: 4 });
  const held = centreOf(await part(page, 'ball').boundingBox());
  assert.ok(Math.hypot(held.x - 300, held.y - 300) < 16);
  await page.mouse.up();
  await page.mouse.move(900, 700);
  await fetches(page, events);
});

for (const garden of ['dock', 'none']) {
  test(`on a phone the tray is one tap away (${garden}), and the sheet makes room for play`, async () => {
    const page = await web.openPet({ garden, dock: 'auto' }, PHONE);
    const events = await record(page, 'play');
    await part(page, 'small-button').tap();
    await ballButton(page).tap();
    await page.locator('[part~=frame]:visible, [part~=panel]:visible').waitFor({ state: 'hidden' });
    await fetches(page, events);
  });
}

test('by keyboard and under reduced motion, a treat is taken, aimed, thrown and eaten', async () => {
  const page = await web.openPet({ garden: 'none' }, { body: '', reducedMotion: 'reduce' });
  const events = await record(page, 'play');
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter', 'Shift+ArrowLeft', 'Enter'])
    await page.keyboard.press(key);
  await page.evaluate(() => pet.advance(20));
  assert.deepEqual(await actionsOf(events), ['toss', 'eat']);
  assert.deepEqual((await stateOf(page)).things, []);
});

test('toys="off" removes the tray, and toss checks what it is given', async () => {
  const page = await web.openPet({ toys: 'off' });
  assert.ok(!(await part(page, 'tray').isVisible()));
  const answers = await page.evaluate(() =>
    [['Ball'], ['frisbee'], ['ball', { x: 'left' }]].map((values) => {
      try {
        return pet.toss(...values);
      } catch ({ code }) {
        return code;
      }
    }),
  );
  assert.deepEqual(answers, [{ ok: true }, { ok: false, reason: 'unknown-item' }, 'bad-argument']);
});

for (const site of ['vitepress', 'react']) {
  test(`on ${site}, at least 95 of 100 seeded throws are fetched within 20 s, and none is lost`, async (t) => {
    const page = await web.visit(`${sites.origin}/${site}/`);
    await petReady(page);
    const { fetched, lost } = await page.evaluate(() => {
      Object.assign(pet, { paused: true, care: 'off', seed: 1 });
      pet.reset();
      let [seed, returns, fetched, lost] = [1, 0, 0, 0];
      const between = (low, high) => low + ((seed = (seed * 48271) % 2147483647) / 2147483647) * (high - low);
      pet.addEventListener('pet-play', ({ detail }) => (returns += detail.action === 'return'));
      for (let round = 0; round < 100; round++) {
        scrollTo({ top: between(0, 400), behavior: 'instant' });
        const [x, y] = [between(40, innerWidth - 40), between(60, innerHeight - 40)];
        const before = returns;
        pet.toss('ball', { x, y, vx: between(-900, 900), vy: between(-900, 200) });
        pet.advance(20);
        fetched += returns > before;
        const { rect } = pet.state.things[0] ?? {};
        lost += !(rect?.x >= 0 && rect.x < innerWidth && rect.y >= 0 && rect.y < innerHeight);
      }
      return { fetched, lost };
    });
    t.diagnostic(`${fetched} fetched`);
    assert.ok(fetched >= 95 && lost === 0, `${fetched} fetched, ${lost} lost`);
  });
}

test('friends come from looks and files; a bad one is named, and the others run on', async () => {
  const friends = `radish parsnip ${web.cdn.origin}/pets/cat.json ${web.cdn.origin}/none.json carrot`;
  const page = await web.openPet({ garden: 'none', friends, paused: '' });
  await page.waitForFunction(() => pet.state.friends.length === 3);
  const looks = async () => (await stateOf(page)).friends.map(({ look }) => look);
  assert.deepEqual(await looks(), ['radish', 'carrot', null]);
  assert.equal(await part(page, 'friend').count(), 3);
  assert.match(page.warnings.join(), /"parsnip" is not a look.*radish, carrot/);
  assert.doesNotMatch(await page.evaluate(() => pet.exportSave()), /carrot"/);

  const [{ id }] = (await stateOf(page)).friends;
  await page.evaluate(() => (pet.friends = ['mushroom', 'radish']));
  await page.waitForFunction(() => pet.state.friends.at(-1).look === 'mushroom');
  assert.deepEqual([await looks(), (await stateOf(page)).friends[0].id], [['radish', 'mushroom'], id]);
});

test('a friend keeps its own art while the browser plays its walk', async () => {
  const image = web.site.serve('/frames.png', squareImage(96));
  const walk = { image, cell: [24, 24] };
  const friends = web.site.serve('/square.json', { ...WALKER, sprites: { idle: walk, walk } });
  const page = await web.openPet({ garden: 'none', controls: 'off', friends });
  const friend = await part(page, 'friend').elementHandle();
  for (let look = 0; look < 5; look++) {
    await page.waitForFunction((friend) => friend.getAnimations()[0]?.currentTime > 400, friend);
    assert.ok(extentOf(MAGENTA, PNG.sync.read(await page.screenshot()), 1).height >= 24);
  }
});

test('a friend in its own art is seen in the garden and on the postcard, is lifted out, and leaves no trace', async () => {
  const image = web.site.serve('/frames.png', squareImage(96));
  const graph = web.site.serve('/square.json', { sprites: { idle: { image, cell: [24, 24] } } });
  const page = await web.openPet({ garden: 'inline', intro: 'off', paused: '' });
  const garden = part(page, 'garden');
  await garden.scrollIntoViewIfNeeded();
  await page.evaluate(() => pet.advance(20));
  const id = await page.evaluate((graph) => pet.addFriend({ graph }), graph);
  const friend = async () => (await stateOf(page)).friends[0];
  assert.equal((await friend()).place, 'garden');
  const drawn = extentOf(MAGENTA, PNG.sync.read(await page.screenshot()), 1);
  const middle = centreOf((await friend()).rect);
  assert.ok(
    Math.hypot(centreOf(drawn).x - middle.x, centreOf(drawn).y - middle.y) < 8,
    JSON.stringify(drawn),
  );

  const card = await page.evaluate(async () => [
    ...new Uint8Array(await (await pet.postcard()).arrayBuffer()),
  ]);
  assert.ok(extentOf(MAGENTA, PNG.sync.read(Buffer.from(card)), 1).height >= 24);

  await page.mouse.move(middle.x, middle.y);
  await page.mouse.down();
  await page.mouse.move(30, 200, { steps: 4 });
  assert.equal((await friend()).place, 'held');
  await page.mouse.up();
  await page.evaluate((id) => pet.removeFriend(id), id);
  assert.equal(extentOf(MAGENTA, PNG.sync.read(await page.screenshot()), 1).height, 0);
});

test('addFriend and removeFriend, up to 32', async () => {
  const page = await web.openPet({ garden: 'none', paused: '' });
  const seen = await page.evaluate(async () => {
    const id = await pet.addFriend({ look: 'Carrot', name: '<b>Rosie' });
    const { name } = pet.state.friends[0];
    for (let count = 1; count < 32; count++) await pet.addFriend();
    const refusal = await pet.addFriend().catch(({ code }) => code);
    return [name, refusal, pet.removeFriend(id), pet.removeFriend(id).reason, pet.state.friends.length];
  });
  assert.deepEqual(seen, ['<b>Rosie', 'refused', { ok: true }, 'unknown-friend', 31]);
});

test('in the page-only script a friend is carried by mouse and by keys, and a ball is fetched', async () => {
  const tag = web.tag({ seed: 1, intro: 'off', paused: '' }).replace('gardenling.js', 'gardenling-page.js');
  const page = await web.open(ARTICLE + tag);
  await petReady(page);
  await page.evaluate(() => pet.addFriend({ look: 'radish', name: 'Rosie' }).then(() => pet.advance(6)));
  const friend = async () => (await stateOf(page)).friends[0];
  const from = centreOf((await friend()).rect);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(200, 200, { steps: 3 });
  assert.equal((await friend()).place, 'held');
  await page.keyboard.press('Escape');
  await page.mouse.up();

  await part(page, 'handle').press('ArrowRight');
  await page.getByRole('button', { name: 'Pick up Rosie' }).press('Enter');
  assert.equal((await friend()).place, 'held');
  await page.keyboard.press('Enter');

  const events = await record(page, 'play');
  await page.evaluate(() => pet.toss('ball'));
  await page.evaluate(() => pet.advance(20));
  assert.ok((await actionsOf(events)).includes('return'));
});
