// Saves: reloads, absences, tabs, and storage that is damaged, newer, full or forbidden.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { petReady, useBrowser } from '../support/harness.mjs';
import { part, record, setTabHidden, standStill, stateOf, STATUE } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';

const web = useBrowser();
/** A pet that comes back has news, which is saved among the choices. */
const withoutNews = (choices) =>
  Object.fromEntries(Object.entries(choices).filter(([key]) => !key.startsWith('news ')));
const BARE = { gifts: 'none', earn: 'off' };
const MINUTE = 60 * 60;

const owned = (page) => page.evaluate(() => pet.owned);
const stored = (page, key = 'gardenling') => page.evaluate((key) => localStorage.getItem(key), key);
const comesToOwn = (page, ids) => page.waitForFunction((ids) => `${pet.owned}` === `${ids}`, ids);
const secondTab = (page, attributes = BARE) => web.openPet(attributes, { context: page.context() });

async function reload(page) {
  await page.reload();
  await petReady(page);
}

/** Opens a pet once `prepare` has run on a page of the same site that has none. */
async function openAfter(prepare, argument, attributes = BARE) {
  const blank = await web.open('');
  await blank.evaluate(prepare, argument);
  return secondTab(blank, attributes);
}

test('the stored keys and fields; lent gifts are never saved', async () => {
  const page = await web.openPet({ gifts: 'rug' });
  await page.evaluate(() => pet.unlock('kite'));
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).sort()), [
    'gardenling',
    'gardenling/gift/kite',
  ]);
  const save = JSON.parse(await stored(page));
  assert.deepEqual(Object.keys(save), ['version', 'world', 'choices', 'epoch', 'revision', 'at', 'log']);
  assert.equal(await stored(page, 'gardenling/gift/kite'), '0:1');
  assert.deepEqual(await owned(await secondTab(page)), ['kite']);
});

test('a save of version 1 opens whole, from storage and by import', async () => {
  const text = readFileSync(inCheckout('tests/fixtures/saves/v1.json'), 'utf8');
  const attributes = { ...BARE, care: 'manual', paused: '' };
  const fromStorage = await openAfter((text) => localStorage.setItem('gardenling', text), text, attributes);
  const imported = await web.openPet(attributes);
  await imported.evaluate((text) => pet.importSave(text), text);
  for (const page of [fromStorage, imported]) {
    const { tick, tickets, inventory, birds } = await stateOf(page);
    assert.deepEqual([tick, tickets, inventory.seeds], [239_460, 44, 2]);
    assert.equal(`${birds.map(({ stage }) => stage)}`, 'chick,teen,adult,chick');
    assert.equal(`${await owned(page)}`, 'computer,telescope,bathtub,toilet,campfire,nest,kite');
    assert.equal(await page.evaluate(() => pet.fair.play().reason), 'mess');
    const { choices } = JSON.parse(await page.evaluate(() => pet.exportSave()));
    assert.deepEqual(withoutNews(choices), { name: 'Zoë 🌱', sound: true, focusMode: true });
    assert.equal(await part(page, 'name').textContent(), 'Zoë 🌱');
  }
});

test('what a later version stored is no damage, and goes through to the next save', async () => {
  const save = JSON.parse(readFileSync(inCheckout('tests/fixtures/saves/v2.json'), 'utf8'));
  save.world.gifts.kept.push('trampoline');
  save.world.moon = { phase: 3 };
  Object.assign(save.choices, { wings: 'blue', corner: 'middle' });
  save.cloud = ['id', 7];
  const page = await openAfter((text) => localStorage.setItem('gardenling', text), JSON.stringify(save));
  await page.evaluate(() => pet.buy('seeds'));
  for (const text of [await stored(page), await page.evaluate(() => pet.exportSave())]) {
    const { world, choices, cloud } = JSON.parse(text);
    assert.deepEqual(
      [world.gifts.kept, world.moon, withoutNews(choices), cloud],
      [save.world.gifts.kept, save.world.moon, save.choices, save.cloud],
    );
  }
  assert.deepEqual(page.warnings, []);
  assert.doesNotMatch(
    await page.evaluate(() => (pet.reset(), pet.exportSave())),
    /trampoline|moon|wings|cloud/,
  );
});

