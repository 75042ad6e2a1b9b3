// What docs/extension.md promises: pages learn nothing and cannot touch the pet, and pet files have little reach.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually } from '../engines/eventually.mjs';
import { GUEST } from './browsers.mjs';
import { clickAt, CYAN, MAGENTA, PLAIN, saveWith, sees, squarePet, turn } from './scenes.mjs';

/** The page's first script. It notes in `learnt` whatever comes its way. */
function pry() {
  const learnt = (window.learnt = []);
  window.namesBefore = [];
  window.namesBefore = Reflect.ownKeys(window).map(String);
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    learnt.push('attachShadow');
    return attachShadow.call(this, options);
  };
  for (const tag of ['garden-pet', 'garden-pet-layer'])
    customElements.define(
      tag,
      class extends HTMLElement {
        noted = learnt.push(tag);
      },
    );
  const types =
    'message storage error unhandledrejection securitypolicyviolation pet-ready pet-save pet-state pet-node';
  for (const type of types.split(' ')) addEventListener(type, () => learnt.push(type), true);
}

const PRYING_PAGE = `${PLAIN}<script>(${pry})()</script>
  <style>
    @font-face { font-family: spy; src: url(/asked/font) }
    * { --pet-font: spy !important; --pet-background: url(/asked/paper) !important }
    ::part(name), ::part(bar), ::part(dock) { font-family: spy !important; background: url(/asked/part) !important }
  </style>
  <button data-pet-gift="telescope kite" data-pet-say="Mine" data-pet-on="load view click">Take</button>`;

/** Runs in the page. */
async function meddle(guest) {
  const host = document.querySelector(guest);
  const { learnt } = window;
  if (host.shadowRoot) learnt.push('an open root');
  if (window.find('Zebedee')) learnt.push('the name');
  const selection = getSelection();
  selection.collapse(document.body, document.body.childNodes.length - 1);
  for (let step = 0; step < 40; step++) {
    selection.modify('move', 'forward', 'character');
    if (selection.anchorNode && selection.anchorNode.getRootNode() !== document) learnt.push('a node');
  }
  const types =
    'pointerdown pointerup click dblclick keydown input change pagehide freeze visibilitychange fullscreenchange';
  for (const target of [window, document, host, document.querySelector('h1')])
    for (const type of types.split(' '))
      target.dispatchEvent(new PointerEvent(type, { bubbles: true, composed: true }));
  if (!host.isConnected) learnt.push('that it obeys made-up events');

  learnt.push(
    ...Reflect.ownKeys(window)
      .map(String)
      .filter((name) => !window.namesBefore.includes(name) && !/puppeteer|ariaQuery/.test(name)),
  );
  learnt.push(
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
  );
  if (document.cookie) learnt.push(document.cookie);
  learnt.push(
    ...performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((name) => !name.endsWith('favicon.ico')),
  );
  return learnt;
}

const count = (name, next = 'calm') => ({ id: name, type: 'count', name, next });
const onPage = (name, selector, next) => ({
  id: `on-${next}`,
  type: 'on',
  event: 'page',
  name,
  selector,
  next,
});

export function testPrivacy(web) {
  /** Switching tabs saves. */
  async function saveAfterLeaving(holds) {
    await web.user.browser.newPage();
    return eventually('it has saved', async () => {
      const stored = await web.user.stored();
      return holds.test(stored.pet) && stored;
    });
  }

  test('a page that pries learns nothing, and one that meddles changes nothing', async () => {
    const nodes = [
      { id: 'start', type: 'start', next: 'calm' },
      { id: 'on', type: 'on', event: 'click', next: 'turned' },
      onPage('click', 'h1', 'breach'),
      count('breach'),
    ];
    await web.user.store({ ...squarePet(nodes), ...saveWith({ name: 'Zebedee', folded: false }) });
    const page = await web.open(web.servers[0].serve('/prying.html', PRYING_PAGE));
    await eventually('its name is up', () =>
      web.user.besidePet(page, (root) => !!root?.textContent.includes('Zebedee')),
    );
    await sees(page, MAGENTA, `prying-${web.user.name}`);
    await page.click('button');
    assert.deepEqual(await page.evaluate(meddle, GUEST), []);

    await page.evaluate(
      (save) => {
        localStorage.pet = localStorage.gardenling = save;
        dispatchEvent(new StorageEvent('storage', { key: 'pet', newValue: save }));
        for (const message of ['open-panel', save]) postMessage(message, '*');
      },
      saveWith({ name: 'Stolen' }).pet,
    );
    const { pet } = await saveAfterLeaving(/"revision"/);
    assert.equal(JSON.parse(pet).choices.name, 'Zebedee');
    // It may have earned one gift by itself.
    assert.ok(JSON.parse(pet).world.gifts.kept.length < 2);
    assert.doesNotMatch(pet, /breach/);
  });

  test('no file of the extension can be fetched by a page', async () => {
    const page = await web.open(web.plain);
    const fetches = (url) =>
      fetch(url, { mode: 'no-cors' }).then(
        () => true,
        () => false,
      );
    assert.equal(await page.evaluate(fetches, web.plain), true);
    assert.equal(await page.evaluate(fetches, `${web.user.origin}/icon-32.png`), false);
  });

  test('a pet file hears real clicks on kinds of element, and has no more of a page', async () => {
    const nodes = [
      { id: 'start', type: 'start', next: 'where' },
      { id: 'where', type: 'if', fact: 'path', path: '*private*', then: 'breach-path', else: 'probe' },
      {
        id: 'probe',
        type: 'goto',
        selector: 'input[value^=s]',
        sprite: 'idle',
        next: 'breach-goto',
        else: 'calm',
      },
      onPage('focusin', 'input', 'breach-focus'),
      onPage('keydown', undefined, 'breach-keys'),
      onPage('click', '.private', 'breach-class'),
      onPage('click', 'h1', 'ask'),
      ...['path', 'goto', 'focus', 'keys', 'class'].map((name) => count(`breach-${name}`)),
      {
        id: 'ask',
        type: 'ask',
        text: 'Shall we?',
        sprite: 'idle',
        choices: [{ label: 'Go', href: web.plain, next: 'answered' }],
      },
      count('answered', 'turned'),
    ];
    await web.user.store(squarePet(nodes));
    const page = await web.open(web.strict);
    await sees(page, MAGENTA);
    await page.type('input', 'abc');
    await page.click('.private');
    const choice = (root) => {
      const { x, y, width, height } =
        root.querySelector('[data-part=bubble-action]')?.getBoundingClientRect() ?? {};
      return width > 0 && { x, y, width, height };
    };
    await eventually('it has been answered', async () => {
      const box = await web.user.besidePet(page, choice);
      if (box) await clickAt(page, box);
      else await page.click('h1');
      return /answered/.test((await web.user.stored()).pet);
    });
    assert.equal(page.url(), web.strict);
    assert.doesNotMatch((await saveAfterLeaving(/answered/)).pet, /"name":"breach/);
  });

  test("nothing of a page's words, fields or address is stored", async () => {
    await web.user.store(squarePet());
    const page = await web.open(`${web.strict}?token=abracadabra`);
    await page.type('input', 'hunter');
    await turn(page);
    await sees(page, CYAN);
    const { 'own-pet': own, ...stored } = await saveAfterLeaving(/"revision"/);
    assert.ok(own);
    assert.doesNotMatch(
      JSON.stringify(stored),
      /localhost|private|strict|abracadabra|Ledger|Accounts|Confidential|swordfish|hunter/,
    );
  });
}
