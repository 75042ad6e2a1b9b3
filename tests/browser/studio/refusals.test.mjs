// A file that cannot be used gets a message that says why, and the work is left as it was.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { aseprite, blank, frame, gif, png, shimejiSet, zip } from './art.mjs';
import { drop, exported, openPet, openStudio, pick, STROLLER } from './author.mjs';

const web = useBrowser();
const MEGABYTE = 1 << 20;

/** `cases` are the files to add, each with the words that must refuse them. */
async function refuses(cases, add = drop) {
  const page = await openStudio(web);
  await openPet(page, STROLLER);
  const before = await exported(page);
  for (const [files, words] of cases) {
    await add(page, files);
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

const many = (count, name, bytes) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [name(at), bytes]));

test('pictures and other files', () => {
  const huge = gif([1, 2].map((number) => ({ number, left: 0 })));
  huge.writeUInt16LE(4000, 6);
  huge.writeUInt16LE(4000, 8);
  return refuses([
    [{ 'nothing.png': '' }, 'nothing.png cannot be used: it is empty.'],
    [{ 'song.mp3': 'ID3' }, 'it is not a PNG, WebP, GIF or JPEG'],
    [{ 'cat.aseprite': 'binary' }, 'Export Sprite Sheet'],
    [{ 'cat.rar': 'Rar!' }, 'only zips'],
    [{ 'page.png': '<html>' }, 'it is not a picture inside'],
    [{ 'cut.png': frame(1).subarray(0, 40) }, 'the picture is damaged'],
    [{ 'wide.png': claiming(5000, 10) }, 'it is 5000×10'],
    [{ 'film.gif': huge }, '16 million pixels'],
    [{ 'a1.png': png(blank(8, 8)), 'a2.png': png(blank(8, 8)) }, 'nothing to see'],
    [{ 'long.gif': gif(new Array(1025).fill({ number: 1, left: 0 })) }, 'over 1,024 frames'],
    [{ 'shime2.png': frame(2) }, 'needs shime1.png'],
  ]);
});

test('pet files and Aseprite JSON', () => {
  const tagged = (tag) => aseprite({ form: 'array', tags: [{ name: 'run', from: 0, to: 1, ...tag }] });
  const files = aseprite({ form: 'hash' });
  return refuses([
    [{ 'a.json': '{\n "nodes": [ oops ] }' }, 'a.json cannot be used: line 2, column 13.'],
    [{ 'b.json': '{ “nodes”: [] }' }, 'straight quotes'],
    [{ 'c.json': '<!doctype html>' }, 'an HTML page'],
    [{ 'd.json': { version: 2, nodes: [] } }, 'a newer Gardenling'],
    [{ 'e.json': '['.repeat(100) }, '64 deep'],
    [{ 'f.json': [1] }, 'not a pet file'],
    [{ 'g.json': { dependencies: {} } }, 'neither a pet file'],
    [{ 'h.json': { nodes: [1] } }, '"nodes" must be a list'],
    [{ 'creature.json': files['creature.json'] }, 'Add it and creature.png together'],
    [{ ...files, 'creature.png': frame(1) }, 'a frame lies outside its picture'],
    [aseprite({ form: 'hash', tags: new Array(257).fill({ from: 0, to: 0 }) }), 'over 256 tags'],
    [tagged({ to: 4 }), 'the tag “run” names frames that are not there'],
    [tagged({ direction: 'sideways' }), 'unknown direction'],
  ]);
});

test('zips, as they unpack', () => {
  const large = zip({ 'large.png': Buffer.alloc(9 * MEGABYTE) });
  // Its header says that it holds 100 bytes.
  const understated = zip({ 'liar.png': Buffer.alloc(9 * MEGABYTE) });
  understated.writeUInt32LE(100, 22);
  const set = zip(shimejiSet('', 3));
  const locked = Buffer.from(set);
  locked[6] |= 1;
  return refuses(
    [
      [{ 'a.zip': large }, 'large.png cannot be used: it is over 8 MB'],
      [{ 'b.zip': understated }, 'liar.png cannot be used: it is over 8 MB'],
      [{ 'c.zip': zip(many(9, (at) => `${at}.json`, Buffer.alloc(8 * MEGABYTE))) }, 'pass 64 MB in all'],
      [{ 'd.zip': zip(many(257, (at) => `shime${at}.png`, frame(1))) }, 'over 256 images'],
      [{ 'e.zip': zip(many(3, (at) => `${at}.png`, claiming(3000, 3000))) }, '16 million pixels'],
      [{ 'f.zip': zip({ 'shime1.png': claiming(4097, 1) }) }, '4,096 pixels a side'],
      [{ 'g.zip': zip({ 'readme.txt': Buffer.from('Hello') }) }, 'no pictures and no pet file'],
      [{ 'h.zip': set.subarray(0, 100) }, 'it is damaged'],
      [{ 'i.zip': locked }, 'it has a password'],
      [
        { 'j.zip': Buffer.concat([set, Buffer.alloc(8 * MEGABYTE)]) },
        'j.zip cannot be used: it is over 8 MB',
      ],
    ],
    pick,
  );
});
