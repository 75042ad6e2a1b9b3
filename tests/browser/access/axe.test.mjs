// axe on all that the embed shows. The tests of the panel, the demo and the studio do the same for those.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { violationsIn } from '../support/axe.mjs';
import { petReady, useBrowser } from '../support/harness.mjs';
import { centreOf, openPanel, part, STATUE } from '../support/pet.mjs';

const web = useBrowser();

/** Checks the whole page while these parts are shown. */
async function audit(page, ...parts) {
  for (const name of parts) await part(page, name).first().waitFor();
  assert.deepEqual(await violationsIn(page, 'html'), [], parts.join());
  for (const name of parts) assert.ok(await part(page, name).first().isVisible(), `${name} went too soon`);
}

/** Notices go when an animation ends, so holding those keeps them for as long as axe takes. */
function keepNotices() {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...values) {
    const animation = animate.apply(this, values);
    // A pause would not last, since a notice sets its own going again.
    animation.playbackRate = 0;
    return animation;
  };
}

for (const colorScheme of ['light', 'dark']) {
  const options = { colorScheme, reducedMotion: 'reduce', init: keepNotices };

  test(`${colorScheme}: the dock with a bubble and a toast, opened, folded, and with the pet hidden`, async () => {
    const page = await web.openPet({ paused: '' }, options);
    await page.evaluate(() => (pet.say('Hello!'), pet.unlock('telescope')));
    await audit(page, 'frame', 'bubble', 'toast');
    await part(page, 'open-button').click();
    await audit(page, 'frame');
    await part(page, 'fold-button').click();
    await audit(page, 'small-button');

    await part(page, 'small-button').click();
    const panel = await openPanel(page);
    await panel.getByRole('tab', { name: 'More' }).click();
    await panel.getByRole('button', { name: 'Reset' }).click();
    await audit(page, 'panel');
    await page.keyboard.press('Escape');
    await panel.getByRole('switch', { name: 'Hide Pim' }).click();
    await audit(page, 'small-button');
  });

  test(`${colorScheme}: the game, and a bird's tip on the page`, async () => {
    const page = await web.openPet({ paused: '' }, { ...options, reducedMotion: 'no-preference' });
    await page.evaluate(() => pet.fair.play());
    await audit(page, 'scoreboard');
    await page.getByRole('button', { name: 'Stop the game' }).click();
    await page.evaluate(async (file) => {
      pet.garden = 'none';
      await pet.loadGraph(file);
      pet.moveTo(200, 700);
      pet.advance(2);
      pet.birds.spawn({ stage: 'chick' });
      pet.advance(5);
    }, STATUE);
    const { x, y } = centreOf(await part(page, 'bird').locator('.shape').boundingBox());
    await page.mouse.move(x, y - 1);
    await page.mouse.move(x, y);
    await audit(page, 'pet', 'tip');
  });

  test(`${colorScheme}: an inline garden and a pet with none, side by side`, async () => {
    const page = await web.open(
      `<main><h1>Two pets</h1><garden-pet garden="inline" paused style="width: 768px"></garden-pet>
      <garden-pet id="other" name="Pom" garden="none" paused></garden-pet></main>${web.tag()}`,
      options,
    );
    await petReady(page);
    await page.evaluate(() => pet.unlock('telescope'));
    await audit(page, 'garden', 'toast', 'pet');
    await page.getByRole('button', { name: 'settings for Pim' }).click();
    await audit(page, 'panel');
  });
}

test('the check can fail: it sees inside the layer', async () => {
  const page = await web.openPet({ paused: '' }, { init: keepNotices });
  await page.addStyleTag({ content: ':root { --pet-text: #ddd }' });
  await page.evaluate(() => void pet.say('Too pale to read'));
  assert.match(
    (await violationsIn(page, 'html')).join('\n'),
    /^color-contrast: .*Too pale to read.*insufficient/ms,
  );
});
