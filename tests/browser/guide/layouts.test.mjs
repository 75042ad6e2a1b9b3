// A tour's step is shown where its target really is, or skipped. Each test puts several layouts in one page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { part, record } from '../support/pet.mjs';
import { assertStep, bubbleWith, PHONE, press } from './shop.mjs';

const web = useBrowser();
const open = (options) =>
  web.openPet({ garden: 'none' }, { body: '<main></main>', reducedMotion: 'reduce', ...options });
const lay = (page, html) =>
  page.evaluate((html) => {
    pet.tour([]);
    document.querySelector('main').setHTMLUnsafe(html);
    scrollTo(0, 0);
  }, html);
/** Each step's text is its selector. */
const tour = (page, ...targets) =>
  page.evaluate(
    (targets) => void (window.ended = pet.tour(targets.map((target) => ({ target, text: `At ${target}` })))),
    targets,
  );
const isAt = (page, selector) => assertStep(page, `At ${selector}`, selector);
const focused = (page) =>
  page.evaluate(() => {
    const { activeElement } = document;
    return activeElement.shadowRoot?.activeElement?.textContent ?? activeElement.id;
  });
const gap = (height) => `<div style="height: ${height}px"></div>`;

test('scrollers of every kind bring the target into view', async () => {
  const page = await open(PHONE);
  const cards = '<div style="flex: 0 0 80%; height: 60px; scroll-snap-align: center"></div>'.repeat(3);
  await lay(
    page,
    `<div style="height: 90px; overflow: hidden">${gap(400)}<p id="hidden">Row</p></div>
    <div dir="rtl" style="display: flex; overflow-x: auto; scroll-snap-type: x mandatory">
      ${cards}<div id="snapped" style="flex: 0 0 80%; scroll-snap-align: center">Card</div>${cards}</div>
    <div style="height: 120px; overflow: auto">${gap(300)}
      <div style="height: 70px; overflow: scroll">${gap(300)}<p id="nested">Deep</p></div></div>
    <div style="position: relative"><div style="height: 10px; overflow: hidden">
      <p id="escaped" style="position: absolute; top: 30px">Menu</p></div></div>
    ${gap(900)}<details><summary>Outer</summary><details><summary>Inner</summary>
      <p id="folded">Answer</p></details></details>
    <div hidden="until-found"><p id="findable">More</p></div>`,
  );
  const targets = ['#hidden', '#snapped', '#nested', '#escaped', '#folded', '#findable'];
  await tour(page, ...targets);
  for (const target of targets) {
    await isAt(page, target);
    await press(page, target === targets.at(-1) ? 'Done' : 'Next');
  }
  assert.equal(await page.evaluate(() => window.ended), 'done');
  assert.deepEqual(page.warnings, []);
});

test('what cannot be seen is skipped, and a tour that runs out of steps is not done', async () => {
  const page = await open();
  await lay(
    page,
    `<h1>First</h1>
    <div style="max-height: 0; overflow: clip"><p id="shut">Shut</p></div>
    <nav id="drawer" style="position: fixed; top: 0; left: -300px; width: 280px">Drawer</nav>
    <div style="opacity: 0"><p id="clear">Clear</p></div>
    <p id="covered" style="position: fixed; top: 300px; left: 600px">Covered</p>
    <div style="position: fixed; inset: 100px 0 0 500px; background: white"></div>`,
  );
  const events = await record(page, 'tour');
  await tour(page, 'h1', '#shut', '#drawer', '#clear', '#covered');
  await press(page, 'Next');
  assert.equal(await page.evaluate(() => window.ended), 'dismissed');
  assert.equal(
    (await events()).map(({ action, index }) => action + index).join(),
    'step0,skip1,skip2,skip3,skip4,dismissed4',
  );
});

test('a target in a frame or a shadow root is ringed, and followed when that scrolls', async () => {
  const page = await open();
  await lay(
    page,
    `<iframe style="margin: 200px 300px; padding: 9px; border: 5px solid; scale: 0.8"
      srcdoc="<body style='height: 900px'><button id='framed' style='margin: 400px 40px'>In</button>"></iframe>
    <div id="host"><template shadowrootmode="open"><div id="list" style="height: 100px; overflow: auto">
      ${gap(300)}<slot></slot>${gap(300)}</div></template><p id="slotted">Slotted</p></div>`,
  );
  const ringFits = async (locator) => {
    const ring = part(page, 'tour-outline');
    const box = await locator.boundingBox();
    await page.waitForFunction(
      ([ring, box]) =>
        Object.keys(box).every((side) => Math.abs(ring.getBoundingClientRect()[side] - box[side]) <= 1),
      [await ring.elementHandle(), box],
    );
  };
  await tour(page, '#framed', '#slotted');
  await bubbleWith(page, 'At #framed');
  const framed = page.frameLocator('iframe').locator('#framed');
  await ringFits(framed);
  await framed.evaluate(() => scrollBy(0, 25));
  await ringFits(framed);
  await press(page, 'Next');
  await isAt(page, '#slotted');
  await page.locator('#list').evaluate((list) => list.scrollBy(0, 15));
  await ringFits(page.locator('#slotted'));
  await press(page, 'Back');
  await framed.press('Escape');
  assert.equal(await page.evaluate(() => window.ended), 'dismissed');
});

