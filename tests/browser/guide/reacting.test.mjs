// Reactions from markup and from nodes, and hunts that are seen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pageWith, petReady, useBrowser } from '../support/harness.mjs';
import { part, record } from '../support/pet.mjs';
import { assertOnScreen, bubbleWith, press, SHOP } from './shop.mjs';

const web = useBrowser();
const performs = (page) => page.waitForFunction(() => Gardenling.pet.state?.activity === 'perform');

test('each trigger, once for a save, and bad markup', async () => {
  const body = `
    <p data-pet-on="load" data-pet-say="Welcome" data-pet-once></p>
    <p id="hover" data-pet-on="hover" data-pet-say="<i>Hovered</i>">Hover</p>
    <pre data-pet-on="copy" data-pet-say="Copied">npm i</pre>
    <form data-pet-on="invalid" data-pet-say="Not quite">
      <input required aria-label="Mail" data-pet-on="focus" data-pet-say="Focused"><button>Send</button>
    </form>
    <button data-pet-goto="a[" data-pet-perform="cher" data-pet-say="Still here">Bad</button>
    <button data-pet-goto="#hover" data-pet-say="There">Go</button>`;
  const page = await web.openPet({ garden: 'none' }, { body });
  await bubbleWith(page, 'Welcome');
  await page.hover('#hover');
  await bubbleWith(page, '<i>Hovered</i>');
  await page.locator('pre').selectText();
  await page.keyboard.press('Control+c');
  await bubbleWith(page, 'Copied');
  await page.focus('input');
  await bubbleWith(page, 'Focused');
  await page.keyboard.press('Enter');
  await bubbleWith(page, 'Not quite');
  await page.getByText('Bad').click();
  await bubbleWith(page, 'Still here');
  assert.match(
    page.warnings.join(),
    /"a\[" is not a CSS selector.*"cher" is not a sprite. Did you mean "cheer"/,
  );
  await page.getByText('Go', { exact: true }).click();
  await bubbleWith(page, 'There');
  assert.equal(await page.evaluate(() => pet.state.activity), 'guide');

  await page.reload();
  await petReady(page);
  assert.equal(await part(page, 'bubble').getByText('Welcome').count(), 0);
});

test('a form thanks on the page that follows, and only there', async () => {
  const tag = web.tag({ intro: 'off' });
  web.site.serve('/thanks.html', pageWith(tag));
  const form = `<form action="thanks.html" data-pet-on="submit" data-pet-say="Thank you!" data-pet-perform="cheer">
    <button>Send</button></form>`;
  const page = await web.open(form + tag);
  await page.getByText('Send').click();
  await page.waitForURL(/thanks/);
  await bubbleWith(page, 'Thank you!');
  await performs(page);
  await page.reload();
  await petReady(page);
  assert.equal(await part(page, 'bubble').count(), 0);
});

test('a file of reactions: on page, count, goto and ask', async () => {
  const graph = web.site.serve('/reactions.json', {
    nodes: [
      { id: 'bad', type: 'on', event: 'page', name: 'click', selector: 'a[' },
      { id: 'on', type: 'on', event: 'page', name: 'click', selector: 'h1', next: 'add' },
      { id: 'add', type: 'count', name: 'clicks', next: 'twice' },
      { id: 'twice', type: 'if', fact: 'count', name: 'clicks', min: 2, then: 'go', else: 'once' },
      { id: 'once', type: 'say', text: 'Once' },
      { id: 'go', type: 'goto', selector: '#cart', next: 'ask' },
      {
        id: 'ask',
        type: 'ask',
        text: 'Pay now?',
        choices: [{ label: 'No' }, { label: 'Yes', next: 'lost' }],
      },
      { id: 'lost', type: 'goto', selector: '#none', else: 'oh' },
      { id: 'oh', type: 'say', text: 'No till' },
    ],
  });
  const page = await web.openPet({ graph }, { body: SHOP, reducedMotion: 'reduce' });
  assert.match(page.warnings.join(), /In the node "bad", "a\[" is not a CSS selector/);
  await page.click('h1');
  await bubbleWith(page, 'Once');
  await page.reload();
  await petReady(page);
  await page.click('h1');
  await bubbleWith(page, 'Pay now?');
  assert.ok(await page.evaluate(() => pet.state.rect.y < 60));
  await press(page, 'Yes');
  await bubbleWith(page, 'No till');
});

test('a pet whose garden has long been out of view still comes out to react', async () => {
  const nodes = [
    { id: 'on', type: 'on', event: 'page', name: 'click', next: 'say' },
    { id: 'say', type: 'say', text: 'Coming' },
  ];
  const graph = web.site.serve('/coming.json', { nodes });
  const page = await web.openPet({ graph, garden: 'inline' }, { body: SHOP });
  await page.evaluate(() => {
    pet.goHome();
    pet.advance(20);
    const { now } = Date;
    Date.now = () => now() + 600_000;
  });
  await page.click('h1');
  await bubbleWith(page, 'Coming');
});

for (const [name, attributes] of Object.entries({
  'a folded dock': { dock: 'folded', outings: 'off' },
  'an inline garden that is out of view': { garden: 'inline' },
  'no garden': { garden: 'none' },
})) {
  test(`a hunt is seen with ${name}`, async () => {
    const tag = web.tag({ earn: 'off', album: 'telescope kite guitar', intro: 'off', ...attributes });
    const tall = '<div style="height: 2000px"></div>';
    web.site.serve('/next.html', pageWith(`<button data-pet-gift="guitar">Last</button>${tall}${tag}`));
    const page = await web.open(`<a href="next.html" data-pet-gift="telescope kite">On</a>${tall}${tag}`);
    await petReady(page);
    await page.getByText('On', { exact: true }).click();
    await page.waitForURL(/next/);
    await petReady(page);
    const toast = part(page, 'toast');
    assert.match(await toast.textContent(), /Telescope, Kite2 of 3/);
    assertOnScreen(page, await toast.boundingBox());
    const albums = await record(page, 'album');
    // A toast that has been seen is replaced, and not merged.
    await toast.evaluate((element) => element.getAnimations().forEach((each) => (each.currentTime = 3000)));
    await page.getByText('Last').click();
    assert.match(await toast.textContent(), /You found them all!Guitar3 of 3/);
    assert.deepEqual(
      (await albums()).map(({ gifts }) => gifts.sort()),
      [['guitar', 'kite', 'telescope']],
    );
    await page.evaluate(() => pet.advance(2.5));
    await performs(page);
  });
}
