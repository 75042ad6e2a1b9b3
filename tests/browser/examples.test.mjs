// Runs the HTML, CSS and script examples of the README and the docs, as they stand there.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { beforeEach, test } from 'node:test';
import { transform } from 'esbuild';
import { onekoSheet } from './pet-file/sheets.mjs';
import { examplesIn } from './support/examples.mjs';
import { ARTICLE, petReady, useBrowser } from './support/harness.mjs';
import { part } from './support/pet.mjs';
import { inCheckout } from './support/server.mjs';

const web = useBrowser();

const pages = readdirSync(inCheckout('.'))
  .concat(readdirSync(inCheckout('docs')).map((name) => `docs/${name}`))
  .filter((path) => path.endsWith('.md'));
const examples = pages.flatMap(examplesIn);

// The files that examples name.
beforeEach(() => {
  web.site.serve('/gardenling.js', readFileSync(inCheckout('dist/gardenling.js')));
  web.site.serve('/oneko.gif', onekoSheet());
  web.site.serve('/pet.json', readFileSync(inCheckout('assets/pets/chaser.json')));
});

const styleOf = (locator, name) => locator.evaluate((each, name) => getComputedStyle(each)[name], name);

/** What an example that holds this text promises, beyond running with no warning. */
const PROMISES = {
  '#sitter': (page) => page.waitForFunction(() => pet.state.node === 'sit'),
  'data-pet-on="view"': async (page) => {
    await page.locator('[data-pet-on=view]').scrollIntoViewIfNeeded();
    await page.locator('button[data-pet-gift]').click();
    await page.waitForFunction(() => ['telescope', 'kite', 'gnome'].every((id) => pet.owned.includes(id)));
  },
  "say('Hello!')": (page) => part(page, 'bubble').getByText('Hello!').waitFor(),
  'I am on the': (page) => part(page, 'bubble').getByText('I am on the page.').waitFor(),
  'Pflege für': (page) => page.getByRole('button', { name: 'Pflege für Pim' }).waitFor(),
  'fair.begin()': (page) => part(page, 'magpie').waitFor(),
  '--pet-frame: pink': async (page) => {
    assert.equal(await styleOf(part(page, 'frame'), 'backgroundColor'), 'rgb(255, 192, 203)');
    await page.evaluate(() => pet.say('Hello'));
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

async function openHtml(code) {
  const page = await web.open(code + ARTICLE + (code.includes('gardenling.js') ? '' : web.tag()));
  await petReady(page);
  assert.deepEqual(await page.evaluate(ignoredOptions), []);
  return page;
}

/** A script that imports the module starts on an empty page. Any other finds a ready `pet`. */
async function openScript(code) {
  const { code: plain } = await transform(code, { loader: 'ts' });
  const importMap = JSON.stringify({ imports: { gardenling: `${web.cdn.origin}/gardenling.mjs` } });
  const page = /from ['"]gardenling/.test(code)
    ? await web.open(`<script type="importmap">${importMap}</script>${ARTICLE}`)
    : await web.openPet();
  const url = web.site.serve('/example.mjs', plain);
  await page.evaluate(async (url) => {
    window.score = 3;
    await import(url);
    await (window.pet = document.querySelector('garden-pet')).ready;
  }, url);
  return page;
}

const OPENERS = {
  html: openHtml,
  css: (code) => openHtml(`<style>${code}</style>`),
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

test('the pet runs under the policy that the docs give', async () => {
  const { code } = examples.find(({ code }) => code.startsWith('default-src'));
  const headers = { 'content-security-policy': code.trim() };
  const page = await web.open('<script src="gardenling.js" defer></script>', { headers });
  await part(page, 'garden').waitFor();
  assert.deepEqual(page.warnings, []);
});

test('each promise above still has its example', () => {
  const orphans = Object.keys(PROMISES).filter((text) => !examples.some(({ code }) => code.includes(text)));
  assert.deepEqual(orphans, []);
});
