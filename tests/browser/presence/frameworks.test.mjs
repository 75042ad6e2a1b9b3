// Pages whose DOM belongs to a framework, and browsers that fall short.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { PNG } from 'pngjs';
import { GPU_COMPOSITING } from '../engines/drivers/chromium.mjs';
import { eventually } from '../engines/eventually.mjs';
import { coloursIn, SKIN } from '../engines/screen.mjs';
import { serveSites } from '../sites/serve.mjs';
import { pageWith, petReady, useBrowser } from '../support/harness.mjs';
import { part, standStill, stateOf } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';

const web = useBrowser({ args: GPU_COMPOSITING, whole: true });
let sites;
before(async () => (sites = await serveSites()));
after(() => sites.close());

async function assertSamePet(page) {
  await part(page, 'garden').waitFor();
  assert.ok(await page.evaluate(() => pet === Gardenling.pet && pet.isConnected && !!pet.state));
  assert.equal(await page.locator('garden-pet, garden-pet-layer').count(), 2);
  assert.deepEqual(page.warnings, []);
}

test('React 18 hydrates a document that the pet is already in', async () => {
  const page = await web.visit(`${sites.origin}/react/`);
  await petReady(page);
  await page.evaluate(() => window.hydrated);
  await page.getByRole('button', { name: 'Likes: 0' }).click();
  await page.getByText('Likes: 1').waitFor();
  assert.deepEqual(await page.evaluate(() => [window.hydrationErrors, window.serversHeading.isConnected]), [
    [],
    true,
  ]);
  await assertSamePet(page);
});

for (const garden of ['dock', 'inline']) {
  test(`the automatic pet (${garden}) stays through Turbo’s morph, visit and Back`, async () => {
    const html = pageWith(`<a href="/turbo-next">Next</a>
      <script src="/gardenling.js" defer data-garden="${garden}" data-paused></script><p>After</p>`).replace(
      '<body>',
      `<meta name="turbo-refresh-method" content="morph">
      <script src="/modules/@hotwired/turbo/dist/turbo.es2017-umd.js"></script><body>`,
    );
    sites.serve('/turbo-next', html);
    const page = await web.visit(sites.serve('/turbo', html));
    await petReady(page);
    for (const [event, action] of [
      ['turbo:morph', () => window.Turbo.visit(location.href, { action: 'replace' })],
      ['turbo:load', () => document.querySelector('a').click()],
      ['turbo:load', () => history.back()],
    ]) {
      await page.evaluate(
        `new Promise((done) => (addEventListener('${event}', () => setTimeout(done, 100)), (${action})()))`,
      );
      await assertSamePet(page);
      if (garden === 'inline') assert.equal(await page.locator('garden-pet ~ p').count(), 1);
    }
  });
}

test('it comes back when the page is rewritten, but not after the site’s own remove()', async () => {
  const page = await web.openPet({ paused: '' });
  for (const rewrite of [
    () => (document.body.innerHTML += '<p>More</p>'),
    () => document.body.replaceChildren(),
  ]) {
    await page.evaluate(rewrite);
    await assertSamePet(page);
  }
  await page.evaluate(() => pet.remove());
  await page.waitForTimeout(200);
  assert.equal(await page.locator('garden-pet, garden-pet-layer').count(), 0);
});

test('a page that will not have it is not kept busy', async () => {
  const page = await web.openPet({ paused: '' });
  await page.evaluate(() => {
    const evict = () => pet.parentNode?.removeChild(pet);
    new MutationObserver(evict).observe(document.body, { childList: true });
    evict();
  });
  assert.equal(await page.evaluate(() => pet.state), null);
});

test('a paused garden, the button and a pet on the page are painted again after the GPU process restarts', async () => {
  const body = '<garden-pet garden="inline" paused style="width: 768px"></garden-pet>';
  const page = await web.openPet({}, { body });
  await standStill(page, 1000, 700);
  const boxes = [await part(page, 'garden').boundingBox(), await part(page, 'small-button').boundingBox()];
  const { rect } = await stateOf(page);
  await page.evaluate(() => pet.shadowRoot.addEventListener('contextlost', () => (window.lost = true), true));
  await (await web.browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await page.waitForFunction(() => window.lost);
  await eventually('all are on the screen', async () => {
    const screen = PNG.sync.read(await page.screenshot());
    const [garden, button, figure] = [...boxes, rect].map((box) => coloursIn(screen, box, 1));
    return garden.size > 20 && button.has(SKIN) && figure.has(SKIN);
  });
});

test('a browser with no DecompressionStream is told so', async () => {
  const page = await web.open(web.tag(), { init: () => delete window.DecompressionStream });
  const message = await page.evaluate(() => Gardenling.pet.ready.catch(({ message }) => message));
  assert.match(message, /no DecompressionStream.*Safari 16\.4/);
  assert.doesNotMatch(message, /Policy/);
});

test('a server can import the script', async () => {
  await import(inCheckout('dist/gardenling.js'));
  assert.equal(globalThis.Gardenling, undefined);
});
