// The dock keeps out of the page's way: margins, fixed things, the end of the page, and modals.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { serveSites } from '../sites/serve.mjs';
import { petReady, useBrowser } from '../support/harness.mjs';
import { centreOf, part } from '../support/pet.mjs';

const web = useBrowser();
let sites;
before(async () => (sites = await serveSites()));
after(() => sites.close());

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
const column = (width, extra = '') =>
  `<main style="width: ${width}px; margin: 0 auto">${`<img width="${width}" height="400" alt="">`.repeat(4)}${extra}</main>`;
const openAuto = (body, options) => web.openPet({ dock: 'auto', paused: '' }, { body, ...options });
const gardenWidth = async (page) => (await part(page, 'garden').boundingBox())?.width ?? 0;
const nothingShows = (page) => page.locator('[part]:visible').first().waitFor({ state: 'hidden' });

/** Waits until a click in the element's middle would reach it. */
const comesWithinReach = (locator) => locator.click({ trial: true });

async function visit(site, options) {
  const page = await web.visit(`${sites.origin}/${site}/`, options);
  await petReady(page);
  return page;
}

test('the garden narrows to the margin, down to 96 art pixels, and then folds', async () => {
  const page = await openAuto(column(400));
  for (const [viewport, width] of [
    [1200, 320],
    [1000, 268],
    [848, 192],
    [844, 0],
    [1200, 320],
  ]) {
    await page.setViewportSize({ width: viewport, height: 720 });
    await page.waitForFunction((width) => {
      const { shadowRoot } = document.querySelector('garden-pet-layer');
      return shadowRoot.querySelector('[part~=garden]').offsetWidth === width;
    }, width);
  }
});

test('whatever can scroll into the corner counts, and nothing else', async () => {
  const wide = 'margin: 0 -400px; text-align: right';
  const scroller = (content) => `<div style="position: fixed; inset: 0; overflow: auto">${content}</div>`;
  for (const [body, opens] of [
    [column(400, `<p style="${wide}">A wide line, far below</p>`), false],
    [scroller(column(400, `<p style="${wide}">The same in an app's own scroller</p>`)), false],
    [
      `<aside style="position: fixed; inset: 0 0 0 auto; width: 200px">${'A tall fixed sidebar. '.repeat(80)}</aside>`,
      false,
    ],
    [`<p style="text-align: right"><a href="#">A link in the header</a></p>${column(400)}`, true],
    [column(400, `<p style="${wide}; visibility: hidden">Hidden</p>`), true],
    [`${column(400)}<footer style="height: 300px; background: #ccc">An empty band</footer>`, true],
    [scroller(column(400)), true],
  ]) {
    const page = await openAuto(body);
    assert.equal((await gardenWidth(page)) > 0, opens, body.slice(-120));
    assert.ok(await part(page, opens ? 'frame' : 'small-button').isVisible());
    await page.close();
  }
});

test('it folds for content that comes late, and opens again only on another route', async () => {
  const page = await openAuto(column(400));
  await page.evaluate(() => {
    const wide = Object.assign(document.querySelector('img'), { width: 900 });
    document.querySelector('main').append(wide);
  });
  await part(page, 'small-button').waitFor();
  await page.evaluate(() => document.querySelector('img:last-child').remove());
  await page.waitForTimeout(300);
  assert.equal(await gardenWidth(page), 0);
  await page.evaluate(() => (history.pushState(null, '', '/next'), document.querySelector('img').remove()));
  await part(page, 'garden').waitFor();
});

test('finding the margin and the corner looks no more at a long page, and not at all while nothing changes', async () => {
  const looks = [];
  for (const paragraphs of [500, 5000]) {
    const init = () => {
      window.looks = 0;
      for (const [owner, name] of [
        [Element.prototype, 'getBoundingClientRect'],
        [Document.prototype, 'elementsFromPoint'],
      ]) {
        const real = owner[name];
        owner[name] = function (...values) {
          window.looks++;
          return real.apply(this, values);
        };
      }
    };
    const page = await openAuto(column(400, '<p>Some words</p>'.repeat(paragraphs)), { init });
    await page.waitForTimeout(500);
    const count = () => page.evaluate(() => [window.looks, (window.looks = 0)][0]);
    await count();
    await page.waitForTimeout(500);
    assert.equal(await count(), 0);
    await page.evaluate(() => (document.body.className = 'changed'));
    await page.waitForFunction(() => window.looks > 0);
    looks.push(await count());
  }
  // Halving ten times as many paragraphs takes four more looks.
  assert.ok(looks[1] <= looks[0] + 4, `${looks}`);
});

