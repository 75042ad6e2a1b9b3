// Mouse, touch, pen and keyboard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import {
  carry,
  centreOf,
  drag,
  feetOf,
  part,
  reaches,
  record,
  standsAt,
  standStill,
  stateOf,
  STATUE,
  textBox,
} from '../support/pet.mjs';

const web = useBrowser();
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

const LISTENER = {
  nodes: [
    ...STATUE.nodes,
    ...['click', 'stroke'].flatMap((event) => [
      { id: `on-${event}`, type: 'on', event, next: event },
      { id: event, type: 'emit', name: event, next: 'stand' },
    ]),
  ],
};

const petCentre = async (page) => centreOf((await stateOf(page)).rect);
const elementAt = (page, { x, y }) =>
  page.evaluate(([x, y]) => document.elementFromPoint(x, y).localName, [x, y]);

/** Pointer input with its own times, in seconds, so that a busy machine changes no speed. */
async function device(page, kind) {
  const client = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const types =
    kind === 'touch'
      ? { down: 'touchStart', move: 'touchMove', up: 'touchEnd' }
      : { down: 'mousePressed', move: 'mouseMoved', hover: 'mouseMoved', up: 'mouseReleased' };
  return (action, { x, y }, time) => {
    const event = { type: types[action], timestamp: start + time };
    if (kind === 'touch') {
      return client.send('Input.dispatchTouchEvent', {
        ...event,
        touchPoints: action === 'up' ? [] : [{ x, y }],
      });
    }
    const button = action === 'hover' ? 'none' : 'left';
    return client.send('Input.dispatchMouseEvent', {
      ...event,
      x,
      y,
      button,
      clickCount: 1,
      pointerType: kind,
    });
  };
}

for (const kind of ['mouse', 'pen', 'touch']) {
  test(`${kind}: out of the garden while paused, onto a heading, and back`, async () => {
    const page = await web.openPet({ paused: '' }, kind === 'touch' ? PHONE : {});
    const act = await device(page, kind);
    const places = await record(page, 'place');
    const heading = await textBox(page, 'h1');
    const garden = centreOf(await part(page, 'garden').boundingBox());
    for (const [time, to] of [{ x: heading.x + 60, y: heading.y - 70 }, garden].entries()) {
      const from = await petCentre(page);
      await act('down', from, time);
      await act('move', { x: from.x - 20, y: from.y - 20 }, time + 0.1);
      await act('move', to, time + 0.2);
      await reaches(page, 'held');
      await act('up', to, time + 0.5);
      await (to === garden ? reaches(page, 'garden') : standsAt(page, heading.y));
    }
    assert.deepEqual(
      (await places()).map(({ place }) => place),
      ['held', 'air', 'page', 'held', 'air', 'garden'],
    );
    assert.equal(await page.evaluate(() => scrollY), 0);
  });
}

test('a throw carries it on, and never out of the viewport', async () => {
  const page = await web.openPet({ garden: 'none', surfaces: 'none' });
  await standStill(page, 200, 700);
  const act = await device(page, 'mouse');
  await act('down', await petCentre(page), 0);
  await act('move', { x: 200, y: 400 }, 0.3);
  await act('move', { x: 320, y: 340 }, 0.36);
  await act('up', { x: 320, y: 340 }, 0.37);
  const { rect } = await reaches(page, 'page');
  assert.ok(rect.x > 500 && rect.x + rect.width <= 1280, `landed at ${rect.x}`);
});

test('a drag leaves the page its focus and selection, and Escape cancels it', async () => {
  const page = await web.openPet();
  await page.getByLabel('Comment').fill('some words');
  await page.getByLabel('Comment').selectText();
  await carry(page, { x: 400, y: 300 });
  await page.keyboard.press('Escape');
  await page.mouse.up();
  assert.equal((await stateOf(page)).place, 'garden');
  await page.keyboard.type('new');
  assert.equal(await page.getByLabel('Comment').inputValue(), 'new');
});

test('a click, a rub and a long press reach the graph', async () => {
  const page = await web.openPet({ garden: 'none' });
  await page.evaluate((graph) => pet.loadGraph(graph), LISTENER);
  const emitted = await record(page, 'emit');
  const act = await device(page, 'mouse');
  const { x, y } = feetOf((await stateOf(page)).rect);
  const belly = { x, y: y - 12 };
  const calm = () => page.evaluate(() => pet.advance(3));
  await act('down', belly, 0);
  await act('up', belly, 0.1);
  await calm();
  for (let turn = 0; turn < 5; turn++)
    await act('hover', { ...belly, x: x + (turn % 2 ? 5 : -5) }, 1 + turn / 10);
  await calm();
  await act('down', belly, 3);
  await act('up', belly, 4);
  await calm();
  assert.deepEqual(
    (await emitted()).map(({ name }) => name),
    ['click', 'stroke', 'stroke'],
  );
});

