// Any pet file opens, and comes out again with all that it had.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { inCheckout } from '../support/server.mjs';
import { petdexSheet, sheet } from './art.mjs';
import {
  button,
  card,
  drop,
  exported,
  exportedNodes,
  field,
  openPet,
  openStudio,
  pick,
  select,
  STROLLER,
  told,
  unplaced,
} from './author.mjs';

const web = useBrowser();
const dataUrl = (bytes) => `data:image/png;base64,${bytes.toString('base64')}`;

test('fields that the studio does not know survive edits, at every level', async () => {
  const text = `{
    "$schema": "pet.schema.json", "version": 1, "Credits": { "art": ["me", null, 1.5] }, "__proto__": { "a": 1 },
    "sprites": { "idle": { "image": "${dataUrl(sheet([[1, 2]]))}", "licence": "CC0", "anchor": [8, 12] } },
    "nodes": [
      { "id": "start", "type": "start", "next": "pick", "position": [0, 0], "note": null },
      { "id": "pick", "type": "random", "position": [240, 0],
        "paths": [{ "next": "rest", "why": "tired" }, { "next": "spin", "weight": 2 }] },
      { "id": "rest", "type": "idle", "sprite": "idle", "position": [480, 0], "next": "lost",
        "duration": { "min": 1, "max": 2, "easing": "slow" }, "constructor": "kept" },
      { "id": "spin", "type": "pirouette", "turns": 3, "position": [480, 260] }
    ]
  }`;
  const page = await openStudio(web);
  await openPet(page, text);
  await card(page, 'spin').locator('[data-code="unknown-type"]').waitFor();
  assert.deepEqual((await exported(page)).file, JSON.parse(text));

  await select(page, 'rest');
  await field(page, 'Max length').fill('9');
  await field(page, 'Node’s name').fill('nap');
  const edited = text.replace('"max": 2', '"max": 9').replaceAll('"rest"', '"nap"');
  assert.deepEqual((await exported(page)).file, JSON.parse(edited));
});

test('each lenient form opens as the clean file', async () => {
  const clean = [
    { id: 'start', type: 'start', next: '7' },
    {
      id: '7',
      type: 'idle',
      sprite: 'sit',
      fps: 3,
      duration: { max: 2.5, finishAnimation: true },
      next: 'é',
    },
    { id: 'é', type: 'say', text: ' As // Written ', next: 'start' },
  ];
  const sloppy = `{ // A comment.\r " Nodes ": [
    { "ID": "start", "Type": " START ", "next": 7.0 },
    { "id": 7, "type": "Idle", "sprite": "Sit", "fps": "3", "next": "e\u0301", /* another */
      "duration": { "min": null, "MAX": "2.5", "finishanimation": "TRUE" } },
    { "id": "é", "type": "say", "text": " As // Written ", "sprite": null, "next": "start", },
  ], }`;
  const forms = {
    'plain.json': sloppy,
    'marked.json': `\uFEFF${sloppy}`,
    'little.json': Buffer.from(`\uFEFF${sloppy}`, 'utf16le'),
    'big.json': Buffer.from(`\uFEFF${sloppy}`, 'utf16le').swap16(),
    'chat.md': `Here is your pet:\n\`\`\`json\n${sloppy}\n\`\`\`\nEnjoy {it}!`,
  };
  const page = await openStudio(web);
  for (const [name, content] of Object.entries(forms)) {
    await drop(page, { [name]: content });
    await told(page, `Opened ${name}. Its comments will not be exported.`);
    assert.deepEqual(await exportedNodes(page), clean, name);
    await button(page, 'No problems').waitFor();
  }
});

test('the examples open with no problems and no card on another, and come out the same', async () => {
  const page = await openStudio(web);
  const read = (name) => readFileSync(inCheckout(`assets/pets/${name}`));
  for (const name of readdirSync(inCheckout('assets/pets')).filter((file) => file.endsWith('.json'))) {
    const { nodes, sprites } = JSON.parse(read(name));
    const image = sprites?.idle.image ?? 'snail.png';
    await drop(page, { [name]: read(name), [image]: read(image) });
    await told(page, `Opened ${name}`);
    assert.deepEqual(await exportedNodes(page), nodes, name);
    await button(page, 'No problems').waitFor();
    const boxes = await page
      .locator('.card')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const canvas = await page.locator('.canvas').boundingBox();
    const overlap = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    assert.equal(boxes.length, nodes.length);
    assert.ok(!boxes.some((a) => boxes.some((b) => overlap(a, b))), name);
    assert.ok(
      boxes.every(({ left, right }) => left > canvas.x && right < canvas.x + canvas.width),
      name,
    );
  }
});

