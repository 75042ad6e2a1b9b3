// Whatever a site passes, and whenever it removes the pet, a failure is a GardenlingError and nothing else reaches the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { STATUE } from '../support/pet.mjs';

const web = useBrowser();

/** In the page: `attempt(name, call)` adds to `faults` whatever else is thrown, rejected with or reported. */
function watchFailures() {
  window.faults = [];
  const note = (name, error) =>
    error instanceof Gardenling.GardenlingError || faults.push(`${name}: ${error.stack}`);
  pet.addEventListener('pet-error', ({ detail }) => note('pet-error', detail));
  window.attempt = async (name, call) => {
    try {
      await call();
    } catch (error) {
      note(name, error);
    }
  };
}
/* global attempt, faults */

test('any call may come just before or just after a removal', async () => {
  const page = await web.openPet({ garden: 'inline' }, { body: '' });
  await page.evaluate(watchFailures);
  const file = `${web.cdn.origin}/pets/cat.json`;
  const faultsOf = async ([graph, file]) => {
    const calls = [
      () => pet.unlock(Gardenling.gifts.find(({ id }) => !pet.owned.includes(id))?.id ?? 'kite'),
      () => (pet.name = pet.name === 'Bo' ? 'Jo' : 'Bo'),
      () => (pet.labels = { 'dock.menu': 'Menu' }),
      () => (pet.friends = pet.friends ? '' : `radish ${file}`),
      () => pet.addFriend({ graph: file }),
      () => pet.addFriend({ graph }),
      () => pet.loadGraph(file),
      () => pet.say('Well?', { actions: [{ label: 'Yes' }] }),
      () => pet.tour([{ target: 'body', text: 'The page' }]),
      () => pet.goTo('body'),
      () => pet.perform('wave'),
      () => pet.postcard(),
      () => pet.importSave(pet.exportSave()),
      () => pet.fair.play(),
      () => pet.shadowRoot.querySelector('[part~=small-button]').click(),
    ];
    for (const before of calls) {
      await document.body.appendChild(pet).ready;
      attempt(before, before);
      pet.remove();
      for (const after of calls) attempt(after, after);
      await new Promise((resolve) => setTimeout(resolve));
    }
    await document.body.appendChild(pet).ready;
    return faults;
  };
  assert.deepEqual(await page.evaluate(faultsOf, [STATUE, file]), []);
});

test('a call that a removal cuts short rejects as superseded', async () => {
  const page = await web.openPet();
  const codes = await page.evaluate((graph) => {
    const calls = [pet.addFriend({ graph }), pet.loadGraph(graph)];
    pet.remove();
    return Promise.all(calls.map((call) => call.catch(({ name, code }) => `${name} ${code}`)));
  }, `${web.cdn.origin}/pets/cat.json`);
  assert.deepEqual(codes, Array(2).fill('GardenlingError superseded'));
});

test('any member and any property may be given any value', async () => {
  const page = await web.openPet({ dock: 'folded' }, { body: '<h1>Hello</h1>' });
  await page.evaluate(watchFailures);
  const { faults: found, tried } = await page.evaluate(async () => {
    const circle = {};
    circle.circle = circle;
    const plain = [undefined, null, NaN, -1, 1n, 'x', Symbol('x'), () => 1, Object.create(null), circle];
    const odd = [...plain, ...plain.map((value) => [value])];
    const fields = (names, rest) =>
      plain.flatMap((value) => names.split(' ').map((name) => ({ ...rest, [name]: value })));
    const options = {
      toss: fields('x vx'),
      spawn: fields('stage spring'),
      addFriend: fields('look graph skin name'),
      say: [
        ...fields('seconds actions'),
        ...fields('id label href', { label: 'x' }).map((one) => ({ actions: [one] })),
      ],
      goTo: fields('scroll'),
      tour: fields('target text', { text: 'x' }).map((step) => [step]),
    };
    const prototype = Object.getPrototypeOf(pet);
    const members = [
      ...Object.entries(Object.getOwnPropertyDescriptors(prototype))
        .filter(
          ([name, { value }]) =>
            value && !/Callback$|^(constructor|remove|reset|postcard|exportSave)$/.test(name),
        )
        .map(([name, { value }]) => [name, value.bind(pet)]),
      ...Object.entries({ ...pet.birds, ...pet.fair }),
    ];
    for (const [name, member] of members) {
      for (const value of [...odd, ...(options[name] ?? [])]) {
        attempt(name, () => member(value));
        if (member.length > 1)
          attempt(name, () => member({ toss: 'ball', goTo: 'h1', say: 'x' }[name] ?? 1, value));
      }
    }
    for (const [name, { set }] of Object.entries(Object.getOwnPropertyDescriptors(prototype)))
      for (const value of set ? [...odd, null] : []) attempt(name, () => (pet[name] = value));
    await pet.loadGraph({}).catch(() => undefined);
    for (const value of [...plain, { append: 1 }])
      attempt('mount', () => Gardenling.mount({ parent: value }).remove());
    return { faults, tried: members.length };
  });
  assert.ok(tried > 25, `only ${tried} members were found`);
  assert.deepEqual([...new Set(found.map((fault) => fault.split('\n').slice(0, 2).join()))], []);
});
