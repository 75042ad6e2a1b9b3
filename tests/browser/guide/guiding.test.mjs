// goTo, perform, bubbles with actions, and tours.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { violationsIn } from '../support/axe.mjs';
import { petReady, pageWith, useBrowser } from '../support/harness.mjs';
import { part, record, stateOf } from '../support/pet.mjs';
import { assertOnScreen, assertStep, bubbleWith, overlaps, PHONE, press, SHOP } from './shop.mjs';

const web = useBrowser();
const openShop = (attributes, options) => web.openPet(attributes, { body: SHOP, ...options });
const start = (page, steps) => page.evaluate((steps) => void (window.ended = pet.tour(steps)), steps);

test('goTo comes out, stands by its target, keeps with it, and says why not', async () => {
  const page = await openShop();
  assert.deepEqual(await page.evaluate(() => pet.goTo('#cart')), { ok: true });
  await page.evaluate(() => void pet.say('Your cart'));
  const [cart, { rect }] = [await page.locator('#cart').boundingBox(), await stateOf(page)];
  assert.ok(!overlaps(rect, cart) && overlaps(rect, { ...cart, x: cart.x - 20 }));
  const bubble = await (await bubbleWith(page, 'Your cart')).boundingBox();
  assert.ok(!overlaps(bubble, cart));
  assertOnScreen(page, bubble);

  const outcomes = await page.evaluate(async () => {
    const all = [
      pet.goTo('#none'),
      pet.goTo('#far'),
      pet.goTo('h1'),
      pet.goTo('#card'),
      pet.perform('cheer'),
    ];
    pet.advance(6);
    return (await Promise.all(all)).map(({ ok, reason }) => reason ?? ok);
  });
  assert.deepEqual(outcomes, ['no-target', 'out-of-view', 'interrupted', true, true]);
  await page.evaluate(() => {
    scrollBy(0, 90);
    document.querySelector('#card').style.marginTop = '100px';
  });
  await page.waitForFunction(() => {
    const { y, height } = pet.state.rect;
    return Math.abs(y + height - document.querySelector('#card').getBoundingClientRect().y) <= 1;
  });
});

test('a bubble answers with its action, and keeps text as text and links safe', async () => {
  const page = await openShop({ garden: 'none' });
  const actions = [
    { id: 'yes', label: '<b>Yes</b>' },
    { id: 'more', label: 'More', href: '#far' },
    { id: 'call', label: 'Call', href: 'tel:123' },
  ];
  await page.evaluate((actions) => void (window.answer = pet.say('Well?', { actions })), actions);
  const bubble = await bubbleWith(page, 'Well?');
  assert.deepEqual(await bubble.getByRole('link').allTextContents(), ['More']);
  assert.match(page.warnings.join(), /"tel:123" is no link/);
  assert.match(await page.locator('garden-pet-layer [role=status]').textContent(), /Well\?\n<b>Yes/);
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
  assert.deepEqual(await violationsIn(page, 'garden-pet-layer'), []);
  await page.focus('#cart');
  await bubble.getByRole('button', { name: '<b>Yes</b>' }).press('Enter');
  assert.deepEqual(await page.evaluate(async () => [await window.answer, document.activeElement.id]), [
    'yes',
    'cart',
  ]);
  assert.equal(await page.evaluate((actions) => pet.say('Quick', { actions, seconds: 0.1 }), actions), null);
});

test('an argument that makes no sense is bad-argument, in every member', async () => {
  const page = await openShop({ paused: '' });
  const verdicts = await page.evaluate(async () => {
    const calls = {
      bad: [
        ...'say goTo perform tour signal tend buy unlock lock moveTo advance importSave'
          .split(' ')
          .map((name) => () => pet[name]({ text: 'Hi' })),
        ...Object.keys(pet.birds).map((name) => () => pet.birds[name]([])),
        () => pet.fair.give({}),
        () => pet.fair.end({}),
        () => pet.loadGraph(5),
        () => pet.advance(null),
        () => pet.goTo('a['),
        () => pet.say('Hi', { actions: ['yes'] }),
        () => pet.say('Hi', { seconds: -1 }),
        () => pet.tour([{ target: '#cart' }]),
        () => ((pet.paused = false), pet.perform('cher')),
        () => (pet.labels = 5),
        () => (pet.labels = { 'tab.care': {} }),
        () => Gardenling.mount('dock'),
      ],
      good: [
        () => void [42, new URL(location), new Error('Oh'), null].forEach(pet.say, pet),
        () => pet.signal(7),
        () => pet.advance('1'),
        () => pet.unlock(['Kite']),
        () => pet.tend('juggle'),
        () => (pet.labels = null),
      ],
    };
    const misjudged = async (call, wanted) =>
      (await (async () => void (await call()))().catch(({ code }) => code ?? 'other')) === wanted
        ? []
        : `${call}`;
    return [
      await Promise.all(calls.bad.map((call) => misjudged(call, 'bad-argument'))),
      await Promise.all(calls.good.map((call) => misjudged(call, undefined))),
    ].flat(2);
  });
  assert.deepEqual(verdicts, []);
});