test('the bubble can be used over a popover, a dialog and a menu, and closes none of them', async () => {
  const page = await open();
  const inside = '<button id="a">A</button><br><button id="b">B</button>';
  const big = 'style="width: 90vw; height: 90vh; align-content: center; transform: scale(1)"';
  for (const [html, show] of [
    [`<div id="holder" popover ${big}>${inside}</div>`, 'holder.showPopover()'],
    [`<dialog id="holder" ${big}>${inside}</dialog>`, 'holder.showModal()'],
    [
      `${inside}<div id="holder" popover="manual" style="inset: 0 0 0 60px; width: auto; height: auto"></div>`,
      'holder.showPopover()',
    ],
    [
      `<div id="holder" style="margin: 200px">${inside}</div>`,
      `for (const type of ['pointerdown', 'click', 'focusout'])
        document.addEventListener(type, () => (holder.hidden = true), true);
      a.focus()`,
    ],
  ]) {
    await lay(page, html);
    await page.evaluate(show);
    await tour(page, '#a', '#b');
    await isAt(page, '#a');
    await press(page, 'Next');
    await isAt(page, '#b');
    await page.keyboard.press('Escape');
    assert.equal(await page.evaluate(() => window.ended), 'dismissed', html);
    assert.equal(await page.locator('body > garden-pet-layer').count(), 1, html);
    if (!html.includes('margin: 200px')) assert.ok(await page.locator('#holder').isVisible(), html);
  }
});

test('a modal that the visitor opens or closes during a step leaves the bubble usable', async () => {
  const page = await open();
  await lay(
    page,
    `<button id="opener" onclick="sheet.showModal()">Open</button><p id="after">After</p>
    <dialog id="sheet"><button id="closer" onclick="sheet.remove()">Close</button></dialog>`,
  );
  await tour(page, '#opener', '#closer', '#after');
  await isAt(page, '#opener');
  await page.click('#opener');
  await press(page, 'Next');
  await isAt(page, '#closer');
  await page.click('#closer');
  await isAt(page, '#after');
  await press(page, 'Done');
});

test('the keys reach the bubble through a focus trap', async () => {
  const page = await open();
  await lay(
    page,
    `<p>Behind</p><div id="trap" style="position: fixed; inset: 0; padding: 200px; background: #eee">
      <button id="a">A</button><button id="b">B</button></div>`,
  );
  await page.evaluate(() => {
    const { trap, a, b } = window;
    document.addEventListener('focusin', ({ target }) => trap.contains(target) || a.focus(), true);
    document.addEventListener('keydown', (event) => {
      if (event.key === 'Tab') (document.activeElement === a ? b : a).focus();
      event.preventDefault();
    });
    a.focus();
  });
  await tour(page, '#a', '#b');
  await isAt(page, '#a');
  await page.keyboard.press('Tab');
  assert.equal(await focused(page), 'b');
  await page.keyboard.press('Tab');
  await page.locator('[part=bubble-action]:focus').waitFor();
  await page.keyboard.press('ArrowRight');
  await isAt(page, '#b');
  assert.equal(await focused(page), 'Done');
  await page.keyboard.press('Escape');
  assert.equal(await page.evaluate(() => window.ended), 'dismissed');
});

test('right to left, the left arrow goes on, and the count reads in order', async () => {
  const body = `<script>document.dir = 'rtl'</script><button data-pet-tour>Tour</button>
    <p data-pet-step="1" data-pet-say="One">1</p><p data-pet-step="2" data-pet-say="Two">2</p>`;
  const page = await open({ body });
  await page.getByText('Tour').click();
  await bubbleWith(page, 'One');
  await page.keyboard.press('ArrowLeft');
  await bubbleWith(page, 'Two');
  await page.keyboard.press('ArrowRight');
  await bubbleWith(page, 'One');
  const [first, last] = await part(page, 'tour-count').evaluate(({ firstChild }) =>
    [0, firstChild.length - 1].map((at) => {
      const range = new Range();
      range.setStart(firstChild, at);
      range.setEnd(firstChild, at + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  assert.ok(first < last, '"1 of 2" begins with its 1');
});

test('a step at rest runs no timer, and is placed again when the page changes', async () => {
  const init = () => {
    window.timers = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const start = window[name];
      window[name] = (...given) => (window.timers++, start(...given));
    }
    window.rest = () => document.body.animate([], 700).finished;
  };
  const page = await web.openPet({ garden: 'none', paused: '' }, { body: '<h1>Here</h1>', init });
  await tour(page, 'h1');
  await isAt(page, 'h1');
  const started = await page.evaluate(async () => {
    for (let tries = 0; tries < 8; tries++) {
      window.timers = 0;
      await window.rest();
      if (window.timers === 0) break;
    }
    return window.timers;
  });
  assert.equal(started, 0);
  await page.evaluate(async () => {
    document.querySelector('h1').style.marginTop = '300px';
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  });
  await isAt(page, 'h1');
});
