// The built extension in Chromium, with what only its DevTools can show or do.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { spyOnCallbacks } from '../../bench/browser/rest.mjs';
import { eventually } from '../engines/eventually.mjs';
import { testEveryday } from './everyday.mjs';
import { testPrivacy } from './privacy.mjs';
import { boxOf, clickAt, focusOn, CYAN, guestsIn, MAGENTA, press, saveWith, sees } from './scenes.mjs';
import { seesNoPet, squarePet, turn, useExtension } from './scenes.mjs';

const web = useExtension('chromium');

/** Wakes it, if need be. */
async function background() {
  await web.user.inExtension(() => chrome.runtime.sendMessage('send-pet'));
  return (await web.user.browser.waitForTarget((target) => target.url().endsWith('/background.js'))).worker();
}

/** A page whose pet comes only once `spy` has run beside the content scripts. */
async function openSpiedOn(spy) {
  await web.user.store({ ...squarePet(), sites: 'picked' });
  const page = await web.open(web.plain);
  await web.user.besidePet(page, spy);
  await web.user.store({ sites: 'all' });
  return page;
}

testPrivacy(web);

test("it asks the page for no words or fields, and uses neither the network nor the site's storage", async () => {
  const page = await openSpiedOn(() => {
    const asked = (window.asked = new Set());
    const isPages = (at) => !(at instanceof Node) || at.getRootNode() === document;
    function watch(owner, ...names) {
      for (const name of names) {
        const { get, value, ...rest } = Object.getOwnPropertyDescriptor(owner, name);
        const noting = (real) =>
          function (...given) {
            if (isPages(this)) asked.add(name);
            return real.apply(this, given);
          };
        Object.defineProperty(owner, name, {
          ...rest,
          ...(get ? { get: noting(get) } : { value: noting(value) }),
        });
      }
    }
    watch(Node.prototype, 'textContent', 'nodeValue');
    watch(Element.prototype, 'innerHTML', 'outerHTML', 'getBoundingClientRect');
    watch(HTMLElement.prototype, 'innerText');
    watch(HTMLInputElement.prototype, 'value');
    watch(Document.prototype, 'title', 'cookie', 'referrer');
    watch(EventTarget.prototype, 'dispatchEvent');
    watch(
      window,
      'fetch',
      'XMLHttpRequest',
      'Image',
      'localStorage',
      'sessionStorage',
      'indexedDB',
      'postMessage',
    );
  });
  await page.type('input', 'abc');
  await turn(page);
  assert.deepEqual(await web.user.besidePet(page, () => [...window.asked]), ['getBoundingClientRect']);
});

test('a tab that was never shown has no engine, and a hidden one has no timer', async () => {
  const page = await openSpiedOn(spyOnCallbacks);
  await turn(page);
  assert.ok((await web.user.besidePet(page, () => window.callbacks.made)) > 0);
  await web.user.inExtension((url) => chrome.tabs.create({ url, active: false }), web.strict);
  const unseen = await (await web.user.browser.waitForTarget((target) => target.url() === web.strict)).page();
  const other = await web.open(web.bootstrap);
  await eventually('its timers have ended', () =>
    web.user.besidePet(page, () => window.callbacks.booked.size === 0),
  );
  const made = await web.user.besidePet(page, () => window.callbacks.made);
  await sees(other, CYAN);
  await other.goto(web.vitepress);
  await sees(other, CYAN);
  assert.deepEqual(
    await web.user.besidePet(page, () => [window.callbacks.made, window.callbacks.booked.size]),
    [made, 0],
  );

  const hasEngine = () => Symbol.for('gardenling.guest') in window;
  assert.deepEqual(
    [await web.user.besidePet(unseen, hasEngine), await web.user.besidePet(page, hasEngine)],
    [false, true],
  );
  await unseen.bringToFront();
  await sees(unseen, CYAN);
});

test('a tab that has been hidden for long lets go of its pet, and later shows the present one', async () => {
  const old = await openSpiedOn(() => undefined);
  await sees(old, MAGENTA);
  const page = await web.open(web.strict);
  await turn(page);
  await web.user.besidePet(old, () => {
    const { now } = Date;
    Date.now = () => now() + 10_000;
  });
  await page.goto(web.bootstrap);
  await eventually('it has let go', async () => (await guestsIn(old)) === 0);
  await old.bringToFront();
  await sees(old, CYAN);
});

test('the key hides and shows it, also after the background has been stopped', async () => {
  await web.user.store(squarePet());
  const page = await web.open(web.plain);
  await sees(page, MAGENTA);
  const commands = await web.user.inExtension(() => chrome.commands.getAll());
  assert.equal(commands.find(({ name }) => name === 'toggle').shortcut, 'Alt+Shift+G');
  // DevTools can press no key of the browser's own.
  const worker = await background();
  await worker.evaluate(() => chrome.commands.onCommand.dispatch('toggle'));
  await seesNoPet(page);
  await worker.evaluate(() => chrome.commands.onCommand.dispatch('toggle'));
  await sees(page, MAGENTA);
  await worker.close();
  await sees(await web.open(web.strict), MAGENTA);
});

test("the menu on a page opens the toolbar's popup, and what is done there outlasts the browser", async () => {
  await web.user.store(saveWith({ folded: false, introduced: true }));
  const page = await web.open(web.plain);
  const menu = (root) => {
    const { x, y, width, height } =
      root?.querySelector('[data-part~=menu-button]')?.getBoundingClientRect() ?? {};
    return (
      width > 0 &&
      root.querySelector('[data-part~=menu-button]').checkVisibility({ visibilityProperty: true }) && {
        x,
        y,
        width,
        height,
      }
    );
  };
  await clickAt(page, await eventually('there is a menu', () => web.user.besidePet(page, menu)));
  const popup = await (
    await web.user.browser.waitForTarget((target) => target.url().endsWith('/popup.html'))
  ).asPage();
  await focusOn(popup, `Show on ${new URL(web.plain).host}`);
  assert.equal(
    await web.user.besidePet(page, (root) => root.querySelectorAll('input, [role=tab]').length),
    0,
  );
  await press(popup, 'Frog');
  await boxOf(popup, MAGENTA, 'toolbar-chromium');

  await web.user.restart();
  await web.user.install();
  assert.equal((await web.user.save()).choices.look, 'frog');
});

testEveryday(web, 'chromium');
