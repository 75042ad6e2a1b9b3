// What a browser test starts from: Chromium, a site, and a second origin that serves the build in dist/.
//
//   const web = useBrowser();
//   test('...', async () => {
//     const page = await web.openPet({ gifts: 'all' });
//     await page.evaluate(() => pet.advance(60));
//   });
//
// Each test has its own storage. Its pages are closed after it, and an uncaught error in one fails it.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { after, afterEach, before } from 'node:test';
import { chromium } from 'playwright-core';
import { inCheckout, startServer } from './server.mjs';

const PATIENCE_MS = 20_000;

export const ARTICLE = `
  <main style="max-width: 640px; margin: 0 auto; font: 18px/1.5 sans-serif">
    <h1 style="margin-top: 200px">A heading to stand on</h1>
    <p>A paragraph of text, long enough to take a stroll along from one end to the other.</p>
    <div id="card" style="height: 80px; margin-top: 100px; background: #cde"></div>
    <form><input aria-label="Comment" name="comment" /></form>
    <div style="height: 1500px"></div>
  </main>`;

export const pageWith = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <title>Host page</title><body>${body}`;

/** The headless shell opens a page in half the time. Whatever judges the screen or the cost asks for the `whole` browser. */
export const launchChromium = ({ args, whole = false } = {}) =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? `/usr/bin/chromium${whole ? '' : '-headless-shell'}`,
    args,
  });

/** Waits for the first pet, and names it `pet` in the page. */
export async function petReady(page) {
  await page.waitForFunction(() => window.Gardenling?.pet);
  await page.evaluate(() => (window.pet = Gardenling.pet).ready);
}

/** Starts it all outside node:test, for scripts. Call `close` afterwards. */
export async function startBrowser(options) {
  assert.ok(
    existsSync(inCheckout('dist/gardenling.js')),
    'There is no build in dist/. Run ci/build --quick.',
  );
  const [browser, site, cdn] = await Promise.all([
    launchChromium(options),
    startServer({ '/fixtures/': 'tests/fixtures', '/': 'build/site' }),
    startServer(
      { '/fixtures/': 'tests/fixtures', '/pets/': 'assets/pets', '/': 'dist' },
      { 'access-control-allow-origin': '*' },
    ),
  ]);
  const script = `${cdn.origin}/gardenling.js`;
  const uncaught = [];
  let pages = 0;

  const web = {
    browser,
    /** The host's origin: the demo and the studio at /, and tests/fixtures at /fixtures/. */
    site,
    /** Another origin, open to all: dist/ at /, assets/pets at /pets/, and /fixtures/. */
    cdn,
    script,

    /** The script tag, with `data-` before each attribute. */
    tag: (attributes = {}) =>
      `<script src="${script}" defer ${Object.entries(attributes)
        .map(([name, value]) => `data-${name}="${value}"`)
        .join(' ')}></script>`,

    /**
     * Opens a URL, or a path of the site. `context` shares another page's storage, `init` runs before the page's
     * scripts, and `clock` lets `pass` skip the page's time. All other options are Playwright's, for a new context.
     * `page.warnings` fills with what the console is told.
     */
    async visit(url, { context, init, clock, ...options } = {}) {
      context ??= await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      if (clock) await context.clock.install();
      const page = await context.newPage();
      page.warnings = [];
      page.on('pageerror', (error) => uncaught.push(error.stack ?? String(error)));
      page.on(
        'console',
        (message) => /warning|error/.test(message.type()) && page.warnings.push(message.text()),
      );
      if (init) await page.addInitScript(init);
      await page.goto(new URL(url, site.origin).href);
      return page;
    },

    /** Opens a page with this body, or this whole document. Takes `headers`, and the options of `visit`. */
    open(html, { headers, ...options } = {}) {
      const document = /^\s*<(!doctype|html)/i.test(html) ? html : pageWith(html);
      return web.visit(site.serve(`/page-${++pages}.html`, document, headers), options);
    },

    /** An article with the script tag, by day in summer, with a fixed seed, an open dock and no hello, once `pet` is ready. Also takes `body`. */
    async openPet(attributes = {}, { body = ARTICLE, ...options } = {}) {
      const page = await web.open(
        body + web.tag({ seed: 1, time: 'day', season: 'summer', dock: 'open', intro: 'off', ...attributes }),
        options,
      );
      await petReady(page);
      return page;
    },

    async closePages() {
      await Promise.all(browser.contexts().map((context) => context.close()));
      assert.deepEqual(uncaught.splice(0), [], 'uncaught errors in the page');
    },

    async close() {
      await browser.close();
      site.close();
      cdn.close();
    },
  };
  return web;
}

/** The same for a test file. The object fills before the first test. */
export function useBrowser(options) {
  const web = {};
  before(async () => Object.assign(web, await startBrowser(options)));
  afterEach(() => web.closePages());
  after(() => web.close?.());
  return web;
}
