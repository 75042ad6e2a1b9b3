// The built wasm against the native build: the same seed and commands must give the same records.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { useBrowser } from './support/harness.mjs';
import { inCheckout } from './support/server.mjs';

const web = useBrowser();

// Keeps hold of the script's own instance, since the public interface takes no raw commands.
function keepInstance() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    window.wasm = made.instance.exports;
    return made;
  };
}

function replay({ seed, graph, steps }) {
  const { wasm } = window;
  const call = (answerTo, head, tail) => {
    const [first, both] = [head, head + JSON.stringify(tail)].map((text) => new TextEncoder().encode(text));
    const input = wasm.reserveInput(both.length);
    new Uint8Array(wasm.memory.buffer).set(both, input);
    return textOf(answerTo(first.length));
  };
  const textOf = (answer) => {
    const [address, length] = new Float64Array(wasm.memory.buffer, answer, 2);
    return new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, address, length));
  };
  const world = wasm.createWorld(seed);
  const send = (name, given) => call((length) => wasm.command(world, length), name, given);
  call(wasm.check, graph, {});
  send('usePetFile', { start: 'page' });
  const played = JSON.parse(steps).map((step) => {
    const reply = JSON.parse(send(step.name, step.arguments));
    wasm.run(world, step.ticks);
    const output = wasm.output(world);
    return { ...step, reply, records: output ? JSON.parse(textOf(output)).records : [] };
  });
  return JSON.stringify({ steps: played, save: send('save', {}) });
}

for (const seed of [1, 2, 3, 4]) {
  test(`an hour with throws, moving ledges and a graph is the same natively, seed ${seed}`, async () => {
    const native = JSON.parse(
      execFileSync(inCheckout('build/native/transcript'), [seed], { maxBuffer: 1e8 }),
    );
    const types = new Set(native.steps.flatMap(({ records }) => records.map(({ type }) => type)));
    for (const type of ['state', 'node', 'place', 'gift', 'bird', 'fair']) assert.ok(types.has(type), type);

    const page = await web.openPet({ paused: true }, { init: keepInstance });
    const given = { seed, graph: native.graph, steps: JSON.stringify(native.steps) };
    const { steps, save } = JSON.parse(await page.evaluate(replay, given));
    steps.forEach((step, index) => assert.deepEqual(step, native.steps[index]));
    assert.equal(save, native.save);
  });
}
