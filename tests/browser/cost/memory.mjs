// What a page holds before and after a long life, and before and after many pets have come and gone.

export const WASM_LIMIT = 3_500_000;
/**
 * Bytes that may come and go. The script's heap also holds the engine's notes on each function, and the core's
 * lists keep the room that they once needed.
 */
const SLACK = { heap: 20_000, allocated: 500 };
/** Browser options. Machine code would count as growth of the heap too. */
export const UNCOMPILED = { args: ['--js-flags=--no-sparkplug --no-maglev --no-turbofan'] };

/** Runs before the page's scripts. */
function spyOnWasm() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const real = (await instantiate(...given)).instance.exports;
    const core = (window.core = { memory: real.memory, allocated: real.allocatedBytes, worlds: 0 });
    const createWorld = (seed) => (core.worlds++, real.createWorld(seed));
    const disposeWorld = (world) => (core.worlds--, real.disposeWorld(world));
    return { instance: { exports: { ...real, createWorld, disposeWorld } } };
  };
}

async function census(page) {
  const session = await page.context().newCDPSession(page);
  for (let round = 0; round < 4; round++) {
    // A removed element is let go of only once the page has been drawn without it.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await session.send('HeapProfiler.collectGarbage');
  }
  const { usedSize: heap } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  const core = await page.evaluate(() => ({
    wasm: window.core.memory.buffer.byteLength,
    allocated: window.core.allocated(),
    worlds: window.core.worlds,
  }));
  return { ...core, heap, nodes, listeners };
}

/** `live` runs in the page: once to warm it up, and once between the two counts. */
async function around(web, attributes, live, warmUp, amount) {
  const page = await web.openPet(attributes, { init: spyOnWasm });
  await page.evaluate(live, warmUp);
  const before = await census(page);
  await page.evaluate(live, amount);
  const after = await census(page);
  await page.context().close();
  return { before, after };
}

/** With a picture every three minutes. It ends as it began, so that no bubble or figure is counted on one side only. */
async function liveHours(hours) {
  const save = pet.exportSave();
  for (const stage of ['chick', 'chick', 'adult']) pet.birds.spawn({ stage });
  for (let minute = 0; minute < hours * 60; minute += 3) {
    pet.advance(180);
    await null;
  }
  pet.importSave(save);
  for (const animation of document.querySelector('garden-pet-layer').shadowRoot.getAnimations())
    animation.finish();
}

async function mountAndRemove(times) {
  for (let time = 0; time < times; time++) {
    const guest = Gardenling.mount({
      id: 'guest',
      garden: ['dock', 'inline', 'none'][time % 3],
      gifts: 'all',
    });
    await guest.ready;
    guest.say('Hello');
    guest.moveTo(400, 100);
    guest.remove();
  }
}

export const overADay = (web) => around(web, { gifts: 'all', paused: '' }, liveHours, 24, 24);
export const overAHundredMounts = (web) => around(web, { paused: '' }, mountAndRemove, 21, 100);

/** The names of the counts that have grown. */
export const growthIn = ({ before, after }) =>
  Object.keys(before).filter((name) => after[name] > before[name] + (SLACK[name] ?? 0));
