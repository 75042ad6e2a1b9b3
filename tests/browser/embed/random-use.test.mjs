// A site that calls anything at any moment, also from its listeners, breaks nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';

const web = useBrowser();

async function useAtRandom([seed, petFile]) {
  const below = (count) => (seed = (seed * 48271) % 0x7fffffff) % count;
  const pick = (...options) => options[below(options.length)];
  const press = (name) =>
    document.querySelector('garden-pet-layer')?.shadowRoot.querySelector(`[part~=${name}]`).click();
  const gift = () => pick(...Gardenling.gifts).id;
  let save = pet.exportSave();
  const actions = [
    () => (pet.garden = pick('dock', 'inline', 'none')),
    () => (pet[pick('paused', 'hidden', 'focusMode', 'sound')] = below(3) === 0),
    () => (pet.scale = 1 + below(8)),
    () => (pet.graph = pick('', petFile)),
    () => (pet.labels = {}),
    () => pet.loadGraph(pick(petFile, {}, '#nothing')),
    () => pet.moveTo(below(1600) - 100, below(900) - 100),
    () => pet[pick('unlock', 'lock')](gift()),
    () => pet[pick('goHome', 'reset')](),
    () => pet.advance(below(20)),
    () => pet.say(pick('Hello', '')),
    () => pet.fair[pick('play', 'invite', 'begin', 'end')](),
    () => pet.birds.spawn(),
    () => (save = pet.exportSave()),
    () => pet.importSave(save),
    () => press(pick('menu-button', 'open-button', 'fold-button', 'handle')),
    () => scrollTo(0, below(600)),
    () => pet.remove(),
    () => document.body.prepend(pet),
    () => document.body.append(pet),
    () => pet.isConnected || document.body.append(pet),
  ];
  const faults = [];
  const note = (error) => error instanceof Gardenling.GardenlingError || faults.push(error.stack);
  async function act() {
    try {
      await pick(...actions)();
    } catch (error) {
      note(error);
    }
  }
  pet.addEventListener('pet-error', ({ detail }) => note(detail));
  const meddling = new AbortController();
  for (const type of ['ready', 'gift', 'place', 'save']) {
    pet.addEventListener(`pet-${type}`, () => below(4) || act(), meddling);
  }
  for (let count = 0; count < 400; count++) {
    act();
    if (below(3) === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  meddling.abort();
  Object.assign(pet, { paused: false, hidden: false, garden: 'dock' });
  await document.body.appendChild(pet).ready;
  return faults;
}

for (const seed of [1, 2]) {
  test(`seed ${seed}`, async () => {
    const page = await web.openPet();
    assert.deepEqual(await page.evaluate(useAtRandom, [seed, `${web.cdn.origin}/pets/snail.json`]), []);
    assert.equal(await page.locator('garden-pet-layer').count(), 1);
    const tick = await page.evaluate(() => pet.state.tick);
    await page.waitForFunction((tick) => pet.state.tick !== tick, tick);
    assert.doesNotMatch(page.warnings.join(), /save/);
  });
}

test('a visitor who scrolls, resizes and points all through its start breaks nothing', async () => {
  const page = await web.openPet();
  await page.evaluate(async () => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      for (const type of ['scroll', 'resize', 'keydown']) dispatchEvent(new Event(type));
      dispatchEvent(new PointerEvent('pointermove'));
      port2.postMessage(null);
    };
    port2.postMessage(null);
    for (const garden of ['dock', 'inline', 'none'])
      await Gardenling.mount({ garden, storage: 'none' }).ready;
    port1.close();
  });
  assert.equal(await page.evaluate(() => document.querySelectorAll('garden-pet').length), 3);
});
