// The main flow, written once for every browser. visitor.mjs says what a driver does.
import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach, test } from 'node:test';
import { PNG } from 'pngjs';
import { ARTICLE, pageWith } from '../support/harness.mjs';
import { centreOf, feetOf } from '../support/pet.mjs';
import { startServer } from '../support/server.mjs';
import { MAGENTA, squareImage, testMotion } from './motion.mjs';
import { testRealSites } from './real-sites.mjs';
import { colourAt, extentOf } from './screen.mjs';
import { visitorWith, watchPage } from './visitor.mjs';

const GREETER = {
  nodes: [
    { id: 'start', type: 'start', next: 'greet' },
    { id: 'greet', type: 'say', text: 'Hello from a file', duration: 3600, next: 'start' },
  ],
};
const SQUARE = {
  sprites: { idle: { image: 'square.png', frames: [0, 0] } },
  nodes: [
    { id: 'start', type: 'start', next: 'stand' },
    { id: 'stand', type: 'idle', sprite: 'idle', duration: 3600, next: 'start' },
  ],
};

function assertNear(actual, expected, margin, what) {
  assert.ok(Math.abs(actual - expected) <= margin, `${what} is ${actual}, and should be ${expected}`);
}

export function testMainFlow(name, launch) {
  let visitor, site, cdn;

  before(async () => {
    cdn = await startServer({ '/': 'dist' }, { 'access-control-allow-origin': '*' });
    visitor = visitorWith(await launch(), name);
  });
  // A new origin has new storage.
  beforeEach(async () => (site = await startServer({ '/dist/': 'dist' })));
  afterEach(async () => {
    site.close();
    assert.deepEqual(await visitor.complaints(), []);
  });
  after(async () => {
    cdn.close();
    await visitor?.close();
  });

  testRealSites(name, () => visitor);
  testMotion(() => visitor);

  function open({ body = ARTICLE, script = `${cdn.origin}/gardenling.js`, attributes = '', headers } = {}) {
    const html = `<script src="${site.serve('/watch.js', `(${watchPage})()`)}"></script>${body}
      <script src="${script}" defer data-seed="1" data-time="day" data-outings="off" data-dock="open" data-intro="off" ${attributes}></script>`;
    return visitor.visit(site.serve('/', pageWith(html), headers));
  }

  async function assertLivesInDock() {
    const garden = await visitor.boxOf('.garden');
    const { place, rect } = await visitor.state();
    assert.equal(place, 'garden');
    assertNear(centreOf(rect).x, centreOf(garden).x, garden.width / 2, "the pet's x");
    assertNear(centreOf(rect).y, centreOf(garden).y, garden.height / 2, "the pet's y");
    const picture = () => visitor.run(() => window.find('.garden > canvas').toDataURL());
    await visitor.until(
      'the picture changes',
      (first) => window.find('.garden > canvas').toDataURL() !== first,
      await picture(),
    );
  }

  /** Each opaque pixel of a canvas is on the screen, as a square of its own colour. */
  async function assertSharp(canvas, scene) {
    const [screen, box] = [await visitor.look(scene), await visitor.boxOf(canvas)];
    const [ratio, url] = await visitor.run(
      (canvas) => [devicePixelRatio, window.find(canvas).toDataURL()],
      canvas,
    );
    const art = PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
    const [left, top, zoom] = [box.x, box.y, box.width / art.width].map((n) => Math.round(n * ratio));
    const colours = new Set();
    let wrong = 0;
    // A figure's strip may go on below its window.
    const height = await visitor.run(
      (canvas) => window.find(canvas).parentNode.getBoundingClientRect().height,
      canvas,
    );
    for (let y = 0; y < Math.round(height * ratio); y++) {
      for (let x = 0; x < art.width * zoom; x++) {
        const drawn = colourAt(art, Math.floor(x / zoom), Math.floor(y / zoom));
        if (!drawn.endsWith(',255')) continue;
        colours.add(drawn);
        if (colourAt(screen, left + x, top + y) !== drawn) wrong++;
      }
    }
    assert.ok(colours.size > 5, `a picture of only ${colours.size} colours`);
    assert.equal(wrong, 0, 'pixels on the screen that are not those of the art');
  }

  async function dropOnHeading() {
    const heading = await visitor.run(() => {
      const range = new Range();
      range.selectNodeContents(document.querySelector('h1'));
      return range.getBoundingClientRect().toJSON();
    });
    const x = heading.x + 100;
    await visitor.dragPet({ x, y: heading.y - 80 });
    const { rect } = await visitor.until('the pet lands', () => pet.state.place === 'page' && pet.state);
    // Its ledge is the top of the letters, which lies a little inside the line.
    assertNear(feetOf(rect).y, heading.y, heading.height / 3, "the feet's y");
    assert.equal(await visitor.run(() => scrollY + getSelection().toString()), '0');
  }

  async function openPanel() {
    await visitor.click('[part~=menu-button]');
    return visitor.boxOf('[part~=panel]');
  }

  test('the script tag alone shows the pet living in its dock, with sharp pixels', async () => {
    await open({ attributes: 'data-paused data-gifts="all"' });
    await assertSharp('.garden > canvas', 'dock');
    await visitor.run(() => (pet.paused = false));
    await assertLivesInDock();
  });

  test('it is dragged home, and then onto a heading, where it lands and runs a graph from a URL', async () => {
    await open({ attributes: `data-graph="${cdn.serve('/greeter.json', GREETER)}"` });
    await visitor.until('the pet is on the page', () => pet.state.place === 'page');
    await visitor.dragPet(centreOf(await visitor.boxOf('.garden')));
    await visitor.until('the pet is home', () => pet.state.place === 'garden');

    await dropOnHeading();
    await visitor.until('the graph runs', () => pet.state.node === 'greet');
    const bubble = await visitor.boxOf('[part~=bubble]');
    assert.equal(await visitor.run(() => window.find('[part~=bubble]').textContent), 'Hello from a file');
    assertNear(bubble.y + bubble.height, (await visitor.state()).rect.y, 16, "the bubble's foot");
    await visitor.run(() => (pet.paused = true));
    await assertSharp('[part~=pet] canvas', 'heading');
  });

  test('own sprites from another origin are drawn where the pet is, and can be dragged', async () => {
    cdn.serve('/own/square.png', squareImage(20));
    await open({ attributes: `data-graph="${cdn.serve('/own/pet.json', SQUARE)}"` });
    await visitor.until('the pet is on the page', () => pet.state.place === 'page');
    await dropOnHeading();
    await visitor.until('it stands', () => pet.state.node === 'stand');
    const screen = await visitor.look('own-sprites');
    const drawn = extentOf(MAGENTA, screen, await visitor.run(() => devicePixelRatio));
    const { rect } = await visitor.state();
    for (const key of ['x', 'y', 'width', 'height']) assertNear(drawn[key], rect[key], 1, `the art's ${key}`);
  });

  test('a gift is unlocked and used, and a reload finds the same pet with it', async () => {
    await open({
      body: `<button data-pet-gift="telescope">A gift</button>${ARTICLE}`,
      attributes: 'data-gifts="none" data-earn="off" data-paused',
    });
    await visitor.click('[data-pet-gift]');
    await visitor.until('it is unlocked', () => pet.owned.includes('telescope'));
    const activity = await visitor.run(() => {
      for (let second = 0; second < 3600 && pet.state.activity !== 'telescope'; second++) pet.advance(1);
      pet.advance(3);
      return pet.state.activity;
    });
    assert.equal(activity, 'telescope');
    await visitor.look('telescope');

    // The dock's view is not saved, and so neither is the pet's place on the screen.
    const saved = () => visitor.run(() => ({ ...pet.state, rect: null }));
    const before = await saved();
    await visitor.reload();
    assert.deepEqual(await saved(), before);
    assert.deepEqual(await visitor.run(() => pet.owned), ['telescope']);
  });

  test("the page's form keeps its focus and its keys while the pet is handled", async () => {
    await open();
    // A phone's sheet would lie over the field.
    await visitor.run(() => ((pet.dock = 'folded'), pet.moveTo(30, innerHeight)));
    await visitor.until('the pet lands', () => pet.state.place === 'page');
    await visitor.click('input');
    await visitor.type('two words');
    await dropOnHeading();
    await visitor.type(' and more');
    await visitor.until('the text is in', () => document.activeElement.value === 'two words and more');
  });

  test('the panel fits the screen, each tab opens, and a new name outlives a reload', async () => {
    await open({ attributes: 'data-paused data-gifts="all"' });
    await openPanel();
    for (const tab of ['care', 'friends', 'fair', 'album', 'settings']) {
      await visitor.click(`#tab-${tab}`);
      await visitor.boxOf(`#page > .${tab}`);
      const faults = await visitor.run(() => {
        const { left, top, right, bottom } = window.find('[part~=panel]').getBoundingClientRect();
        const page = window.find('#page');
        return {
          offScreen: left < 0 || top < 0 || right > innerWidth || bottom > innerHeight,
          tooWide: page.scrollWidth > page.clientWidth,
        };
      });
      assert.deepEqual(faults, { offScreen: false, tooWide: false }, tab);
      if (tab === 'care' || tab === 'album') await visitor.look(`panel-${tab}`);
    }
    await visitor.click('#page [part~=panel-field]');
    await visitor.type('pin');
    await visitor.click('#tab-care');
    await visitor.boxOf('#page > .care');
    await visitor.reload();
    assert.equal(await visitor.run(() => window.find('[part~=name]').textContent), 'Pimpin');
  });

  test('in a column of 240 px an inline garden is a card, which has the room that it needs', async () => {
    const card = '<garden-pet garden="inline" intro="off" paused></garden-pet>';
    await open({ body: `<div style="width: 240px">${card}</div><h1>Below it</h1>` });
    const [garden, bar, below] = [
      await visitor.boxOf('.garden'),
      await visitor.boxOf('[part~=inline-bar]'),
      await visitor.boxOf('h1'),
    ];
    assert.ok(garden.width > 230 && garden.width <= 240 && garden.height > 160, JSON.stringify(garden));
    assert.ok(bar.y > garden.y + garden.height - 1 && bar.y + bar.height <= below.y, JSON.stringify(bar));
    await visitor.look('card');
  });

  test('an inline garden has a game with sound, which the pointer steers', async (t) => {
    await open({ body: '', attributes: 'data-garden="inline" data-gifts="all" data-sound' });
    await visitor.run(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...values) {
        window.sounded = this.buffer.getChannelData(0).some((sample) => sample !== 0);
        return start.apply(this, values);
      };
    });
    await visitor.click('[part~=small-button]');
    await visitor.click('#tab-fair');
    await visitor.click('#page > .fair [part~=panel-button]');
    await visitor.boxOf('[part~=scoreboard]');
    await visitor.run(() => pet.advance(4));
    const garden = await visitor.boxOf('.garden');
    for (const share of [0.85, 0.5]) {
      const x = garden.x + garden.width * share;
      await visitor.press({ x, y: centreOf(garden).y });
      await visitor.until(
        'the pet follows',
        (x) => Math.abs(pet.state.rect.x + pet.state.rect.width / 2 - x) < 12,
        x,
      );
      await visitor.release();
    }
    await visitor.look('game');
    // On a machine with no audio device, Firefox starts no context at all.
    const hasAudio = await visitor.run(async () => {
      const context = new AudioContext();
      await Promise.race([context.resume(), new Promise((done) => setTimeout(done, 1500))]);
      return context.state === 'running';
    });
    if (hasAudio) await visitor.until('a sound is played', () => window.sounded);
    else t.diagnostic(`${name} has no audio here, so its sound is not checked`);
  });

  test('it lives, is dragged and opens its panel under the strictest policy', async () => {
    const policy =
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types 'none'";
    await open({
      body: `${'<br>'.repeat(12)}<h1>A heading to stand on</h1>`,
      script: '/dist/gardenling.js',
      headers: { 'content-security-policy': policy },
    });
    await assertLivesInDock();
    await dropOnHeading();
    assert.ok((await openPanel()).width <= 360, 'the panel has its styles');
    await visitor.look('strict');
  });
}