test('on the next page it goes on mid-graph, on the same ledge, with the visitor’s choices', async () => {
  const page = await web.openPet({ graph: web.cdn.serve('/statue.json', STATUE), paused: '' });
  const before = await standStill(page, 500, 100);
  await part(page, 'fold-button').click();
  await reload(page);
  assert.deepEqual(await stateOf(page), before);
  assert.ok(await part(page, 'small-button').isVisible());
});

test('a month away counts as 30 silent minutes, and harms nobody', async () => {
  const source = await web.openPet({ ...BARE, paused: '', storage: 'none' });
  const save = JSON.parse(await source.evaluate(() => (pet.birds.spawn(), pet.exportSave())));
  const text = JSON.stringify({ ...save, revision: 1, at: Date.now() - 30 * 24 * 3600e3 });
  const blank = await web.open('');
  await blank.evaluate((text) => localStorage.setItem('gardenling', text), text);
  const init = () => {
    window.heard = [];
    addEventListener('pet-vitals', () => window.heard.push('vitals'));
    addEventListener('pet-ready', ({ target }) => (window.atReady = target.state));
  };
  const page = await web.openPet({ care: 'manual', mortal: '' }, { context: blank.context(), init });
  const { atReady, heard } = await page.evaluate(() => ({ atReady: window.atReady, heard: window.heard }));
  assert.equal(atReady.tick, 30 * MINUTE);
  assert.ok(atReady.health >= 70);
  assert.equal(atReady.birds.length, 1);
  assert.deepEqual(heard, []);
});

test('a hidden tab is an absence, and a pause is not', async () => {
  const page = await web.openPet();
  const skip = (minutes) =>
    page.evaluate((minutes) => {
      const { now } = Date;
      Date.now = () => now() + minutes * 60e3;
    }, minutes);
  await setTabHidden(page, true);
  assert.ok(await stored(page));
  const { tick } = await stateOf(page);
  await skip(12);
  await setTabHidden(page, false);
  await page.waitForFunction((least) => pet.state.tick >= least, tick + 12 * MINUTE);

  const paused = await page.evaluate(() => ((pet.paused = true), pet.state.tick));
  assert.ok(paused < tick + 13 * MINUTE);
  await setTabHidden(page, true);
  await skip(12);
  await setTabHidden(page, false);
  assert.equal(await page.evaluate(() => ((pet.paused = false), pet.state.tick)), paused);
});

test('two tabs that unlock and lock at once lose nothing', async () => {
  const first = await web.openPet(BARE);
  const second = await secondTab(first);
  const ids = await first.evaluate(() => Gardenling.gifts.map(({ id }) => id));
  const each = (page, method, half) =>
    page.evaluate(
      async ([method, ids]) => {
        for (const id of ids) await new Promise((resolve) => setTimeout(() => resolve(pet[method](id))));
      },
      [method, half],
    );
  await Promise.all([each(first, 'unlock', ids.slice(0, 25)), each(second, 'unlock', ids.slice(25))]);
  for (const page of [first, second]) await comesToOwn(page, ids);
  await Promise.all([each(first, 'lock', ids.slice(40)), each(second, 'lock', ids.slice(0, 10))]);
  for (const page of [first, second]) await comesToOwn(page, ids.slice(10, 40));
  await reload(first);
  assert.deepEqual(await owned(first), ids.slice(10, 40));
});

test('a tab takes a later purchase, and a reset or an import reaches every tab', async () => {
  const first = await web.openPet(BARE);
  const second = await secondTab(first);
  await setTabHidden(second, true);
  const text = await first.evaluate(() => (pet.unlock('kite'), pet.buy('seeds'), pet.exportSave()));
  const { seeds } = (await stateOf(first)).inventory;
  await second.waitForFunction((seeds) => pet.state.inventory.seeds === seeds, seeds);
  assert.ok(seeds > 0);

  await second.evaluate(() => pet.reset());
  await comesToOwn(first, []);
  await first.evaluate(() => pet.unlock('rug'));
  await comesToOwn(second, ['rug']);
  await first.evaluate((text) => pet.importSave(text), text);
  await comesToOwn(second, ['kite']);
  await reload(second);
  assert.deepEqual(await owned(second), ['kite']);
});

test('a refused import changes nothing', async () => {
  const page = await web.openPet({ paused: '' });
  const seen = await page.evaluate(() => {
    const before = pet.exportSave();
    const codes = ['', '{}', before.slice(0, -40), '{"version":99}'].map((text) => {
      try {
        return pet.importSave(text);
      } catch ({ code }) {
        return code;
      }
    });
    return [...codes, pet.exportSave() === before];
  });
  assert.deepEqual(seen, ['damaged-save', 'damaged-save', 'damaged-save', 'newer-save', true]);
});

