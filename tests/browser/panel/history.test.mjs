// The pet's history as a returning visitor meets it: greetings, tricks and the diary.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ARTICLE, petReady, useBrowser } from '../support/harness.mjs';
import { pass, stateOf } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';
import { openAt } from './visitor.mjs';

const web = useBrowser();

const FIRST_DAY = Date.UTC(2031, 5, 10, 10);
const DAY = 86_400_000;

/** One browser, whose clock moves only by `pass`. Each call closes its page, and opens another at that moment. */
async function regular(attributes, script = 'gardenling.js') {
  const context = await web.browser.newContext({ timezoneId: 'UTC', locale: 'en-GB' });
  await context.clock.install({ time: 0 });
  const tag = web.tag({
    seed: 1,
    time: 'day',
    season: 'summer',
    dock: 'open',
    outings: 'off',
    ...attributes,
  });
  let page;
  return async (moment, init) => {
    // Leaving a page saves its pet.
    await page?.goto('about:blank');
    await context.clock.setSystemTime(moment);
    page = await web.open(ARTICLE + tag.replace('gardenling.js', script), {
      context,
      init: init ?? noteWords,
    });
    await petReady(page);
    return page;
  };
}

/** Notes each bubble and toast as it comes. */
function noteWords() {
  const seen = new Set();
  window.words = [];
  setInterval(() => {
    const root = document.querySelector('garden-pet-layer')?.shadowRoot;
    const up = [...(root?.querySelectorAll('[part~=bubble], [part~=toast]') ?? [])];
    for (const element of up.filter((each) => !seen.has(each))) {
      seen.add(element);
      window.words.push({ part: element.part[0], text: element.textContent, at: performance.now() });
    }
  }, 100);
}

const MAGPIE_LINES = readFileSync(inCheckout('web/internal/labels/magpie-lines.ts'), 'utf8');

/** The pet's lines and the toasts of gifts. Whether the garden has other news depends on how long pages took. */
async function wordsWithin(page, seconds) {
  await pass(page, seconds);
  return (await page.evaluate(() => window.words)).filter(({ part, text }) =>
    part === 'toast' ? text.includes('A new gift') : !MAGPIE_LINES.includes(text),
  );
}

test('a return brings one line and then the gift, and its other pages bring nothing', async () => {
  const visit = await regular({});
  await pass(await visit(FIRST_DAY), 2);
  const [line, gift, ...more] = await wordsWithin(await visit(FIRST_DAY + DAY), 9);
  assert.match(line.text, /\bwave\b/);
  assert.deepEqual([line.part, gift.part, more], ['bubble', 'toast', []]);
  assert.ok(gift.at - line.at > 2500, 'the gift does not come with the line');

  const page = await visit(FIRST_DAY + DAY + 4 * 60_000);
  assert.deepEqual(await wordsWithin(page, 3), []);
  const { age, bond } = await stateOf(page);
  assert.deepEqual([age, bond], [1, 10]);
  const { sees, press } = await openAt(page);
  await sees('Birthday: 10 June');
  await sees('Favourite food: ');
  await page.evaluate(() =>
    pet.addEventListener('pet-history', ({ detail }) => (window.done = detail.about)),
  );
  await press(/^Wave$/);
  assert.equal(await page.evaluate(() => window.done), 'wave');
  await sees(/I learned to wave!.* I unwrapped my new [a-z ]+\./);
  await press('Earlier page');
  await sees('I moved in today.');
});

test('a site that is quiet, or has its own greeting, hears no line in English', async () => {
  const labels = web.site.serve('/it.json', '{"pet.greeting": "Eccoti!"}');
  for (const [attributes, script, wanted] of [
    [{ intro: 'off' }, undefined, []],
    [{ labels }, undefined, ['Eccoti!']],
    [{ garden: 'none' }, 'gardenling-page.js', ['You’re back! I missed you.']],
  ]) {
    const visit = await regular({ earn: 'off', ...attributes }, script);
    await pass(await visit(FIRST_DAY), 2);
    const words = await wordsWithin(await visit(FIRST_DAY + DAY), 3);
    assert.deepEqual(
      words.map(({ text }) => text),
      wanted,
    );
  }
});

test('an older pet that never said hello greets an old friend, and still has its diary', async () => {
  const save = JSON.parse(readFileSync(inCheckout('tests/fixtures/saves/v3-diary.json'), 'utf8'));
  const text = JSON.stringify({ ...save, choices: {} });
  const visit = await regular({ earn: 'off' });
  const page = await visit(FIRST_DAY, `localStorage.gardenling = ${JSON.stringify(text)}; (${noteWords})()`);
  const words = await wordsWithin(page, 3);
  assert.equal(words.length, 1);
  assert.match(words[0].text, /birthday|year older/);
  const { sees, press } = await openAt(page);
  await press('Earlier page');
  await sees('30 December');
  await sees(/I had fun with my jump rope\. That happened 3 times!.* I earned 20 tickets\./);
});
