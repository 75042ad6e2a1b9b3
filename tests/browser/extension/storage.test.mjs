// The extension's store, over a storage that answers only when the test says so.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as turn } from 'node:timers/promises';
import { build } from 'esbuild';
import { inCheckout } from '../support/server.mjs';

const entryPoints = [inCheckout('shell/extension/storage.ts')];
const [{ text }] = (await build({ entryPoints, bundle: true, format: 'esm', write: false })).outputFiles;
const { openStorage } = await import(`data:text/javascript,${encodeURIComponent(text)}`);

function fakeStorage(items) {
  const [listeners, calls, reads] = [[], [], []];
  const later = (work) => new Promise((resolve) => calls.push(() => resolve(work())));
  function write(key, newValue) {
    const changes = { [key]: { oldValue: items[key], newValue } };
    items[key] = newValue;
    calls.push(() => listeners.forEach((listener) => listener(changes)));
  }
  const local = {
    get: (keys) => (
      reads.push(keys),
      later(() => Object.fromEntries(Object.entries(items).filter(([key]) => keys?.includes(key) ?? true)))
    ),
    set: (given) => later(() => write(...Object.entries(given)[0])),
    onChanged: { addListener: (listener) => listeners.push(listener) },
  };
  globalThis.chrome = { runtime: { id: 'test' }, storage: { local } };
  async function settle() {
    for (await turn(); calls.length > 0; await turn()) calls.shift()();
  }
  return { ...openStorage(new AbortController().signal), write, settle, reads };
}

test('a save that goes over one that it never saw puts that one back, for the engine to join', async () => {
  const items = { pet: 'first' };
  const { store, write, settle } = fakeStorage(items);
  await settle();
  const heard = [];
  store.watch(new AbortController().signal, () => heard.push(store.get('pet')));
  write('pet', 'from a popup that has closed');
  store.set('pet', 'blind');
  store.set('pet', 'blind again');
  await settle();
  assert.deepEqual(heard, ['from a popup that has closed']);
  store.set('pet', 'joined');
  store.set('pet', 'later');
  await settle();
  assert.equal(items.pet, 'later');
});

test("it follows other tabs' new keys, and reads the user's files only once", async () => {
  const { store, write, settle, reads } = fakeStorage({ 'own-pet': {}, 'pet/gift/bed': '0:1' });
  await settle();
  write('pet/gift/kite', '0:1');
  await settle();
  assert.deepEqual(store.keys(), ['pet/gift/bed', 'pet/gift/kite']);
  assert.deepEqual(
    reads.filter((keys) => keys?.includes('own-pet') ?? true),
    [null],
  );
});
