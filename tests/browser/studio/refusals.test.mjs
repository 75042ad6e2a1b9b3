// A file that cannot be used gets a message that says why, and the work is left as it was.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { frame, zip } from './art.mjs';
import { drop, exported, openPet, openStudio, STROLLER } from './author.mjs';

const web = useBrowser();
const MEGABYTE = 1 << 20;

/** `cases` are the files to add, each with the words that must refuse them. */
async function refuses(cases) {
  const page = await openStudio(web);
  await openPet(page, STROLLER);
  const before = await exported(page);
  for (const [files, words] of cases) {
    await drop(page, files);
    await page.locator('.refusal', { hasText: words }).waitFor();
  }
  assert.equal(await page.getByRole('dialog').count(), 0);
  assert.equal((await exported(page)).text, before.text);
}

/** A PNG whose header claims a size. Nothing may try to decode it, since that would fail in other words. */
function claiming(width, height) {
  const bytes = frame(1);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

test('pictures, texts, zips and other files', () =>
  refuses([
    [{ 'nothing.png': '' }, 'nothing.png cannot be used: it is empty.'],
    [{ 'song.mp3': 'ID3' }, 'it is in no known format. These are known:'],
    [{ 'cat.aseprite': 'binary' }, 'Export Sprite Sheet'],
    [{ 'cat.rar': 'Rar!' }, 'only zips'],
    [{ 'page.png': '<html>' }, 'it is not a picture inside'],
    [{ 'cut.png': frame(1).subarray(0, 40) }, 'the picture is damaged'],
    [{ 'wide.png': claiming(5000, 10) }, 'it is 5000×10'],
    [{ 'a.json': '{\n "nodes": [ oops ] }' }, 'a.json cannot be used: line 2, column 13.'],
    [{ 'b.json': '{ “nodes”: [] }' }, 'straight quotes'],
    [{ 'c.json': '<!doctype html>' }, 'an HTML page'],
    [{ 'd.json': { version: 99, nodes: [] } }, 'a newer Gardenling'],
    [{ 'e.json': '['.repeat(100) }, '64 deep'],
    [{ 'g.json': { dependencies: {} } }, 'g.json cannot be used: it is in no known format'],
    [{ 'h.json': { nodes: [1] } }, '"nodes" must be a list'],
    [{ 'i.json': '{ "gifts": [ oops ] }' }, 'i.json cannot be used: line 1'],
    [
      { 'a.zip': zip({ 'large.png': Buffer.alloc(9 * MEGABYTE) }) },
      'large.png cannot be used: it is over 8 MB',
    ],
    [{ 'b.zip': zip({ 'a.png': frame(1) }).subarray(0, 60) }, 'b.zip cannot be used'],
  ]));