test('a tour on a phone: a sticky bar, a scroller, a late target, bad steps, and Back', async () => {
  const page = await openShop({ dock: 'auto' }, PHONE);
  const events = await record(page, 'tour');
  await start(page, [
    { target: '#cart', text: 'Your cart' },
    { target: '#far', text: 'Far away' },
    { target: 'a[', text: 'Never' },
    { target: '#inner', text: 'In a box' },
    { target: 'title', text: 'Hidden' },
    { target: '#late', text: 'Late' },
  ]);
  await assertStep(page, 'Your cart', '#cart');
  assert.equal(await part(page, 'tour-count').textContent(), '1 of 5');
  assert.deepEqual(await violationsIn(page, 'garden-pet-layer'), []);
  await press(page, 'Next');
  await assertStep(page, 'Far away', '#far');
  await press(page, 'Next');
  await assertStep(page, 'In a box', '#inner');
  await press(page, 'Next');
  await page.evaluate(() =>
    document.addEventListener(
      'pet-tour',
      () => setTimeout(() => document.body.insertAdjacentHTML('afterbegin', '<p id=late>New'), 300),
      { once: true },
    ),
  );
  await assertStep(page, 'Late', '#late');
  await press(page, 'Back');
  await assertStep(page, 'In a box', '#inner');
  await page.keyboard.press('Escape');
  assert.equal(await page.evaluate(() => window.ended), 'dismissed');
  assert.equal(
    (await events()).map(({ action, index }) => action + index).join(),
    'step0,step1,step2,skip3,step4,skip3,step2,dismissed2',
  );
  assert.match(page.warnings.join(), /"a\[" is not a CSS selector.*"title" is not on show/);
});

test('a tour that the visitor begins takes the focus and gives it back, also with the pet hidden', async () => {
  const markup = `<button data-pet-tour>Show me</button>
    <dialog><p data-pet-step="10" data-pet-say="Second">In a dialog</p></dialog>
    <p data-pet-step="9" data-pet-say="First" id="first">Step</p>`;
  const page = await web.openPet({ hidden: '' }, { body: markup });
  await page.click('#first');
  await page.getByText('Show me').press('Enter');
  await assertStep(page, 'First', '#first');
  await page.keyboard.press('Escape');
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'Show me');
  await page.keyboard.press('Enter');
  await bubbleWith(page, 'First');
  await page.keyboard.press('Enter');
  await page.evaluate(() => document.querySelector('dialog').showModal());
  await assertStep(page, 'Second', 'dialog > p');
  await press(page, 'Done');
  await part(page, 'bubble').waitFor({ state: 'detached' });
  assert.equal(await page.locator('dialog garden-pet-layer').count(), 0);
});

test('a tour goes on after a navigation, and back, in the page-only script', async () => {
  const tag = `<script src="${web.cdn.origin}/gardenling-page.js" defer></script>`;
  web.site.serve('/second.html', pageWith(`<h2 style="margin-top: 200px">Checkout</h2>${tag}`));
  const page = await web.open(SHOP + tag, { reducedMotion: 'reduce' });
  await petReady(page);
  await start(page, [
    { target: '#card', text: 'One' },
    { target: 'h2', text: 'Two', path: 'second.html' },
  ]);
  assert.equal((await stateOf(page)).activity, 'guide');
  await press(page, 'Next');
  await assertStep(page, 'Two', 'h2');
  await press(page, 'Back');
  await assertStep(page, 'One', '#card');
});
