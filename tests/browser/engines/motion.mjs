// While the browser plays a pet's walk, its state, hit tests, drags and scrolls agree with the screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { pageWith } from '../support/harness.mjs';
import { findWalk, WALKER } from '../support/pet.mjs';
import { startServer } from '../support/server.mjs';
import { eventually } from './eventually.mjs';
import { colourAt, extentOf } from './screen.mjs';
import { watchPage } from './visitor.mjs';

export const MAGENTA = [255, 0, 255, 255];

export function squareImage(side) {
  const image = new PNG({ width: side, height: side });
  image.data.fill(Buffer.from(MAGENTA));
  return PNG.sync.write(image);
}

/** Runs in the page: for each of so many steps, how far the figure's element and its shape are from `state`. */
async function watchSteps(count) {
  const { shadowRoot } = document.querySelector('garden-pet-layer');
  const steps = new Map();
  while (steps.size < count) {
    const frameTime = await new Promise(requestAnimationFrame);
    const [{ rect, tick }, box] = [pet.state, window.find('[part~=pet]').getBoundingClientRect()];
    // A step may have come between the frame's start and now, and the next frame shows that.
    const late = Math.floor(performance.now() * 0.06) > Math.floor(frameTime * 0.06 - 0.1);
    const hit = shadowRoot.elementFromPoint(rect.x + rect.width / 2, rect.y + rect.height / 2);
    const off = Math.hypot(box.x - rect.x, box.y - rect.y);
    if (!late || off <= 1)
      steps.set(tick, { off, hit: hit?.className, played: shadowRoot.getAnimations().length > 0 });
  }
  return [...steps.values()];
}

/** Runs in the page: keeps a copy of each strip that the garden plays from now on. */
function keepStrips() {
  const canvas = window.find('.garden > canvas');
  const { animate } = canvas;
  window.strips = [];
  canvas.animate = (...values) => (window.strips.push(canvas.toDataURL()), animate.apply(canvas, values));
}

/** Whether each pixel of the garden on the screen is that of one picture of a strip, but for the tray's. */
function showsPictureOf(strip, screen, garden, tray, ratio) {
  const [left, top, width, height, trayRight, trayTop] = [
    garden.x,
    garden.y,
    garden.width,
    garden.height,
    tray.x + tray.width,
    tray.y,
  ].map((n) => Math.round(n * ratio));
  const zoom = width / strip.width;
  function matchesFrom(row) {
    for (let y = 0; y < height; y++)
      for (let x = top + y < trayTop ? 0 : trayRight - left; x < width; x++)
        if (
          colourAt(screen, left + x, top + y) !==
          colourAt(strip, Math.floor(x / zoom), row + Math.floor(y / zoom))
        )
          return false;
    return true;
  }
  // The first would also be seen of a strip that stood still.
  for (let row = height / zoom; row < strip.height; row += height / zoom) if (matchesFrom(row)) return true;
  return false;
}

export function testMotion(visitorOf) {
  test('a walk that the browser plays in the dock is sharp on the screen, and lies under the toys', async (t) => {
    const visitor = visitorOf();
    const site = await startServer({ '/': 'dist' });
    t.after(() => site.close());
    const body = `<script src="/gardenling.js" defer data-dock="open" data-gifts="all" data-seed="1" data-time="night"
      data-intro="off" data-outings="off" data-earn="off" data-storage="none" data-paused></script>`;
    await visitor.visit(site.serve('/dock', pageWith(body)));
    await visitor.run(watchPage);
    await visitor.run(keepStrips);
    await visitor.run(findWalk, 8);
    await visitor.run(() => (pet.paused = false));
    const [garden, tray, toy] = [
      await visitor.boxOf('.garden'),
      await visitor.boxOf('.tray'),
      await visitor.boxOf('.tray button'),
    ];
    const ratio = await visitor.run(() => devicePixelRatio);
    const screen = await eventually('the screen shows a picture of the strip', async () => {
      await visitor.until('it is played', () => window.find('.garden > canvas').getAnimations().length > 0);
      const screen = await visitor.look('dock-walking');
      const strips = await visitor.run(() => window.strips.slice(-3));
      const read = (url) => PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
      return strips.some((url) => showsPictureOf(read(url), screen, garden, tray, ratio)) && screen;
    });
    assert.equal(
      colourAt(screen, Math.round((toy.x + 2) * ratio), Math.round((toy.y + 2) * ratio)),
      '255,250,240,255',
    );
  });

  test('a walk that the browser plays is where the pet says it is, and can be scrolled and caught', async (t) => {
    const visitor = visitorOf();
    const site = await startServer({ '/': 'dist' });
    t.after(() => site.close());
    site.serve('/square.png', squareImage(24));
    const square = { image: 'square.png' };
    const walker = { ...WALKER, sprites: { idle: square, walk: square, lift: square } };
    const body = `<div style="margin: 400px 0 2000px; height: 40px; background: #ccc"></div>
      <script src="/gardenling.js" defer data-garden="none" data-controls="off" data-graph="${site.serve('/walker.json', walker)}"></script>`;
    await visitor.visit(site.serve('/walk', pageWith(body)));
    await visitor.run(watchPage);
    await visitor.run(() => pet.moveTo(innerWidth / 2, 380));
    const isPlayed = () =>
      pet.state.activity === 'walk' && window.find('[part~=pet]').getAnimations().length > 0;

    for (const top of [0, 150]) {
      await visitor.run((top) => scrollTo(0, top), top);
      await visitor.until(
        'it rides its ledge',
        (top) => pet.state.rect.y + pet.state.rect.height === 400 - top,
        top,
      );
      await visitor.until('its walk is played', isPlayed);
      const steps = await visitor.run(watchSteps, 6);
      assert.ok(steps.some(({ played }) => played));
      assert.deepEqual(
        steps.filter(({ off, hit }) => off > 1 || hit !== 'shape'),
        [],
      );
    }

    // A screenshot takes a while, so the pet must be somewhere along what it walked meanwhile.
    await visitor.run(() => {
      window.trail = [];
      const note = () => (window.trail.push(pet.state.rect.x), requestAnimationFrame(note));
      note();
    });
    const screen = await visitor.look('walking');
    const [ratio, trail, { rect }] = await visitor.run(() => [devicePixelRatio, window.trail, pet.state]);
    const drawn = extentOf(MAGENTA, screen, ratio);
    assert.deepEqual([drawn.y, drawn.width, drawn.height], [rect.y, rect.width, rect.height]);
    assert.ok(
      drawn.x >= Math.min(...trail) - 2 && drawn.x <= Math.max(...trail) + 2,
      `${drawn.x} is not in ${trail}`,
    );

    // The page makes the press, since a driver's own is too slow to aim at what moves.
    const caught = await visitor.run(() => {
      const { x, y, width, height } = pet.state.rect;
      const at = {
        clientX: x + width / 2,
        clientY: y + height / 2,
        pointerType: 'mouse',
        bubbles: true,
        composed: true,
      };
      const shape = document
        .querySelector('garden-pet-layer')
        .shadowRoot.elementFromPoint(at.clientX, at.clientY);
      shape.dispatchEvent(new PointerEvent('pointerdown', at));
      shape.dispatchEvent(new PointerEvent('pointermove', { ...at, clientY: at.clientY - 50 }));
      const [{ place, rect }, box] = [pet.state, window.find('[part~=pet]').getBoundingClientRect()];
      return { place, rose: y - rect.y, off: Math.hypot(box.x - rect.x, box.y - rect.y) };
    });
    assert.deepEqual(caught, { place: 'held', rose: 50, off: 0 });
  });
}
