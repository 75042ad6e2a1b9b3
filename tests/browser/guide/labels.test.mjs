// The translations that the package ships, and files of labels as people save them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { useBrowser } from '../support/harness.mjs';
import { openPanel, part } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';
import { assertOnScreen, PHONE } from './shop.mjs';

const web = useBrowser();

const LANGUAGES = ['de', 'es', 'fr', 'pt', 'ja', 'zh'];
const fileOf = (language) => readFileSync(inCheckout(`assets/labels/${language}.json`), 'utf8');

function labelsOf(language) {
  const { $comment, ...labels } = JSON.parse(fileOf(language));
  assert.match($comment, /model-translated/);
  return labels;
}

test('each translation has every label, with the same placeholders', async () => {
  const options = { bundle: true, format: 'esm', write: false, define: { WITH_HOME: 'true' } };
  const [{ text }] = buildSync({
    ...options,
    entryPoints: [inCheckout('web/internal/labels/labels.ts')],
  }).outputFiles;
  const { defaultLabels } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  const outline = (labels) =>
    Object.entries(labels)
      .map(([key, text]) => [key, ...(text.match(/\{\w+\}/g) ?? []).sort()].join(' '))
      .sort();
  for (const language of LANGUAGES)
    assert.deepEqual(outline(labelsOf(language)), outline(defaultLabels), language);
});

/** The words of every page of the panel that are split over two lines, or stick out of their box. */
function spoiltWords() {
  const root = document.querySelector('garden-pet-layer').shadowRoot;
  const spoilt = new Set();
  for (const tab of root.querySelectorAll('[part~=panel-tab]')) {
    tab.click();
    const texts = document.createTreeWalker(root.querySelector('[part~=panel]'), NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());) {
      const holder = text.parentElement.closest('button, li, p, label, [part]').getBoundingClientRect();
      // Japanese and Chinese may break between any two characters.
      for (const { 0: word, index } of text.data.matchAll(/\p{sc=Latin}+|\p{L}/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [box, more] = range.getClientRects();
        if (!box || text.parentElement.offsetWidth <= 1) continue;
        if (more || box.left < holder.left - 1 || box.right > holder.right + 1) spoilt.add(word);
      }
    }
  }
  return [...spoilt];
}

test('on a phone no word is broken or cut, in any of them', async () => {
  const labels = web.site.serve('/de.json', fileOf('de'));
  const page = await web.openPet({ labels, paused: '', gifts: 'all' }, PHONE);
  await page.evaluate(() => void pet.birds.spawn({ stage: 'teen' }));
  await openPanel(page);
  assert.equal(await part(page, 'panel-tab').first().textContent(), 'Heute');
  const spoilt = [];
  for (const language of LANGUAGES) {
    await page.evaluate((labels) => void (pet.labels = labels), labelsOf(language));
    spoilt.push(...(await page.evaluate(spoiltWords)).map((word) => `${language}: ${word}`));
  }
  assert.deepEqual([...spoilt, ...page.warnings], []);

  await page.evaluate(() => {
    pet.labels = {
      'toast.gift': 'Ein wirklich außerordentlich schönes neues Geschenk ist soeben angekommen!',
    };
    pet.lock('kite');
    pet.unlock('kite');
  });
  assertOnScreen(page, await part(page, 'toast').boundingBox());
});

test('a file of labels is read leniently, its mistakes are named, and a name keeps its order', async () => {
  const text =
    '\ufeff{ // Notepad\r\n"pet.lift": "{name}, 1 Mal heben", "tab.car": "Pflege", "dock.fold": [], }';
  const labels = web.site.serve('/utf-16.json', Buffer.from(text, 'utf16le'));
  const page = await web.openPet({ labels, name: 'נבט', paused: '' });
  await page.getByRole('button', { name: '\u2068נבט\u2069, 1 Mal heben' }).waitFor({ state: 'attached' });
  assert.match(page.warnings.join(), /dock.fold.*Did you mean "tab.care"/);
  for (const [address, cause] of [
    ['missing.json', /missing.json: .*404/],
    [web.site.serve('/empty.json', ' '), /empty. It needs labels/],
  ]) {
    const warned = page.waitForEvent('console', (message) => cause.test(message.text()));
    await page.evaluate((address) => void (pet.labels = address), address);
    await warned;
  }
});