test('a damaged save is kept under another key, and its gifts survive', async () => {
  const page = await openAfter(() => {
    localStorage.setItem('gardenling', '{"version":1,"wor');
    localStorage.setItem('gardenling/gift/kite', '77:1');
  });
  assert.equal(await stored(page, 'gardenling/damaged'), '{"version":1,"wor');
  assert.equal(page.warnings.length, 1);
  await reload(page);
  assert.deepEqual(await owned(page), ['kite']);
  assert.equal(page.warnings.length, 1);
});

test('a newer save is never overwritten, whenever it appears', async () => {
  const newer = '{"version":99,"world":{}}';
  const running = await web.openPet(BARE);
  await running.evaluate((text) => localStorage.setItem('gardenling', text), newer);
  for (const page of [running, await secondTab(running)]) {
    await page.evaluate(() => (pet.unlock('kite'), pet.reset()));
    await setTabHidden(page, true);
    assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), { gardenling: newer });
    assert.equal(page.warnings.length, 1);
    assert.match(page.warnings[0], /newer/);
  }
});

const BROKEN_STORAGE = {
  forbidden: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  },
  full: () => {
    for (let size = 1 << 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(count++, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};
for (const [name, init] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${name} it runs unsaved, and says so once`, async () => {
    const page = await web.openPet(BARE, { init });
    const saves = await record(page, 'save');
    for (const id of ['kite', 'rug']) await page.evaluate((id) => pet.unlock(id), id);
    assert.deepEqual(await owned(page), ['kite', 'rug']);
    assert.equal((await saves()).length, 2);
    assert.deepEqual(page.warnings, ['Gardenling: Storage is full or forbidden, so the pet runs unsaved.']);
  });
}

test('a second pet with the same key runs unsaved, and one with an id has its own', async () => {
  const body = '<garden-pet></garden-pet><garden-pet></garden-pet><garden-pet id="third"></garden-pet>';
  const page = await web.openPet({}, { body });
  await page.evaluate(async () => {
    for (const [index, pet] of document.querySelectorAll('garden-pet').entries()) {
      await pet.ready;
      pet.unlock(['kite', 'rug', 'globe'][index]);
    }
  });
  const keys = await page.evaluate(() => Object.keys(localStorage).sort());
  assert.deepEqual(keys, [
    'gardenling',
    'gardenling/gift/kite',
    'gardenling:third',
    'gardenling:third/gift/globe',
  ]);
  assert.match(page.warnings.join(), /runs unsaved/);
});

test('`storage` takes effect when changed, and after `none` nothing more is written anywhere', async () => {
  const body = '<a href="/next" data-pet-say="Hello" onclick="return false">Next</a>';
  const page = await web.openPet({ ...BARE, storage: 'none' }, { body });
  const everything = () => page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }]);
  await page.evaluate(() => (pet.unlock('kite'), pet.buy('seeds')));
  assert.deepEqual(await everything(), [{}, {}]);
  await page.evaluate(() => pet.removeAttribute('storage'));
  assert.match(await stored(page), /"kite"/);

  await reload(page);
  assert.deepEqual(await owned(page), []);
  await page.evaluate(() => void (pet.storage = 'gardenling'));
  assert.deepEqual([await owned(page), (await stateOf(page)).inventory.seeds], [['kite'], 1]);

  const before = await everything();
  await page.evaluate(() => {
    pet.buy('meal');
    pet.storage = 'none';
    pet.unlock('rug');
    pet.reset();
    document.querySelector('a').click();
    dispatchEvent(new Event('pagehide'));
    pet.remove();
  });
  assert.deepEqual(await everything(), before);
});

test('under manual care a reload brings no caretaker', async () => {
  const page = await web.openPet({ ...BARE, care: 'manual' });
  await page.evaluate(() => {
    const save = JSON.parse(pet.exportSave());
    save.world.home.care.health = 15 * 3600;
    pet.importSave(JSON.stringify(save));
    pet.remove();
  });
  await page.evaluate(() => {
    localStorage.gardenling = JSON.stringify({
      ...JSON.parse(localStorage.gardenling),
      at: Date.now() - 1500,
    });
  });
  await reload(page);
  const { tickets, health } = await page.evaluate(() => (pet.advance(10), pet.state));
  assert.deepEqual([tickets, health], [20, 15]);
});
