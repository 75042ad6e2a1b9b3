// While the browser plays a pet's walk, its state, hit tests, drags and scrolls agree with the screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { pageWith } from '../support/harness.mjs';
import { WALKER } from '../support/pet.mjs';
import { startServer } from '../support/server.mjs';
import { extentOf } from './screen.mjs';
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

export function testMotion(visitorOf) {
  test('a walk that the browser plays is where the pet says it is, and can be scrolled and caught', async (t) => {
    const visitor = visitorOf();
    const site = await startServer({ '/': 'dist' });
    t.after(() => site.close());
    site.serve('/square.png', squareImage(24));
    const walker = { ...WALKER, sprites: { idle: { image: 'square.png' }, walk: { image: 'square.png' } } };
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
