// The zip itself, and the core that is in it as JavaScript.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInThisContext } from 'node:vm';
import { inCheckout } from '../support/server.mjs';
import { filesOfZip, manifestOf, unzipTo } from './browsers.mjs';

test('it asks for storage and for the pages, and opens nothing to them', () => {
  const manifest = manifestOf(filesOfZip());
  assert.equal(manifest.manifest_version, 3);
  assert.equal(manifest.version, JSON.parse(readFileSync(inCheckout('package.json'))).version);
  assert.deepEqual(manifest.permissions, ['storage', 'scripting']);
  assert.deepEqual(manifest.host_permissions, ['http://*/*', 'https://*/*']);
  for (const key of [
    'web_accessible_resources',
    'externally_connectable',
    'optional_permissions',
    'update_url',
  ])
    assert.equal(manifest[key], undefined);
  assert.match(
    manifest.content_security_policy.extension_pages,
    /^default-src 'none'(; [\w-]+( '[\w-]+')+)+$/,
  );
});

test('web-ext lint passes', () => {
  const folder = unzipTo(inCheckout('build/extension'));
  const { stdout, stderr, status } = spawnSync(
    inCheckout('tests/browser/extension/web-ext/node_modules/.bin/web-ext'),
    ['lint', '--source-dir', folder, '--output=json', '--no-config-discovery'],
    { env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } },
  );
  assert.equal(status, 0, `${stdout}${stderr}`);
  // One manifest serves both browsers, and each passes over the other's way to name the background.
  const warnings = JSON.parse(stdout).warnings.filter(
    ({ code }) => !code.startsWith('BACKGROUND_SERVICE_WORKER'),
  );
  assert.deepEqual(warnings, []);
});

/** Every reply, record and picture of twenty minutes in the garden and on a page. */
function transcriptOf(instantiate, seed) {
  const view = (address, length) => new Uint8Array(core.memory.buffer, address, length);
  const numbersAt = (address, count) => [...new Float64Array(core.memory.buffer, address, count)];
  const hostNormalize = (from, length, to) => (view(to).set(view(from, length).slice()), length);
  const core = instantiate({ env: { hostNormalize } });
  core._initialize();
  while (core.unpackOneSprite());
  const world = core.createWorld(seed);
  const lines = [];
  const note = (answer) => lines.push(answer ? Buffer.from(view(...numbersAt(answer, 2))).toString() : '');
  function send(name, args) {
    const bytes = Buffer.from(name + JSON.stringify(args));
    const input = core.reserveInput(bytes.length);
    view(input).set(bytes);
    note(core.command(world, name.length));
  }

  send('configure', { garden: true, outings: true, polite: true, view: 'whole', scale: 2 });
  send('page', { width: 1000, height: 700, ledges: [{ id: 1, x: 100, y: 500, width: 400, height: 80 }] });
  send('unlock', { gifts: ['bed', 'stove', 'fruit', 'telescope', 'hot-tub', 'birdbath'], source: 'script' });
  // Its memory must be able to grow.
  core.reserveInput(4e6);
  for (let minute = 0; minute < 20; minute++) {
    send('clock', { day: 20000 + minute, month: 1 + (minute % 12), hour: (5 * minute) % 24 });
    if (minute % 4 === 1) {
      send('grab', { role: 'pet', id: 0, x: 300, y: 100 });
      send('drop', { vx: 123.4 * minute, vy: -300.5 });
    }
    if (minute % 4 === 3) send('goHome', {});
    core.run(world, 3600);
    note(core.output(world));
    core.frame(world);
    const [, , , , , , , width, height, pixels] = numbersAt(core.snapshot(world), 10);
    assert.ok(width > 100 && pixels);
    lines.push(
      createHash('sha1')
        .update(view(pixels, width * height * 4))
        .digest('hex'),
    );
  }
  send('away', { ticks: 100_000 });
  send('save', {});
  return lines;
}

test('the core in JavaScript gives the same records, saves and pixels as the wasm', async () => {
  for (const [name, bytes] of Object.entries(filesOfZip()))
    if (name.startsWith('core-')) runInThisContext(Buffer.from(bytes).toString());
  // Node.js 20 lacks it.
  Uint8Array.prototype.setFromBase64 ??= function (text) {
    this.set(Buffer.from(text, 'base64'));
  };
  const inJs = globalThis[Symbol.for('gardenling.core')];
  const module = new WebAssembly.Module(readFileSync(inCheckout('build/wasm/gardenling.wasm')));
  for (const seed of [1, 2 ** 32 - 1]) {
    const expected = transcriptOf((imports) => new WebAssembly.Instance(module, imports).exports, seed);
    for (const type of ['state', 'node', 'place', 'gift'])
      assert.ok(expected.join().includes(`"type":"${type}"`), type);
    assert.deepEqual(transcriptOf(inJs, seed), expected);
  }
});
