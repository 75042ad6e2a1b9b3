// The product's main job, from one script tag on another origin.
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ARTICLE, pageWith, petReady, useBrowser } from '../support/harness.mjs';
import { drag, feetOf, openPanel, part, reaches, record, stateOf, STATUE, textBox } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';

const web = useBrowser();

test('a pet lives in its garden, is dragged out, runs a graph, uses a gift and survives a reload', async () => {
  const page = await web.open(`${ARTICLE}<script src="${web.script}" defer></script>`);
  await petReady(page);
  assert.equal((await stateOf(page)).place, 'garden');
  const picture = () => part(page, 'garden').screenshot();
  const first = await picture();
  while (first.equals(await picture()));

  const graph = web.cdn.serve('/statue.json', STATUE);
  await page.evaluate(async (graph) => {
    await pet.loadGraph(graph);
    pet.goHome();
    while (pet.state.place !== 'garden') pet.advance(0.25);
    // The window cuts to the pet once it has had time to glide there.
    pet.advance(3);
  }, graph);
  const nodes = await record(page, 'node');
  const heading = await textBox(page, 'h1');
  await drag(page, { x: heading.x + 100, y: heading.y - 80 });
  const landed = await reaches(page, 'page');
  assert.ok(Math.abs(feetOf(landed.rect).y - heading.y) <= 1);
  assert.deepEqual(
    (await nodes()).map(({ id }) => id),
    ['start', 'stand'],
  );

  const used = await page.evaluate(() => {
    pet.unlock('telescope');
    pet.goHome();
    for (let seconds = 0; seconds < 4 * 3600 && pet.state.activity !== 'telescope'; seconds += 2)
      pet.advance(2);
    return pet.state.activity;
  });
  assert.equal(used, 'telescope');

  const before = await page.evaluate(() => ({ ...pet.state, owned: pet.owned }));
  await page.reload();
  await petReady(page);
  const after = await page.evaluate(() => ({ ...pet.state, owned: pet.owned }));
  assert.ok(after.tick >= before.tick && after.tick < before.tick + 60 * 60);
  assert.ok(before.owned.includes('telescope') && before.owned.every((id) => after.owned.includes(id)));

  await page.getByLabel('Comment').pressSequentially('Hello, Pim');
  assert.equal(await page.getByLabel('Comment').inputValue(), 'Hello, Pim');
  assert.equal(await page.title(), 'Host page');
  assert.deepEqual(page.warnings, []);
});

test('a bad graph is named, and the pet goes on as before', async () => {
  const page = await web.openPet({ graph: web.cdn.serve('/good.json', STATUE) });
  const cases = [
    [`${web.cdn.origin}/missing.json`, /404/],
    [web.cdn.serve('/malformed.json', '{\n"nodes": [}'), /line 2/i],
    [web.cdn.serve('/page.json', '<!doctype html><p>Not found'), /HTML/],
    [web.cdn.serve('/huge.json', ' '.repeat(9 << 20)), /8 MB/],
    [{ nodes: [{ id: 'start', type: 'start', next: 'nowhere' }] }, /nowhere/],
  ];
  for (const [source, cause] of cases) {
    const error = await page.evaluate(
      (source) => pet.loadGraph(source).catch(({ code, message, problems }) => ({ code, message, problems })),
      source,
    );
    assert.equal(error.code, 'bad-pet-file');
    assert.match(error.message, cause);
    assert.ok(error.problems.length > 0);
    assert.equal((await stateOf(page)).node, 'stand');
  }
});

test('a bad graph in the tag leaves the built-in pet at home, and says why', async () => {
  const page = await web.openPet({ graph: web.cdn.serve('/empty.json', '') });
  assert.equal((await stateOf(page)).place, 'garden');
  assert.match(page.warnings.join(), /empty/);
});