test('only opaque pixels take the mouse, a finger gets a margin, and focus mode lets all through', async () => {
  const page = await web.openPet({ garden: 'none', paused: '' });
  const { rect } = await standStill(page, 200, 700);
  const belly = { x: rect.x + rect.width / 2, y: rect.y + rect.height - 12 };
  const corner = { x: rect.x + 1, y: rect.y + 1 };
  await page.mouse.move(corner.x, corner.y);
  assert.equal(await elementAt(page, belly), 'garden-pet-layer');
  assert.notEqual(await elementAt(page, corner), 'garden-pet-layer');

  await page.evaluate(() => (pet.focusMode = true));
  assert.notEqual(await elementAt(page, belly), 'garden-pet-layer');
  await drag(page, { x: 500, y: 100 });
  assert.deepEqual((await stateOf(page)).rect, rect);
  assert.ok(await part(page, 'small-button').isVisible());

  const phone = await web.openPet({ garden: 'none', paused: '' }, PHONE);
  const small = (await standStill(phone, 100, 630)).rect;
  await phone.waitForFunction(
    ({ x, y }) => document.elementFromPoint(x - 3, y + 10).localName === 'garden-pet-layer',
    small,
  );
});

test('the keyboard lifts, moves, cancels and drops, without scrolling the page', async () => {
  const page = await web.openPet({ paused: '' });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press(...Array(8).fill('Tab'), 'Space');
  const lifted = await reaches(page, 'held');
  assert.equal(await page.getByRole('button', { name: 'Put down Pim' }).count(), 1);
  await press('ArrowLeft', 'ArrowUp', 'ArrowUp', 'ArrowDown');
  const { rect } = await stateOf(page);
  assert.deepEqual([rect.x - lifted.rect.x, rect.y - lifted.rect.y], [-16, -16]);
  await press('Escape');
  await reaches(page, 'garden');
  await press('Enter', ...Array(5).fill('Shift+ArrowLeft'), 'Enter');
  await reaches(page, 'page');
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test('a finger scrolls the page over an inline garden, except on the pet', async () => {
  const body = '<garden-pet garden="inline" seed="1" paused></garden-pet><div style="height: 2000px"></div>';
  const page = await web.openPet({}, { ...PHONE, body });
  const act = await device(page, 'touch');
  const swipe = async (from, time) => {
    await act('down', from, time);
    for (const step of [1, 2, 3]) await act('move', { x: from.x, y: from.y - 15 * step }, time + step / 10);
  };
  await swipe(await petCentre(page), 0);
  await reaches(page, 'held');
  assert.equal(await page.evaluate(() => scrollY), 0);
  await act('up', {}, 1);
  await swipe({ x: 30, y: 150 }, 2);
  await page.waitForFunction(() => scrollY > 0);
});

test('a hidden pet spends no token on a round', async () => {
  const page = await web.openPet();
  const answer = await page.evaluate(() => ((pet.hidden = true), [pet.fair.play().reason, pet.state.tokens]));
  assert.deepEqual(answer, ['hidden', 3]);
});

test('the game opens the garden, and is steered by pointer and by arrows', async () => {
  const page = await web.openPet();
  await page.evaluate(() => (pet.fair.play(), pet.advance(4)));
  const garden = await part(page, 'garden').boundingBox();
  assert.equal(garden.width, 768);
  const passes = (x, sign) =>
    page.waitForFunction(([x, sign]) => (pet.state.rect.x - x) * sign > 0, [x, sign]);
  await page.mouse.move(garden.x + 720, garden.y + 300);
  await passes(garden.x + 660, 1);
  await page.keyboard.down('ArrowLeft');
  await passes(garden.x + 500, -1);
  await page.keyboard.up('ArrowLeft');
  assert.match(await part(page, 'scoreboard').textContent(), /Score \d+/);
  await page.keyboard.press('Escape');
  assert.match(await part(page, 'toast').textContent(), /You scored/);
});

test('pointing at a bird tells its stage and mood', async () => {
  const page = await web.openPet({ garden: 'none', paused: '' });
  await standStill(page, 300, 700);
  await page.evaluate(() => (pet.birds.spawn({ stage: 'chick' }), pet.advance(5)));
  const shape = await part(page, 'bird').locator('.shape').boundingBox();
  await page.mouse.move(shape.x, shape.y);
  await page.mouse.move(shape.x + shape.width / 2, shape.y + shape.height / 2, { steps: 2 });
  assert.equal(
    await part(page, 'tip').textContent(),
    `${(await stateOf(page)).birds[0].name} (Chick): content`,
  );
});
