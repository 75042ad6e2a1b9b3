import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { pageWith, petReady, useBrowser } from '../support/harness.mjs';
import { STATUE, stateOf } from '../support/pet.mjs';
import { inCheckout, startServer } from '../support/server.mjs';
import { cellShown, onekoSheet, only } from './sheets.mjs';

const web = useBrowser();
const PETS = '/fixtures/pets';
const SKINNED = { skin: 'oneko.png', nodes: only({ type: 'idle', sprite: 'idle' }) };
const withImage = (image) => ({ sprites: { idle: { image } } });

/** Loads a source that must fail, and checks its one error and that the old graph runs on. */
async function refuses(page, source, code, words) {
  const error = await page.evaluate(
    (source) =>
      pet.loadGraph(source).then(
        () => ({}),
        ({ code, message, problems }) => ({ code, message, problems }),
      ),
    source,
  );
  assert.equal(error.code, 'bad-pet-file', code);
  assert.deepEqual(
    error.problems.map((problem) => problem.code),
    [code],
  );
  assert.match(error.message, words);
  assert.equal((await stateOf(page)).node, 'stand');
}

async function openStatue(options) {
  const page = await web.openPet({ garden: 'none' }, options);
  await page.evaluate((file) => pet.loadGraph(file), STATUE);
  return page;
}

/** Sends spaces for as long as anyone listens. */
function endless(_, response) {
  const send = () => response.destroyed || response.write(Buffer.alloc(1 << 20, ' '), send);
  send();
}

test('each way in which a file fails is named, and the old graph runs on', async (t) => {
  const closed = await startServer({});
  t.after(closed.close);
  const page = await openStatue();
  await refuses(page, '/nowhere.json', 'http-status', /nowhere\.json[^]*HTTP 404/);
  await refuses(page, closed.serve('/pet.json', STATUE), 'cross-origin', /Access-Control-Allow-Origin/);
  await refuses(
    page,
    closed.serve('/cut.json', (_, response) => response.destroy()),
    'network',
    /connection/,
  );
  const away = (_, response) => response.writeHead(302, { location: `${closed.origin}/pet.json` }).end();
  await refuses(page, web.site.serve('/away.json', away), 'cross-origin', /Access-Control-Allow-Origin/);
  const half = (_, response) => response.write('{', () => response.socket.end());
  await refuses(page, web.cdn.serve('/half.json', half), 'network', /connection/);
  await refuses(page, web.site.serve('/endless.json', endless), 'file-too-large', /8 MB/);
  await refuses(page, `${PETS}/errors/empty-file.json`, 'empty-file', /empty/);
  await refuses(page, `${PETS}/errors/html-page.json`, 'html-page', /HTML page/);
  await refuses(page, `${PETS}/errors/curly-quotes.json`, 'curly-quotes', /line 4, column 25/);
  await refuses(page, `${PETS}/errors/unknown-target.json`, 'unknown-target', /Did you mean "stroll"/);
  await refuses(page, '#nothing', 'no-element', /#nothing/);
  await refuses(page, 'http://', 'bad-source', /address/);
  await refuses(page, { nodes: [], size: 1n }, 'bad-source', /JSON/);
});

test('each way in which an image fails is named', async () => {
  const page = await openStatue();
  await refuses(page, withImage('nowhere.png'), 'http-status', /"nowhere\.png".*HTTP 404/);
  await refuses(page, withImage(web.site.serve('/endless.png', endless)), 'file-too-large', /8 MB/);
  await refuses(
    page,
    withImage(web.site.serve('/cut.png', (_, response) => response.destroy())),
    'network',
    /cut/,
  );
  for (const name of ['bad-image.cut-short', 'bad-image.text', 'bad-image.data']) {
    await refuses(page, `${PETS}/errors/${name}.json`, 'bad-image', /will not decode/);
  }
  await refuses(page, `${PETS}/errors/image-too-large.json`, 'image-too-large', /30000×30000/);
  await refuses(page, `${PETS}/errors/too-many-pixels.json`, 'too-many-pixels', /16 million/);
  await refuses(page, `${PETS}/errors/unknown-skin.json`, 'unknown-skin', /"sprites"/);
});

test('a server that never answers, or never finishes, is given up after 15 s', async () => {
  const page = await openStatue();
  await page.evaluate(() => {
    const wait = window.setTimeout;
    window.setTimeout = (work, ms) => wait(work, ms === 15_000 ? 200 : ms);
  });
  const silent = web.site.serve('/silent', () => {});
  await refuses(page, silent, 'timeout', /15 s/);
  await refuses(
    page,
    web.site.serve('/unfinished', (_, response) => response.write('{')),
    'timeout',
    /15 s/,
  );
  await refuses(page, withImage(silent), 'timeout', /15 s/);
});

test('a policy that blocks a file or an image is named, with its remedy', async () => {
  const policy = `default-src 'none'; script-src ${web.cdn.origin} 'wasm-unsafe-eval'`;
  const page = await openStatue({ body: '', headers: { 'content-security-policy': policy } });
  const remedy = new RegExp(`Add ${web.cdn.origin} to connect-src`);
  await refuses(page, `${web.cdn.origin}/pets/smallest.json`, 'blocked-by-policy', remedy);
  await refuses(page, withImage(`${web.cdn.origin}/pets/snail.png`), 'blocked-by-policy', remedy);
});

test('images are relative to where a redirect leads', async () => {
  web.cdn.serve('/moved/oneko.png', onekoSheet());
  const location = web.cdn.serve('/moved/pet.json', SKINNED);
  const graph = web.site.serve('/old.json', (_, response) => response.writeHead(302, { location }).end());
  const page = await web.openPet({ graph, paused: '' });
  assert.equal((await cellShown(page)).cell, 27);
});

test('lenient forms survive the way from a server to the checker', async () => {
  const page = await openStatue();
  for (const name of ['utf-16-be', 'accents', 'address-with-query', 'backslashes', 'data-url']) {
    const loaded = await page.evaluate((url) => pet.loadGraph(url), `${PETS}/lenient/${name}.json`);
    assert.deepEqual(loaded, { warnings: [] }, name);
  }
});

test('a UTF-16 file keeps art whose head and eyes must be guessed', async () => {
  const sprites = {
    idle: { image: `${web.cdn.origin}/pets/snail.png`, cell: [26, 24], frames: [0], scale: 4 },
  };
  const graph = web.cdn.serve('/wide.json', Buffer.from(`\ufeff${JSON.stringify({ sprites })}`, 'utf16le'));
  const page = await web.openPet({ graph, garden: 'none', paused: '' });
  assert.ok((await page.evaluate(() => pet.state.rect.width)) > 150);
});

test('on file://, #id and its images work, and an address is refused with the remedy', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'gardenling-'));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(inCheckout('dist/gardenling.js'), join(folder, 'gardenling.js'));
  writeFileSync(join(folder, 'oneko.png'), onekoSheet());
  writeFileSync(join(folder, 'pet.json'), JSON.stringify(STATUE));
  const body = `<script src="gardenling.js" data-graph="#mine" data-garden="none"></script>
    <script type="application/json" id="mine">${JSON.stringify(SKINNED)}</script>`;
  writeFileSync(join(folder, 'index.html'), pageWith(body));
  const page = await web.visit(pathToFileURL(join(folder, 'index.html')));
  await petReady(page);
  assert.equal((await cellShown(page)).cell, 27);
  await page.evaluate((file) => pet.loadGraph(file), STATUE);
  await refuses(page, 'pet.json', 'file-url', /graph="#id"/);
});
