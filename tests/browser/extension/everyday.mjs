// What a user of the extension gets, in any browser, judged by what is on the screen.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { eventually } from '../engines/eventually.mjs';
import { SKIN } from '../engines/screen.mjs';
import { inCheckout } from '../support/server.mjs';
import { boxOf, focusOn, CYAN, guestsIn, MAGENTA, PLAIN, press, sees, seesNoPet } from './scenes.mjs';
import { squareOf, squarePet, turn } from './scenes.mjs';

const PIM = SKIN.split(',', 3).map(Number);

export function testEveryday(web, name) {
  const hostOf = (page) => new URL(page.url()).host;
  const savedText = async () => (await web.user.stored()).pet ?? '';

  test('a new pet is on VitePress, on Bootstrap, and under a policy that allows nothing', async () => {
    for (const site of ['vitepress', 'bootstrap', 'strict']) {
      const page = await web.open(web[site]);
      await sees(page, PIM, `${site}-${name}`);
      assert.deepEqual(page.complaints, []);
      await page.close();
    }
  });

  test('it goes on with what it was doing on the next site, in the next tab, and back again', async () => {
    await web.user.store(squarePet());
    const first = await web.open(web.plain);
    await turn(first);
    await first.goto(web.strict, { timeout: 0 });
    const before = await sees(first, CYAN);
    const second = await web.open(web.strict.replace('localhost', '127.0.0.1'));
    assert.equal((await sees(second, CYAN)).x, before.x);
    await first.bringToFront();
    await first.evaluate(() => history.back());
    await eventually('it is back', () =>
      first.evaluate(() => location.pathname === '/plain.html').catch(() => false),
    );
    await sees(first, CYAN);
    assert.equal(await guestsIn(first), 1);
    assert.deepEqual([first.complaints, second.complaints], [[], []]);
  });

  test('it keeps out of frames and off a full screen, and stays home where a site has its own', async () => {
    await web.user.store(squarePet());
    const [server] = web.servers;
    server.serve('/real.js', readFileSync(inCheckout('dist/gardenling.js')));
    const framed = `<iframe src="${web.plain}" width="600" height="300"></iframe>`;
    const page = await web.open(server.serve('/film.html', `${PLAIN}<video></video>${framed}`));
    await sees(page, MAGENTA);
    assert.equal(await guestsIn(page.frames()[1]), 0);

    await page.evaluate(
      () =>
        (document.querySelector('h1').onclick = () => document.querySelector('video').requestFullscreen()),
    );
    await page.click('h1');
    await seesNoPet(page);
    await page.evaluate(() => document.exitFullscreen());
    await sees(page, MAGENTA);

    await page.addScriptTag({ url: '/real.js' });
    await sees(page, PIM);
    await seesNoPet(page);
    await page.evaluate(() => Gardenling.pet.remove());
    await sees(page, MAGENTA);
  });

  test('the popup switches a site, keeps to picked sites, and hides the pet for an hour', async () => {
    await web.user.store(squarePet());
    const [other, page] = [await web.open(web.strict), await web.open(web.plain)];
    await sees(page, MAGENTA);
    const popup = await web.popupFor(page);
    async function expectAfter(control, stored, ...where) {
      await popup.bringToFront();
      await press(popup, control);
      await eventually(`"${control}" is stored`, async () => stored(await web.user.stored()));
      for (const tab of [page, other]) {
        await tab.bringToFront();
        await (where.includes(tab) ? sees(tab, MAGENTA) : seesNoPet(tab));
      }
    }
    const [here, key] = [`Show on ${hostOf(page)}`, `site/${hostOf(page)}`];
    await expectAfter(here, (stored) => stored[key] === false, other);
    await expectAfter('Only sites that I pick', ({ sites }) => sites === 'picked');
    await expectAfter(here, (stored) => stored[key], page);
    await expectAfter('Hide for an hour', (stored) => stored['hidden-until']);
    const left = (await web.user.stored())['hidden-until'] - Date.now();
    assert.ok(left > 55 * 60e3 && left <= 60 * 60e3, `${left}`);
    await expectAfter('Show it now', (stored) => !stored['hidden-until'], page);

    // The end of an hour, brought forward.
    await page.bringToFront();
    await web.user.store({ 'hidden-until': Date.now() + 60e3 });
    await seesNoPet(page);
    await web.user.store({ 'hidden-until': Date.now() + 500 });
    await sees(page, MAGENTA);
  });

  test('a look, a picture or a pet file that is chosen in the popup is on every site', async () => {
    const page = await web.open(web.strict);
    const popup = await web.popupFor(page);
    await press(popup, 'Frog');
    await eventually('the look is saved', async () => (await web.user.save())?.choices.look === 'frog');
    await boxOf(popup, MAGENTA, `popup-${name}`);

    const isChosen = (name) =>
      eventually(`${name} is stored`, async () => (await web.user.stored())['own-pet']?.name === name);
    await web.giveFiles(popup, { 'drawing.png': squareOf(MAGENTA, 600, 100) });
    await isChosen('drawing.png');
    await page.bringToFront();
    await sees(page, MAGENTA, `picture-${name}`);

    await popup.bringToFront();
    const file = `// As an editor may save it.\n${JSON.stringify({ sprites: { idle: { image: 'art/my café.png' } } })}`;
    await web.giveFiles(popup, { 'pet.json': file });
    const alert = () => popup.evaluate(() => document.querySelector('[role=alert]').textContent);
    assert.match(
      await eventually('it is refused', alert),
      /pet\.json cannot be used[^]*Choose my café\.png together/,
    );
    await isChosen('drawing.png');
    await web.giveFiles(popup, {
      'pet.json': Buffer.from(`\ufeff${file}`, 'utf16le'),
      'my café.png': squareOf(CYAN),
    });
    await isChosen('pet.json');
    await page.bringToFront();
    await sees(page, CYAN, `pet-file-${name}`);

    await popup.bringToFront();
    await press(popup, 'Back to the built-in looks');
    await focusOn(popup, 'Frog');
    assert.deepEqual(page.complaints, []);
  });

  test("a site's save is imported, and what is exported opens on a site", async () => {
    const [server] = web.servers;
    server.serve('/real.js', readFileSync(inCheckout('dist/gardenling.js')));
    const site = await web.open(server.serve('/own.html', `${PLAIN}<script src="/real.js"></script>`));
    const exported = await site.evaluate(async () => {
      await Gardenling.pet.ready;
      Gardenling.pet.unlock('telescope');
      return Gardenling.pet.exportSave();
    });
    const popup = await web.popupFor(site);
    await focusOn(popup, 'Import');
    await web.giveFiles(popup, { 'save.json': exported }, 'garden-pet-layer >>> input[type=file]');
    await press(popup, 'Yes, do it', false);
    await eventually('the gift has come along', async () =>
      (await web.user.save())?.world.gifts.kept.includes('telescope'),
    );

    await focusOn(popup, 'Name');
    await popup.keyboard.type('!');
    await eventually('the name is saved', async () => /"name":"[^"]*!/.test(await savedText()));
    await popup.evaluate(() => {
      URL.createObjectURL = (file) => ((window.offered = file), '#');
      HTMLAnchorElement.prototype.click = () => undefined;
    });
    await press(popup, 'Export');
    const text = await eventually('a file is offered', () => popup.evaluate(() => window.offered?.text()));
    await site.bringToFront();
    const back = await site.evaluate(
      (text) => (Gardenling.pet.importSave(text), Gardenling.pet.exportSave()),
      text,
    );
    assert.match(JSON.parse(back).choices.name, /!/);
    assert.ok(JSON.parse(back).world.gifts.kept.includes('telescope'));
  });

  test('an update leaves open pages with one pet, no error, and nothing lost', async () => {
    await web.user.store(squarePet());
    const [hidden, shown] = [await web.open(web.strict), await web.open(web.plain)];
    await turn(shown);
    await hidden.bringToFront();
    await sees(hidden, CYAN);
    await shown.bringToFront();
    const tags = new Map();
    const tagIn = (page) =>
      page.evaluate(() =>
        [...document.querySelectorAll('[data-gardenling-guest]')].map((at) => at.localName),
      );
    for (const page of [shown, hidden]) tags.set(page, (await tagIn(page))[0]);

    await web.user.install('999.0');
    for (const page of [shown, hidden]) {
      await page.bringToFront();
      await eventually('the new version has come', async () =>
        (await tagIn(page)).some((tag) => tag !== tags.get(page)),
      );
      await sees(page, CYAN);
      await page.mouse.move(300, 300);
      assert.equal(await guestsIn(page), 1);
      assert.deepEqual(page.complaints, []);
    }
  });

  test('the storage of the first release opens whole', async () => {
    const fixture = JSON.parse(readFileSync(inCheckout('tests/fixtures/extension/storage-1.json')));
    const old = JSON.parse(fixture.pet);
    await web.user.store(fixture);
    const page = await web.open(web.strict);
    await sees(page, MAGENTA);
    const popup = await web.popupFor(page);
    await focusOn(popup, 'Sites left out: 1');
    await eventually('it is saved again', async () => (await web.user.save()).revision > old.revision);
    const [stored, { choices, world }] = [await web.user.stored(), await web.user.save()];
    assert.deepEqual([choices.name, choices.look], [old.choices.name, old.choices.look]);
    for (const gift of old.world.gifts.kept) assert.ok(world.gifts.kept.includes(gift), gift);
    assert.equal(world.home.market.inventory.meal, old.world.home.market.inventory.meal);
    // The list for undoing is kept for 30 days.
    for (const key of Object.keys(fixture).filter((key) => !/^pet($|\/undo)/.test(key)))
      assert.deepEqual(stored[key], fixture[key]);
  });

  test('a removed extension leaves no pet behind', async () => {
    await web.user.store(squarePet());
    const page = await web.open(web.plain);
    await sees(page, MAGENTA);
    await web.user.browser.uninstallExtension(web.user.id);
    let x = 100;
    await eventually(
      'it has gone',
      async () => (await page.mouse.move(x++, 300), !(await boxOf(page, MAGENTA))),
    );
    assert.deepEqual(page.complaints, []);
    await web.user.install();
    await sees(page, PIM);
  });
}