test('the latest graph wins', async () => {
  const page = await web.openPet();
  const slow = web.cdn.serve('/never.json', () => undefined);
  const outcomes = await page.evaluate(
    ([slow, quick]) => Promise.all([pet.loadGraph(slow).catch(({ code }) => code), pet.loadGraph(quick)]),
    [slow, STATUE],
  );
  assert.deepEqual(outcomes, ['superseded', { warnings: [] }]);
  assert.equal((await stateOf(page)).node, 'stand');
});

test('everything runs under the strict policy, with no other request and one global name', async () => {
  const init = () => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) => window.violations.push(event.violatedDirective));
    window.namesBefore = Object.keys(window);
  };
  const page = await web.visit('/fixtures/hosts/strict-policy.html', { init });
  const names = await page.evaluate(() =>
    Object.keys(window).filter((name) => !window.namesBefore.includes(name)),
  );
  assert.deepEqual(names.sort(), ['Gardenling', 'namesBefore']);
  await page.evaluate(() => (window.pet = Gardenling.pet).ready);
  await page.evaluate(() => {
    pet.unlock('kite');
    pet.say('<b>Hello</b>');
    pet.moveTo(300, 300);
  });
  assert.equal(await part(page, 'bubble').textContent(), '<b>Hello</b>');
  assert.equal((await (await openPanel(page)).boundingBox()).width, 328);
  assert.deepEqual(await page.evaluate(() => window.violations), []);
  const requested = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  assert.deepEqual(
    requested.filter((url) => !url.endsWith('.ico')),
    [`${web.site.origin}/gardenling.js`],
  );
  assert.deepEqual(await page.context().cookies(), []);
  assert.deepEqual(page.warnings, []);
});

test('where wasm is forbidden, one message names the remedy', async () => {
  const headers = { 'content-security-policy': `script-src ${web.cdn.origin}` };
  const page = await web.open(ARTICLE + web.tag(), { headers });
  const codes = await page.evaluate(() => {
    const { pet } = Gardenling;
    return Promise.all([pet.ready, pet.loadGraph({})].map((promise) => promise.catch(({ code }) => code)));
  });
  assert.deepEqual(codes, ['wasm-unavailable', 'wasm-unavailable']);
  assert.equal(page.warnings.length, 1);
  assert.match(page.warnings[0], /add 'wasm-unsafe-eval'/);
  assert.equal(await page.locator('garden-pet-layer').count(), 0);
});

test('from file:// a graph in the page runs', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'gardenling-'));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(inCheckout('dist/gardenling.js'), join(folder, 'gardenling.js'));
  const body = `<script src="gardenling.js" data-graph="#pet-file"></script>
    <script type="application/json" id="pet-file">${JSON.stringify(STATUE)}</script>`;
  writeFileSync(join(folder, 'index.html'), pageWith(body));
  const page = await web.visit(pathToFileURL(join(folder, 'index.html')).href);
  await petReady(page);
  assert.equal((await reaches(page, 'page')).node, 'stand');
});

test('markup gives gifts on a click, in view and on arrival, also when added later', async () => {
  const body = `<button data-pet-gift="kite"><b>Find</b></button><i data-pet-gift="gnome" data-pet-on="load"></i>
    ${ARTICLE}<p id="end" data-pet-gift="globe" data-pet-on="view">The end</p>`;
  const page = await web.openPet({ gifts: 'none', earn: 'off' }, { body });
  const owns = (id) => page.waitForFunction((id) => pet.owned.includes(id), id);
  assert.deepEqual(await page.evaluate(() => pet.owned), ['gnome']);
  const gifts = await record(page, 'gift');
  await page.getByText('Find').click();
  assert.match(await part(page, 'toast').textContent(), /Kite/);
  await page.locator('#end').scrollIntoViewIfNeeded();
  await owns('globe');
  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      'beforeend',
      '<p><i data-pet-gift="rugg, rug" data-pet-on="load"></i></p>',
    ),
  );
  await owns('rug');
  assert.deepEqual(
    (await gifts()).map(({ gift, source }) => `${gift} ${source}`),
    ['kite markup', 'globe markup', 'rug markup'],
  );
  assert.match(page.warnings.join(), /"rugg" is not a gift. Did you mean "rug"/);
});