test('images are taken in from beside the file, from the web, or from a later drop', async () => {
  const [near, far, late] = [1, 2, 3].map((number) => sheet([[number]]));
  const sprites = {
    idle: { image: 'art/my%20near.png' },
    walk: { image: web.cdn.serve('/far.png', far), fps: 2 },
    sit: { image: 'late.png' },
  };
  const page = await openStudio(web);
  await pick(page, { 'pet.json': { ...STROLLER, sprites }, 'My near.png': near });
  await told(page, 'Now add its pictures: late.png.');
  await button(page, /Sprite sit.*Drop that file here/).waitFor();
  await drop(page, { 'late.png': late });
  await button(page, 'No problems').waitFor();
  assert.deepEqual((await exported(page)).file.sprites, {
    idle: { image: dataUrl(near) },
    walk: { image: dataUrl(far), fps: 2 },
    sit: { image: dataUrl(late) },
  });
});

test("petdex's pet.json opens with its sheet, and can be given a graph", async () => {
  const manifest = { id: 'blob', displayName: 'Blob', description: 'Round.', spritesheetPath: 'sheet.png' };
  const art = petdexSheet();
  const page = await openStudio(web);
  await pick(page, { 'pet.json': manifest, 'sheet.png': art });
  await page.locator('.sprites').getByText('waiting').waitFor();
  await button(page, 'Change the built-in graph').click();
  await card(page, 'start').waitFor();
  const { name, file } = await exported(page);
  await button(page, /warnings?$/).waitFor();
  const { nodes, sprites } = file;
  assert.equal(name, 'blob.json');
  assert.deepEqual([file.name, 'waiting' in sprites], ['Blob', true]);
  assert.equal(nodes.find(({ id }) => id === 'sit').sprite, 'sit');
});

test('a graph of thousands of nodes opens, and so do nodes with no id or the same id', async () => {
  const page = await openStudio(web);
  const chain = Array.from({ length: 2000 }, (_, at) => ({ id: `n${at}`, type: 'jump', next: `n${at + 1}` }));
  const nodes = [{ id: 'start', type: 'start', next: 'n0' }, ...chain, { id: 'n2000', type: 'end' }];
  nodes.push({ id: 'start', type: 'end' }, { type: 'end' });
  await openPet(page, { nodes });
  await button(page, '2 errors').waitFor();
  assert.deepEqual(unplaced((await exported(page)).file.nodes), nodes);
});

test('a large graph with wide choices and warnings opens with no node on another', async () => {
  const count = 268;
  const nodes = [{ id: 'start', type: 'start', next: 'play-0' }];
  for (let at = 0; at < count; at++) {
    const paths = Array.from({ length: 2 + ((at * at) % 40) }, (_, way) => ({
      next: `play-${(at * 7 + way) % 250}`,
    }));
    nodes.push({ id: `play-${at}`, type: 'move', sprite: 'walk', next: `pick-${at}`, note: 'a warning' });
    nodes.push({ id: `pick-${at}`, type: 'random', paths: at % 9 === 0 ? paths : paths.slice(0, 2) });
  }
  const page = await openStudio(web);
  await openPet(page, { version: 2, nodes });
  const move = card(page, 'play-0');
  await move.locator('.finding').waitFor();
  const [tall, row] = await move.evaluate((one) => [
    one.offsetHeight,
    one.querySelector('.exit').offsetHeight,
  ]);
  const boxes = (await exported(page)).file.nodes.map(({ position: [x, y], type, paths }) => ({
    x,
    y,
    bottom: y + tall + row * ((paths?.length ?? (type === 'move' ? 3 : 1)) - 3),
  }));
  const covers = (a, b) => a !== b && Math.abs(a.x - b.x) < 168 && a.y < b.bottom && b.y < a.bottom;
  assert.deepEqual(
    boxes.filter((a) => boxes.some((b) => covers(a, b))),
    [],
  );
});
