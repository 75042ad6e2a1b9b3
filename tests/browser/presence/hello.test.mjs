// The first visit, and the ways in and out of the house.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { petReady, useBrowser } from '../support/harness.mjs';
import { centreOf, drag, part, reaches, standStill, stateOf, STATUE } from '../support/pet.mjs';

const web = useBrowser();
const saysNothing = async (page) => {
  await page.waitForTimeout(1000);
  assert.equal(await part(page, 'bubble').count(), 0);
};

test('on a first visit it comes out and says hello, takes no focus, and goes back in; once for a save', async () => {
  const page = await web.openPet({ intro: 'on' });
  assert.match(await part(page, 'bubble').textContent(), /Pick me up.*house/);
  assert.ok((await reaches(page, 'page')).tick < 3 * 60);
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
  await page.evaluate(() => pet.advance(15));
  assert.equal((await stateOf(page)).place, 'garden');
  await page.reload();
  await petReady(page);
  await saysNothing(page);
});

test('an inline pet speaks from its garden, once that is in view', async () => {
  const page = await web.openPet(
    {},
    { body: '<div style="height: 1500px"></div><garden-pet garden="inline"></garden-pet>' },
  );
  await saysNothing(page);
  await page.evaluate(() => pet.scrollIntoView());
  assert.match(await part(page, 'bubble').textContent(), /pick me up/);
  assert.equal((await stateOf(page)).place, 'garden');
});

test('intro="off" leaves it out, and so does a pet file of the site’s own', async () => {
  const graph = web.cdn.serve('/statue.json', STATUE);
  await Promise.all(
    [{ intro: 'off' }, { intro: 'on', graph }].map((given) => web.openPet(given).then(saysNothing)),
  );
});

test('one control sends it out and calls it home, and the dock says where it is', async () => {
  const page = await web.openPet();
  assert.ok(!(await part(page, 'sign').isVisible()));
  await page.getByRole('button', { name: 'Send Pim out to play' }).click();
  await reaches(page, 'page');
  assert.equal(await part(page, 'sign').innerText(), 'Pim is out on the page');
  await page.getByRole('button', { name: 'Call Pim home' }).click();
  await page.evaluate(() => pet.advance(20));
  await part(page, 'sign').waitFor({ state: 'hidden' });
});

test('the button is a house that shows whether the pet is in, and a pet dropped on it goes in', async () => {
  const page = await web.openPet({ dock: 'folded', paused: '' });
  const button = part(page, 'small-button');
  await standStill(page, 300, 700);
  const empty = await button.screenshot();
  await drag(page, centreOf(await button.boundingBox()));
  await reaches(page, 'garden');
  await page.mouse.move(0, 0);
  assert.ok(!empty.equals(await button.screenshot()));
  assert.equal((await button.boundingBox()).width, 44);
});
