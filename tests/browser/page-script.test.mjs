// The page-only script against the whole one with garden="none", which it must match in all that it has.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ARTICLE, petReady, useBrowser } from './support/harness.mjs';
import { inCheckout } from './support/server.mjs';

const web = useBrowser();
const { definitions } = JSON.parse(readFileSync(inCheckout('assets/pet.schema.json'), 'utf8'));

/** Runs in the page: plays each animation for a second, and takes a picture in the middle of it. */
async function perform(animations) {
  const records = [];
  pet.addEventListener('pet-node', ({ detail }) => records.push(detail));
  const nodes = animations.map((sprite, index) => ({
    id: sprite,
    type: 'idle',
    sprite,
    duration: 1,
    next: animations[index + 1] ?? 'start',
  }));
  await pet.loadGraph({ nodes: [{ id: 'start', type: 'start', next: animations[0] }, ...nodes] });
  pet.advance(0.5);
  const pictures = [];
  for (let left = animations.length; left > 0; left--) {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const figure = document.querySelector('garden-pet-layer').shadowRoot.querySelector('[part~="pet"]');
    pictures.push((figure.querySelector('canvas') ?? figure).toDataURL());
    pet.advance(1);
  }
  return { records, pictures };
}

async function performanceOf(script) {
  const page = await web.open(
    `<garden-pet garden="none" seed="3" time="day" storage="none" intro="off" paused></garden-pet>
    ${ARTICLE}<script src="${web.cdn.origin}/${script}"></script>`,
  );
  await petReady(page);
  return { ...(await page.evaluate(perform, definitions.spriteName.examples)), warnings: page.warnings };
}

test('it plays and draws every built-in animation as the whole script does', async () => {
  const whole = await performanceOf('gardenling.js');
  assert.ok(new Set(whole.pictures).size > 0.8 * whole.pictures.length);
  assert.deepEqual(await performanceOf('gardenling-page.js'), whole);
});

test('what needs the garden is refused, or warned of by naming the whole script', async () => {
  const page = await web.open(
    `${ARTICLE}<script src="${web.cdn.origin}/gardenling-page.js" data-garden="dock"></script>`,
  );
  await petReady(page);
  const answers = await page.evaluate(() => {
    pet.unlock('telescope');
    pet.lock('telescope');
    pet.goHome();
    pet.advance(5);
    pet.importSave(pet.exportSave());
    return {
      garden: pet.garden,
      owned: pet.owned,
      birds: pet.state.birds,
      reasons: [pet.tend('feed'), pet.buy('seeds'), pet.fair.play(), pet.birds.poke(1)].map(
        ({ reason }) => reason,
      ),
    };
  });
  assert.deepEqual(answers, { garden: 'none', owned: [], birds: [], reasons: Array(4).fill('no-garden') });
  assert.ok(page.warnings.length >= 2);
  for (const warning of page.warnings) assert.match(warning, /gardenling\.js/);
});
