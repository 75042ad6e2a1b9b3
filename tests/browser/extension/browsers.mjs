// A real browser with the built extension in it. Puppeteer drives both, since under Playwright no tab is ever hidden.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import puppeteer from 'puppeteer-core';
import { eventually } from '../engines/eventually.mjs';
import { inCheckout } from '../support/server.mjs';

export const ZIP = inCheckout('dist/gardenling-extension.zip');

/** The one element that the extension puts in a page. */
export const GUEST = '[data-gardenling-guest]';

export function filesOfZip() {
  assert.ok(existsSync(ZIP), 'There is no extension in dist/. Run ci/build --package.');
  return unzipSync(readFileSync(ZIP));
}

export const manifestOf = (files) => JSON.parse(Buffer.from(files['manifest.json']));

/** With a version, it is a later release. */
export function unzipTo(folder, version) {
  const files = filesOfZip();
  if (version) files['manifest.json'] = JSON.stringify({ ...manifestOf(files), version });
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

/** Firefox draws this at random, unless it is told one. */
const FIREFOX_HOST = '5eed5eed-0000-4000-8000-000000000000';
const VIEWPORT = { width: 800, height: 600 };

/** A zone in which it is now about noon, so that nothing is tinted by the night. */
function noonZone() {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

const OPTIONS = {
  chromium: () => ({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    pipe: true,
    enableExtensions: true,
    args: ['--lang=en-US', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
    // These would keep a hidden tab as busy as a shown one.
    ignoreDefaultArgs: ['--disable-background-timer-throttling', '--disable-renderer-backgrounding'],
  }),
  firefox: () => ({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
    // Or it drives no page of an extension.
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: {
      'extensions.webextensions.uuids': JSON.stringify({
        [manifestOf(filesOfZip()).browser_specific_settings.gecko.id]: FIREFOX_HOST,
      }),
    },
  }),
};

/** The extension is not in it until `install`. */
export async function launch(name) {
  const home = mkdtempSync(join(tmpdir(), 'gardenling-extension-'));
  const start = () =>
    puppeteer.launch({
      ...OPTIONS[name](),
      userDataDir: join(home, 'profile'),
      env: { ...process.env, HOME: home, TZ: noonZone(), LANGUAGE: 'en_US' },
      defaultViewport: VIEWPORT,
      timeout: 120_000,
    });
  mkdirSync(join(home, 'profile'));
  let inside;

  const user = {
    name,
    browser: await start(),
    folder: home,

    /** Each version lies in a folder of its own, as after a download. */
    async install(version) {
      await inside?.close().catch(() => undefined);
      user.id = await user.browser.installExtension(unzipTo(join(home, version ?? 'first'), version));
      user.origin = name === 'firefox' ? `moz-extension://${FIREFOX_HOST}` : `chrome-extension://${user.id}`;
      inside = undefined;
    },

    async restart() {
      await user.browser.close();
      inside = undefined;
      user.browser = await start();
    },

    /** One of the extension's own pages, in a tab. */
    async openOwn(path, options) {
      const page = await user.browser.newPage(options);
      // Firefox never says that such a page has loaded.
      page.goto(`${user.origin}/${path}`, { timeout: 0 }).catch(() => undefined);
      const isThere = () => !!globalThis.chrome?.storage && document.readyState === 'complete';
      await eventually(`${path} is open`, () => page.evaluate(isThere).catch(() => false));
      return page;
    },

    /** Calls a function with the extension's rights, in a hidden tab that has no pet. */
    async inExtension(action, ...values) {
      inside ??= await user.openOwn('popup.css', { background: true });
      return inside.evaluate(action, ...values);
    },
    /** Calls a function beside the content scripts of the one tab at this page's address. It is given the pet's root. */
    besidePet: (page, action) =>
      user.inExtension(`(async () => {
        const { id } = (await chrome.tabs.query({})).find(({ url }) => url === ${JSON.stringify(page.url())});
        const func = () => {
          const host = document.querySelector('${GUEST}');
          return (${action})(host && (host.openOrClosedShadowRoot ?? chrome.dom.openOrClosedShadowRoot(host)));
        };
        const [{ result, error }] = await chrome.scripting.executeScript({ target: { tabId: id }, func });
        if (error) throw error;
        return result;
      })()`),

    stored: () => user.inExtension(() => chrome.storage.local.get(null)),
    store: (items) => user.inExtension((items) => chrome.storage.local.set(items), items),
    async save() {
      const { pet } = await user.stored();
      return pet && JSON.parse(pet);
    },

    /** Closes every page, and empties the storage. */
    async startAfresh() {
      await user.stored();
      const pages = (await user.browser.pages()).filter((page) => page !== inside);
      const blank = await user.browser.newPage();
      for (const page of pages) await page.close();
      await blank.bringToFront();
      await user.inExtension(() => chrome.storage.local.clear());
    },

    close: () =>
      user.browser.close().finally(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 })),
  };
  return user;
}
