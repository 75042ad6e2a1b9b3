// The files that people download, each used alone as they would. web/release may be many commits older than the
// sources, so these tests keep to what every release does; `ci/release --check` says whether it is whole and fresh.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { button, field } from '../studio/author.mjs';
import { ARTICLE, pageWith, petReady, useBrowser } from '../support/harness.mjs';
import { inCheckout, startServer } from '../support/server.mjs';

const web = useBrowser();

/** A copy of one file in an empty folder. */
function downloaded(t, path) {
  const folder = mkdtempSync(join(tmpdir(), 'gardenling downloads '));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(inCheckout(path), join(folder, basename(path)));
  return { folder, file: join(folder, basename(path)) };
}

async function servedFrom(t, release) {
  const server = await startServer({ '/': release }, { 'access-control-allow-origin': '*' });
  t.after(() => server.close());
  return server.origin;
}

async function assertLives(page) {
  await page.waitForFunction((tick) => pet.state.tick > tick, await page.evaluate(() => pet.state.tick));
  await page.evaluate(() => (pet.moveTo(400, 100), pet.advance(2)));
  await page.locator('[part~=pet]').first().waitFor();
  assert.deepEqual(page.warnings, []);
}

async function runScript(t, release, name) {
  const hashes = readFileSync(inCheckout(`${release}/integrity.txt`), 'utf8').split('\n');
  const [hash] = hashes.find((line) => line.endsWith(`  ${name}`)).split(' ');
  const address = `${await servedFrom(t, release)}/${name}`;
  const page = await web.open(
    `${ARTICLE}<script src="${address}" integrity="${hash}" crossorigin async></script>`,
  );
  await petReady(page);
  await assertLives(page);
}

async function importModule(t, release, name) {
  const page = await web.open(ARTICLE);
  const address = `${await servedFrom(t, release)}/${name}`;
  await page.evaluate(async (address) => (window.pet = (await import(address)).mount()).ready, address);
  await assertLives(page);
}

function runCommand(t, release, name) {
  const { file } = downloaded(t, `${release}/${name}`);
  const printed = execFileSync(process.execPath, [file, 'check', 'snail.json'], {
    cwd: inCheckout('assets/pets'),
  });
  assert.equal(`${printed}`, 'snail.json: ok\n');
}

/** From the studio on a disk to a page on a disk, with no other file and no network. */
async function makePet(t, release, name) {
  const { folder, file } = downloaded(t, `${release}/${name}`);
  const context = await web.browser.newContext();
  const requests = new Set();
  context.on('request', (request) => requests.add(request.url()));
  const studio = await web.visit(pathToFileURL(file), { context });
  await button(studio, 'Behaviour').click();
  await button(studio, /A snail/).click();
  await studio.locator('[aria-current="step"]').waitFor();
  await studio.getByText('Saved in this browser').waitFor();
  await studio.reload();
  await button(studio, 'Export').click();
  await studio.getByText('inside the tag').click();
  const [download] = await Promise.all([
    studio.waitForEvent('download'),
    button(studio, 'Download gardenling.js').click(),
  ]);
  const script = join(folder, download.suggestedFilename());
  await download.saveAs(script);
  assert.ok(readFileSync(script).equals(readFileSync(inCheckout(`${release}/gardenling.js`))));
  assert.deepEqual(
    [...requests].filter((url) => !/^(blob|data):/.test(url)),
    [pathToFileURL(file).href],
  );
  assert.deepEqual(studio.warnings, []);

  writeFileSync(
    join(folder, 'index.html'),
    pageWith(ARTICLE + (await field(studio, 'The tag').inputValue())),
  );
  const page = await web.visit(pathToFileURL(join(folder, 'index.html')));
  await petReady(page);
  await assertLives(page);
  const { name: snail } = JSON.parse(readFileSync(inCheckout('assets/pets/snail.json')));
  await page
    .getByRole('img', { name: snail })
    .or(page.getByRole('button', { name: snail }))
    .first()
    .waitFor();
}

const USES = {
  'gardenling.js': runScript,
  'gardenling-page.js': runScript,
  'gardenling.mjs': importModule,
  'cli.mjs': runCommand,
  'gardenling-studio.html': makePet,
};

const released = readdirSync(inCheckout('web/release')).filter((name) => name in USES);

for (const [folder, names] of Object.entries({
  dist: Object.keys(USES),
  'web/release': new Set(['gardenling.js', 'gardenling-page.js', ...released]),
})) {
  describe(folder, () => {
    for (const name of names) test(`${name} works`, (t) => USES[name](t, folder, name));
  });
}
