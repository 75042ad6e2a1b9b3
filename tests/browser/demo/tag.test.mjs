import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually } from '../engines/eventually.mjs';
import { shareOf } from '../support/colours.mjs';
import { petReady, useBrowser } from '../support/harness.mjs';
import { openLanding } from './landing.mjs';

const web = useBrowser();

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const field = (page, name) => page.locator(`#builder [name="${name}"]`);
const written = (page) => page.locator('#written').textContent();

async function choose(page, values) {
  for (const [name, value] of Object.entries(values)) await field(page, name).selectOption(value);
}

test('the tag that the form writes gives the pet that was chosen', async () => {
  const { page, press } = await openLanding(web, CLIPBOARD);
  const name = 'Mo "<&> Jo';
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByRole('combobox', { name: 'Care' }).selectOption('manual');
  for (const garden of ['dock', 'inline', 'card']) {
    await page.getByRole('combobox', { name: 'Garden' }).selectOption(garden);
    await press('Copy the tag');
    await page.getByText('Copied!').waitFor();
    const site = await web.open(await page.evaluate(() => navigator.clipboard.readText()));
    await petReady(site);
    const got = await site.evaluate(() => [pet.name, pet.garden, pet.care]);
    assert.deepEqual(got, [name, garden.replace('card', 'inline'), 'manual']);
    assert.equal(await site.getByRole('button', { name: 'Feed' }).isVisible(), garden === 'card');
    assert.deepEqual(site.warnings, []);
    await site.context().close();
  }
});

test('a choice that would have no effect is disabled, explained and left out of the tag', async () => {
  const { page } = await openLanding(web);
  const disabled = () =>
    page.locator('#builder [name]:disabled').evaluateAll((all) => all.map(({ name }) => name));
  await choose(page, { dock: 'open', scale: '4', corner: 'top-left', gifts: 'all', intro: 'off' });
  for (const [values, idle] of [
    [{}, []],
    [{ dock: 'auto' }, ['scale']],
    [{ dock: 'folded', controls: 'off' }, ['corner', 'gifts', 'time', 'season', 'toys']],
    [{ garden: 'inline' }, ['dock', 'corner', 'scale']],
    [{ garden: 'none' }, ['dock', 'corner', 'gifts', 'care', 'time', 'season', 'toys']],
    [{ controls: 'on' }, ['dock', 'gifts', 'care', 'time', 'season']],
  ]) {
    await choose(page, values);
    assert.deepEqual(await disabled(), idle);
    assert.equal(await page.locator('#idle-fields').isVisible(), idle.length > 0);
    const tag = await written(page);
    for (const name of ['scale', 'corner', 'gifts', 'intro'])
      assert.equal(tag.includes(`${name}=`), !idle.includes(name), `${name} in ${tag}`);
  }
  await field(page, 'graph').fill('pet.json');
  for (const name of ['look', 'hat', 'roam', 'intro']) assert.ok((await disabled()).includes(name), name);
});

test('the chosen pet is shown live, its button wears the look and the hat, and no save is touched', async () => {
  const { page } = await openLanding(web);
  await page.locator('#preview').scrollIntoViewIfNeeded();
  const steps = await page.evaluate(() => history.length);
  const showing = (wanted) =>
    page.waitForFunction((wanted) => {
      const shown = document.querySelector('#preview iframe')?.contentWindow.Gardenling?.pet;
      return shown?.state && Object.entries(wanted).every(([name, value]) => shown[name] === value);
    }, wanted);
  const face = () => page.frameLocator('#preview iframe').locator('[part~=small-button] canvas').screenshot();

  await choose(page, { garden: 'none' });
  await showing({ garden: 'none', storage: 'none' });
  assert.equal(shareOf(await face(), 'orange'), 0);
  assert.match(await page.locator('#tag .intro').innerText(), /Put gardenling-page\.js beside/);
  await choose(page, { look: 'carrot' });
  await showing({ look: 'carrot' });
  const bareheaded = await face();
  assert.ok(shareOf(bareheaded, 'orange') > 0.05);
  await page.evaluate(
    () => (document.querySelector('#preview iframe').contentWindow.Gardenling.pet.hat = 'wizard'),
  );
  await eventually('the button wears the hat', async () => !bareheaded.equals(await face()));

  await choose(page, { garden: 'inline' });
  await field(page, 'name').fill('Mo');
  await showing({ garden: 'inline', name: 'Mo' });
  assert.deepEqual([await page.evaluate(() => history.length), page.warnings], [steps, []]);
});

test('the form offers the coats of the look, and writes no other', async () => {
  const { page } = await openLanding(web);
  const coats = () => field(page, 'coat').locator(':enabled').allTextContents();
  assert.ok(await field(page, 'coat').isHidden());
  await choose(page, { look: 'cat', coat: 'calico' });
  assert.match(await written(page), / data-look="cat" data-coat="calico" /);
  await choose(page, { look: 'frog' });
  assert.deepEqual((await coats()).sort(), ['Blue', 'Golden', 'Green', 'Red', 'The usual']);
  assert.doesNotMatch(await written(page), /coat/);
  await choose(page, { coat: 'red', look: 'pim' });
  assert.match(await written(page), /js" data-look="pim" \w+>/);
});

test('after Back, the tag shown and the tag copied are those of the form', async () => {
  const { page, press } = await openLanding(web, CLIPBOARD);
  await choose(page, { garden: 'none', scale: '3' });
  const tag = await written(page);
  await page.getByRole('link', { name: 'The manual' }).click();
  await page.goBack();
  await page.locator('#written').getByText('data-scale="3"').waitFor();
  assert.ok(await field(page, 'care').isDisabled());
  await press('Copy the tag');
  await page.getByText('Copied!').waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), tag);
});

test('every option of every list reaches the pet, and the download is the script that the tag names', async () => {
  const { page } = await openLanding(web);
  const lists = await page
    .locator('#builder select')
    .evaluateAll((all) => all.map(({ name, options }) => [name, [...options].map(({ value }) => value)]));
  const host = await web.openPet();
  // These two have a test of their own.
  for (const [name, options] of lists.filter(([name]) => name !== 'look' && name !== 'coat')) {
    // A card is an inline garden with a width.
    const values = options.filter((value) => value !== 'card');
    const read = await host.evaluate(
      ([name, values]) =>
        [null, ...values].map(
          (value) => (
            (pet[name] = value),
            pet.constructor.observedAttributes.includes(name) && `${pet[name]}`
          ),
        ),
      [name, values],
    );
    assert.deepEqual(read, [values[0], ...values], `${name}, whose first option is the default`);
  }
  assert.deepEqual(host.warnings, []);

  const heights = [];
  for (const scale of ['2', '4']) {
    await choose(page, { garden: 'none', scale });
    const site = await web.open(await written(page));
    await petReady(site);
    assert.equal(
      await site.evaluate(() => document.scripts[0].src),
      await page.locator('#script').evaluate(({ href }) => href),
    );
    heights.push(await site.evaluate(() => pet.state.rect.height));
  }
  assert.ok(heights[1] > 1.5 * heights[0], `${heights}`);
});
