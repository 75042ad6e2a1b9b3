// The sorting of the wasm into streams must lose nothing, whatever instructions a later compiler writes.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { inCheckout } from './support/server.mjs';

const { code } = transformSync(readFileSync(inCheckout('web/internal/core/streams.ts')), { loader: 'ts' });
const { joinStreams, splitStreams } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

function resultOf(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

test('any bytes come back whole', () => {
  for (let seed = 0; seed < 500; seed++) {
    const bytes = new Uint8Array(createHash('shake128', { outputLength: seed }).update(`${seed}`).digest());
    const begin = seed % 7;
    const sorted = splitStreams(bytes, begin, Math.max(begin, seed - (seed % 5)));
    assert.deepEqual(resultOf(joinStreams(sorted.buffer)), bytes, `seed ${seed}`);
  }
});
