// Pastes each example of the README, the docs and the landing page into a page, after the documented tag.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { beforeEach, test } from 'node:test';
import { transform } from 'esbuild';
import { drawingBytes } from './pet-file/drawing.mjs';
import { onekoSheet } from './pet-file/sheets.mjs';
import { examplesIn } from './support/examples.mjs';
import { ARTICLE, pageWith, petReady, useBrowser } from './support/harness.mjs';
import { part } from './support/pet.mjs';
import { inCheckout } from './support/server.mjs';

const web = useBrowser();

const pages = readdirSync(inCheckout('.'))
  .concat(readdirSync(inCheckout('docs')).map((name) => `docs/${name}`))
  .filter((path) => path.endsWith('.md'));
const examples = [...pages.flatMap(examplesIn), ...landingExamples()];
const TAG = examplesIn('README.md').find(({ language }) => language === 'html').code;

function landingExamples() {
  const path = 'shell/index.html';
  const text = readFileSync(inCheckout(path), 'utf8');
  return [...text.matchAll(/<code>([^<]+)<\/code>\s*<\/pre/g)].map(({ 1: escaped, index }) => ({
    language: 'html',
    code: escaped.replaceAll('&lt;', '<').replaceAll('&gt;', '>'),
    where: `${path}:${text.slice(0, index).split('\n').length}`,
  }));
}

// The files that examples name.
beforeEach(() => {
  web.site.serve('/gardenling.js', readFileSync(inCheckout('dist/gardenling.js')));
  web.site.serve('/me.png', drawingBytes(48));
  web.site.serve('/oneko.gif', onekoSheet());
  web.site.serve('/pet.json', readFileSync(inCheckout('assets/pets/chaser.json')));
});

const styleOf = (locator, name) => locator.evaluate((each, name) => getComputedStyle(each)[name], name);

/** What an example that holds this text promises, beyond running with no warning. */
const PROMISES = {
  '#sitter': (page) => page.waitForFunction(() => pet.state.node === 'sit'),
  'You are on the list': async (page) => {
    await page.getByText('You are on the list').evaluate((message) => (message.hidden = false));
    await part(page, 'bubble').getByText('Thank you!').waitFor();
  },
  'You read to the end': async (page) => {
    await page.locator('[data-pet-on=view]').scrollIntoViewIfNeeded();
    await page.locator('button[data-pet-gift]').click();
    await page.waitForFunction(() => ['telescope', 'kite', 'gnome'].every((id) => pet.owned.includes(id)));
  },
  "say('Hello!')": (page) => part(page, 'bubble').getByText('Hello!').waitFor(),
  'I am on the': (page) => part(page, 'bubble').getByText('I am on the page.').waitFor(),
  'Pflege für': (page) => page.getByRole('button', { name: 'Pflege für Pim' }).waitFor(),
  '"text": "Hi!"': (page) => part(page, 'bubble').getByText('Hi!').waitFor(),
  'data-pet-gift="globe"': async (page) => {
    await page.locator('[data-pet-gift]').click();
    await page.waitForFunction(() => pet.owned.includes('globe'));
  },
  "'pet-save'": async (page) => {
    await page.evaluate(() => pet.unlock('kite'));
    await page.reload();
    await petReady(page);
    await page.waitForFunction(() => pet.owned.includes('kite'));
  },
  setConsent: async (page) => {
    for (const given of [true, false]) {
      await page.locator('#consent').setChecked(given);
      await page.evaluate(() => pet.buy('seeds'));
      assert.equal(await page.evaluate(() => localStorage.length > 0), given);
    }
  },
  'fair.begin()': (page) => part(page, 'magpie').waitFor(),
  '--pet-frame: pink': async (page) => {
    assert.equal(await styleOf(part(page, 'frame'), 'backgroundColor'), 'rgb(255, 192, 203)');
    await page.evaluate(() => void pet.say('Hello'));
    assert.equal(await styleOf(part(page, 'bubble'), 'fontStyle'), 'italic');
  },
};

/** A misspelt option draws no warning, so each one that the markup names must have reached the pet. */
function ignoredOptions() {
  const source = document.querySelector('garden-pet:not([data-automatic]), script[src$="gardenling.js"]');
  const options = pet.hasAttribute('data-automatic')
    ? [...source.attributes].filter(({ name }) => name.startsWith('data-'))
    : [...pet.attributes].filter(({ name }) => !/^(id|class|style)$/.test(name));
  return options
    .map(({ name }) => name.replace('data-', ''))
    .filter((name) => !pet.constructor.observedAttributes.includes(name));
}

/** Nothing waits for the pet or names it until the example has run. */
async function paste(code, tag = TAG) {
  const html = (/src="[^"]*gardenling[\w-]*\.js"/.test(code) ? '' : tag) + code + ARTICLE;
  // An async script may come at any time. The hard case is after the page's own scripts, so it is held until then.
  const page = await web.open('');
  await page.route('**/gardenling.js', async (route) => {
    if (/gardenling.js"[^>]* async/.test(html))
      await page.waitForFunction(
        () => performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd,
      );
    await route.continue();
  });
  await page.goto(web.site.serve('/example.html', pageWith(html)));
  await petReady(page);
  assert.deepEqual(await page.evaluate(ignoredOptions), []);
  return page;
}

/** An example for a bundler imports the module, on a page with no tag. */
async function bundle(code) {
  const { code: plain } = await transform(code, { loader: 'ts' });
  const importMap = JSON.stringify({ imports: { gardenling: `${web.cdn.origin}/gardenling.mjs` } });
  const page = await web.open(
    `<script type="importmap">${importMap}</script>${ARTICLE}<script type="module">${plain}</script>`,
  );
  await page.evaluate(() => (window.pet = document.querySelector('garden-pet')).ready);
  return page;
}

const openScript = (code) => (/^import /m.test(code) ? bundle(code) : paste(`<script>${code}</script>`));
const OPENERS = {
  html: paste,
  css: (code) => paste(`<style>${code}</style>`),
  js: openScript,
  ts: openScript,
};

for (const { language, code, where } of examples.filter(({ language }) => language in OPENERS)) {
  test(where, async () => {
    const page = await OPENERS[language](code);
    for (const [text, check] of Object.entries(PROMISES)) if (code.includes(text)) await check(page);
    await page.waitForFunction((tick) => pet.state.tick > tick, await page.evaluate(() => pet.state.tick));
    assert.deepEqual(page.warnings, []);
  });
}

test('the documented tag is async', () => {
  const tags = examples.flatMap(({ code }) => code.match(/<script src="gardenling[^>]*>/g) ?? []);
  assert.deepEqual(
    tags.filter((tag) => !/\sasync\b/.test(tag)),
    [],
  );
  assert.match(TAG, /\sasync\b/);
});

test('after a tag with defer, a module may use the pet at once, as the first release taught', async () => {
  const code = `<script type="module">const { pet } = Gardenling; await pet.ready; pet.say('Hello!');</script>`;
  const page = await paste(code, TAG.replace('async', 'defer'));
  await PROMISES["say('Hello!')"](page);
});

test('the pet runs under the policy that the docs give', async () => {
  const { code } = examples.find(({ code }) => code.startsWith('default-src'));
  const headers = { 'content-security-policy': code.trim() };
  const page = await web.open('<script src="gardenling.js" async></script>', { headers });
  await part(page, 'garden').waitFor();
  assert.deepEqual(page.warnings, []);
});

test('each promise above still has its example', () => {
  const orphans = Object.keys(PROMISES).filter((text) => !examples.some(({ code }) => code.includes(text)));
  assert.deepEqual(orphans, []);
});
