// The bare tag on sites that other people's frameworks made, judged by what is on the screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serveSites, SITES } from '../sites/serve.mjs';
import { centreOf, WALKER } from '../support/pet.mjs';
import { eventually } from './eventually.mjs';
import { coloursIn, extentOf, OUTLINE, SKIN } from './screen.mjs';
import { watchPage } from './visitor.mjs';

const SIZES = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
  { width: 390, height: 844 },
];
/** Where these sites have a margin of 96 art pixels or more. */
const hasMargin = (site, width) => width > 1300 || (width > 500 && site !== 'bootstrap');

/** Runs in the page, and asks nothing of the pet. Returns what of the page the dock lies over, or its button keeps out of reach. */
function whatIsCovered(atEnd) {
  const dock = window.find('[part~=frame]:not([hidden])');
  const ours = (dock ?? window.find('[part~=small-button]')).getBoundingClientRect();
  const isUnder = (box) =>
    box.width > 1 &&
    box.left < ours.right &&
    box.right > ours.left &&
    box.top < ours.bottom &&
    box.bottom > ours.top;
  const isFixed = (at) => !!at && (getComputedStyle(at).position === 'fixed' || isFixed(at.parentElement));
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const covered = [...document.querySelectorAll('a, button, input, img')].filter(
    (control) =>
      (dock || atEnd || isFixed(control)) && isSeen(control) && isUnder(control.getBoundingClientRect()),
  );
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (dock && texts.nextNode()) {
    const { parentElement } = texts.currentNode;
    const range = new Range();
    range.selectNode(texts.currentNode);
    // A long line of code is cut off by its own box.
    const shown = parentElement.closest('pre')?.getClientRects() ?? range.getClientRects();
    if (isSeen(parentElement) && [...shown].some(isUnder)) covered.push(parentElement);
  }
  return covered.map(({ textContent }) => textContent.trim().slice(0, 40));
}

/** What differs between browsers shows on any site, so only one of them visits all. */
const SITES_OF = {
  software: SITES,
  gpu: ['react'],
  phone: ['vitepress'],
  firefox: ['bootstrap'],
  webkit: ['vitepress'],
};

export function testRealSites(name, visitorOf) {
  async function assertPetIsSeen(visitor, scene) {
    await visitor.run(() => (pet.paused = true));
    await visitor.until('the pet is at rest', () => pet.state.place !== 'air');
    const ratio = await visitor.run(() => devicePixelRatio);
    let screen, rect;
    // After a resize, VitePress's sidebar slides off a narrow screen, and the pet yields to it as to a drawer.
    await eventually(`the pet is on the screen in ${scene}`, async () => {
      [screen, { rect }] = [await visitor.look(scene), await visitor.state()];
      const colours = coloursIn(screen, rect, ratio);
      return colours.has(SKIN) && colours.has(OUTLINE);
    });
    assert.ok(rect.height >= 28, `the pet is ${rect.height} pixels tall`);
    return { screen, ratio };
  }

  async function assertNothingCovered(visitor, scene) {
    for (const share of [0.5, 1, 0]) {
      await visitor.run((share) => {
        scrollTo({ top: share * document.documentElement.scrollHeight, behavior: 'instant' });
      }, share);
      let covered;
      const isClear = async () => (covered = await visitor.run(whatIsCovered, share === 1)).length === 0;
      await eventually('nothing is covered', isClear).catch(() =>
        assert.deepEqual(covered, [], `${scene} at ${share}`),
      );
    }
  }

  SITES_OF[name].forEach((site, index) =>
    test(`on ${site}, the pet says hello, is seen at each size, covers nothing, and can be carried`, async (t) => {
      const visitor = visitorOf();
      const server = await serveSites();
      t.after(() => server.close());
      // Each site is first seen at another size.
      const sizes = visitor.resize ? [...SIZES.slice(index), ...SIZES.slice(0, index)] : [null];
      if (sizes[0]) await visitor.resize(sizes[0]);
      await visitor.visit(`${server.origin}/${site}/`);
      await visitor.run(watchPage);
      await visitor.until('it has said hello', () => JSON.parse(pet.exportSave()).choices.introduced);
      await visitor.run(() => pet.advance(1.5));

      for (const size of sizes) {
        if (size) await visitor.resize(size);
        const width = await visitor.run(() => innerWidth);
        const scene = `${site}-${size?.width ?? width}`;
        const part = hasMargin(site, width) ? 'garden' : 'small-button';
        await visitor.boxOf(`[part~=${part}]`);
        await assertNothingCovered(visitor, scene);
        const { screen, ratio } = await assertPetIsSeen(visitor, scene);
        const { size: colours } = coloursIn(screen, await visitor.boxOf(`[part~=${part}]`), ratio);
        assert.ok(colours > (part === 'garden' ? 15 : 6), `the ${part} has ${colours} colours in ${scene}`);
      }

      await visitor.resize?.(SIZES[0]);
      const heading = await visitor.boxOf('h1');
      await visitor.run(() => (pet.paused = true));
      await visitor.run(() => pet.moveTo(100, innerHeight));
      await visitor.until('the pet is at rest', () => pet.state.place === 'page');
      await visitor.dragPet({ x: heading.x + 60, y: heading.y - 30 });
      await visitor.run(() => (pet.paused = true));
      const { rect } = await visitor.until('it lands', () => pet.state.place === 'page' && pet.state);
      const sunk = rect.y + rect.height - heading.y;
      assert.ok(sunk >= 0 && sunk < 24, `its feet are ${sunk} pixels below the heading's top`);
    }),
  );

  test('under a zoomed and transformed root, it is drawn where it stands, and the dock keeps its corner', async (t) => {
    const visitor = visitorOf();
    const server = await serveSites();
    t.after(() => server.close());
    const html = `<!doctype html><meta name="viewport" content="width=device-width">
      <html style="zoom: 1.25; transform: translateZ(0)"><body style="margin: 0; height: 2000px">
      <div style="position: absolute; top: 300px; width: 240px; height: 40px; background: #f0f"></div>
      <script src="/gardenling.js" defer data-dock="folded" data-paused></script>`;
    await visitor.visit(server.serve('/zoomed', html));
    await visitor.run(watchPage);
    await visitor.run(
      (graph) => (scrollTo(0, 100), pet.loadGraph(graph).then(() => pet.moveTo(150, 120))),
      WALKER,
    );
    const { screen, ratio } = await assertPetIsSeen(visitor, 'zoomed');
    const [ledge, { rect }] = [extentOf([255, 0, 255, 255], screen, ratio), await visitor.state()];
    assert.ok(
      Math.abs(rect.y + rect.height - ledge.y) <= 1,
      `feet at ${rect.y + rect.height}, ledge at ${ledge.y}`,
    );
    const button = centreOf(await visitor.boxOf('[part~=small-button]'));
    const corner = await visitor.run(() => [visualViewport.width - 36, visualViewport.height - 36]);
    assert.ok(
      Math.hypot(button.x - corner[0], button.y - corner[1]) <= 1,
      `${JSON.stringify(button)}, not ${corner}`,
    );
  });
}
