// The sorting of the wasm into streams must lose nothing, whatever instructions a later compiler writes.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { importTypeScript } from '../../ci/web/bundler.mjs';
import { partsOf } from '../../ci/web/wasm-file.mjs';
import { inCheckout } from './support/server.mjs';

const { splitStreams } = await importTypeScript(inCheckout('ci/web/split-streams.ts'));
const { joinStreams } = await importTypeScript(inCheckout('web/internal/core/streams.ts'));

function resultOf(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

const noise = (seed, outputLength) => createHash('shake128', { outputLength }).update(seed).digest();

test('any bytes come back whole', () => {
  for (let seed = 0; seed < 100; seed++) {
    // Runs that repeat become phrases.
    const runs = Array.from({ length: 6 }, (_, index) => noise(`${seed} run ${index}`, 1 + index));
    const bodyOf = (length, index) => {
      const bytes = noise(`${seed} body ${index}`, length);
      return Uint8Array.of(...(seed % 2 ? bytes : [...bytes].flatMap((byte) => [...runs[byte % 6]])), 0x0b);
    };
    const parts = {
      before: Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0),
      bodies: [0, 1, 2, seed, 3 * seed].map(bodyOf),
      after: Uint8Array.of(11, seed, ...noise(`${seed}`, seed)),
    };
    assert.deepEqual(partsOf(resultOf(joinStreams(splitStreams(parts, true).buffer))), parts, `seed ${seed}`);
  }
});
