// The costs that are counts. Those that are times are in ci/bench, and callbacks in embed/sleep.test.mjs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { growthIn, overADay, overAHundredMounts, UNCOMPILED, WASM_LIMIT } from './memory.mjs';
import { monthOldSave, pageBeforeThePet, startPet } from './start.mjs';

const web = useBrowser(UNCOMPILED);

for (const [name, measure] of [
  ['24 simulated hours', overADay],
  ['100 mounts and removals', overAHundredMounts],
]) {
  test(`memory, nodes and listeners are flat over ${name}`, async () => {
    const counts = await measure(web);
    assert.deepEqual(growthIn(counts), [], JSON.stringify(counts));
    assert.ok(counts.after.wasm <= WASM_LIMIT, `${counts.after.wasm} bytes of wasm memory`);
  });
}

test('a first visit shifts no layout', async () => {
  const { shift } = await startPet(await pageBeforeThePet(web), web.script);
  assert.equal(shift, 0);
});

test('nor does one after a month away', async () => {
  const { shift, tick } = await startPet(await pageBeforeThePet(web, await monthOldSave(web)), web.script);
  assert.ok(tick > 30 * 60 * 60, 'the absence was lived through');
  assert.equal(shift, 0);
});