test('the dock and the button step over what is fixed in their corner, for as long as it is there', async () => {
  for (const dock of ['auto', 'folded']) {
    const page = await web.openPet({ dock, paused: '' }, { body: column(400) });
    const ours = part(page, dock === 'auto' ? 'frame' : 'small-button');
    const atFirst = await ours.boundingBox();
    await page.evaluate(() => {
      const chat = document.querySelector('main').appendChild(document.createElement('div'));
      chat.attachShadow({ mode: 'open' }).innerHTML =
        '<button style="position: fixed; right: 20px; bottom: 20px; width: 30px; height: 30px">Chat</button>';
    });
    await comesWithinReach(page.getByText('Chat'));
    const lifted = await ours.boundingBox();
    assert.deepEqual([lifted.x, lifted.y + lifted.height], [atFirst.x, 720 - 60]);
    await page.evaluate(() => document.querySelector('main > div').remove());
    while ((await ours.boundingBox()).y !== atFirst.y) await page.waitForTimeout(50);
  }
});

test('the button leaves the last item of an app’s bottom bar within reach, also while the pet is hidden', async () => {
  const body = `<body style="display: flex; flex-direction: column; height: 100vh; margin: 0">
    <main style="flex: 1; overflow: auto">${column(300)}</main>
    <nav style="display: flex; height: 64px"><button style="flex: 5">Home</button><button style="flex: 1">Me</button></nav>`;
  const page = await openAuto(body, PHONE);
  await comesWithinReach(page.getByText('Me', { exact: true }));
  await page.evaluate(() =>
    pet.importSave(JSON.stringify({ ...JSON.parse(pet.exportSave()), choices: { hidden: true } })),
  );
  await page.getByRole('button', { name: 'Bring Pim back' }).waitFor();
  await comesWithinReach(page.getByText('Me', { exact: true }));
});

test('everything yields to Bootstrap’s modal and drawer on a phone', async () => {
  const page = await visit('bootstrap', PHONE);
  for (const [opener, closer] of [
    ['Set my address', 'Save'],
    ['Cart', 'Keep shopping'],
  ]) {
    await page.getByRole('button', { name: opener, exact: true }).tap();
    await nothingShows(page);
    await page.waitForTimeout(500);
    await page.getByRole('button', { name: closer, exact: true }).tap();
    await part(page, 'small-button').waitFor();
  }
});

test('and to VitePress’s search, which does not say that it is modal', async () => {
  const page = await visit('vitepress');
  const width = await gardenWidth(page);
  await page.getByRole('button', { name: 'Search' }).click();
  await nothingShows(page);
  await page.keyboard.press('Escape');
  await part(page, 'garden').waitFor();
  assert.equal(await gardenWidth(page), width);
});

test('the visitor can carry the dock or the button to another corner, and that is saved and wins', async () => {
  const page = await web.openPet({ corner: 'bottom-right', paused: '' });
  const carry = async (name, x, y) => {
    const box = await part(page, name).boundingBox();
    // By the roof, since a drag from below that takes the pet out.
    await page.mouse.move(centreOf(box).x, box.y + 8);
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
  };
  const cornerOf = async (name) => Object.values(await part(page, name).boundingBox()).slice(0, 2);
  await carry('menu-button', 100, 100);
  assert.deepEqual(await cornerOf('frame'), [14, 14]);
  assert.ok(!(await part(page, 'panel').isVisible()), 'the drag is no click');
  await part(page, 'fold-button').click();
  await carry('small-button', 1000, 100);
  await page.reload();
  await petReady(page);
  assert.deepEqual(await cornerOf('small-button'), [1222, 14]);
  await part(page, 'small-button').press('Shift+ArrowDown');
  assert.deepEqual(await cornerOf('small-button'), [1222, 662]);
});

test('controls="off" takes the button away, and with it the way to fold', async () => {
  const page = await web.openPet({ controls: 'off' });
  assert.ok((await part(page, 'garden').isVisible()) && !(await part(page, 'fold-button').isVisible()));
  for (const change of [{ dock: 'folded' }, { garden: 'none' }, { garden: 'inline' }]) {
    await page.evaluate((change) => Object.assign(pet, change), change);
    assert.equal(await page.locator('[part~=button]:visible').count(), 0);
  }
});
