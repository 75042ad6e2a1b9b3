import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { violationsIn } from '../support/axe.mjs';
import { useBrowser } from '../support/harness.mjs';
import { inCheckout } from '../support/server.mjs';
import { sheet } from './art.mjs';
import {
  button,
  card,
  dot,
  dragFrom,
  drop,
  exported,
  exportedNodes,
  field,
  openPet,
  openStudio,
  select,
  STROLLER,
} from './author.mjs';

const web = useBrowser();
const schema = JSON.parse(readFileSync(inCheckout('assets/pet.schema.json'), 'utf8'));

test('every type of node can be added, and starts out with nothing to mend but its wires', async () => {
  const page = await openStudio(web);
  await page.locator('.palette button').evaluateAll(async (buttons) => {
    for (const button of buttons.filter(({ textContent }) => textContent !== 'Start')) {
      button.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await select(page, 'end');
  const nodes = await exportedNodes(page);
  assert.deepEqual(
    nodes.map(({ type }) => type).sort(),
    schema.definitions.node.properties.type.enum.toSorted(),
  );
  assert.equal(
    nodes.find(({ type }) => type === 'idle').next,
    'walk',
    'a click adds after the selected node',
  );
  const codes = await page
    .locator('.card .finding')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.code));
  assert.deepEqual([...new Set(codes)].sort(), ['no-next']);
});

test('the forms write each field, and the checker answers on the node as it is typed', async () => {
  const page = await openStudio(web);
  await openPet(page, {
    nodes: [
      { id: 'start', type: 'start', next: 'ask' },
      { id: 'ask', type: 'if', fact: 'gift', gift: 'bed', then: 'pick', else: 'talk' },
      { id: 'pick', type: 'random', paths: [{ next: 'talk' }, { next: 'talk' }] },
      { id: 'talk', type: 'say', text: 'Hi', next: 'start' },
    ],
  });
  await select(page, 'talk');
  await field(page, 'Max length').fill('2');
  await field(page, 'Min length').pressSequentially('2.5');
  const problem = card(page, 'talk').locator('[data-code="min-above-max"]');
  await problem.getByText('“Min length” is more than “Max length”').waitFor();
  await field(page, 'Max length').fill('3,5');
  await problem.waitFor({ state: 'detached' });
  await button(page, 'Another line').click();
  await field(page, 'Or, line 2').fill('Ho');
  await field(page, 'Sprite').selectOption('wave');
  await field(page, 'Node’s name').fill('pick');
  await page.getByText('That name is taken. It stays “talk”.').waitFor();
  await field(page, 'Node’s name').fill('chat');

  await select(page, 'ask');
  await field(page, 'Question').selectOption('hunger');
  await field(page, 'From %').fill('80');
  await select(page, 'pick');
  await button(page, 'Another path').click();
  await field(page, 'Path 3').selectOption('ask');
  await field(page, 'Weight 3').fill('3');
  await button(page, 'Remove path 1').click();
  await card(page, 'pick').getByText('75%').waitFor();
  await button(page, 'No problems').waitFor();
  assert.deepEqual((await exportedNodes(page)).slice(1), [
    { id: 'ask', type: 'if', fact: 'hunger', min: 80, max: 100, then: 'pick', else: 'chat' },
    { id: 'pick', type: 'random', paths: [{ next: 'chat' }, { next: 'ask', weight: 3 }] },
    {
      id: 'chat',
      type: 'say',
      text: ['Hi', 'Ho'],
      sprite: 'wave',
      duration: { min: 2.5, max: 3.5 },
      next: 'start',
    },
  ]);
});

test('undo takes back each gesture whole, and redo brings it back', async () => {
  const page = await openStudio(web);
  await openPet(page, STROLLER);
  const before = (await exported(page)).file;

  await dragFrom(page, card(page, 'end').locator('.title'), { x: 800, y: 150 });
  await dragFrom(page, dot(page, 'stroll'), { x: 700, y: 480 });
  await page.locator('.quick-add').getByRole('button', { name: 'Add Say' }).click();
  await field(page, 'It says').pressSequentially('one word');
  await select(page, 'stroll');
  await page.keyboard.press('Delete');
  const after = (await exported(page)).file;
  assert.deepEqual(
    after.nodes.map(({ id, next }) => [id, next]),
    [
      ['start', undefined],
      ['end', undefined],
      ['say', undefined],
    ],
  );
  assert.notDeepEqual(after.nodes[1].position, before.nodes[2].position);

  for (let count = 0; count < 4; count++) await page.keyboard.press('Control+z');
  assert.deepEqual((await exported(page)).file, before);
  for (let count = 0; count < 4; count++) await button(page, 'Redo').click();
  assert.ok(await button(page, 'Redo').isDisabled());
  assert.deepEqual((await exported(page)).file, after);
});

test('a wire can be removed, and a node copied, moved, wired and deleted by keyboard', async () => {
  const page = await openStudio(web);
  await openPet(page, STROLLER);
  await page.getByLabel('Wire from stroll to end').hover();
  await button(page, 'Remove this wire').click();
  await card(page, 'stroll').locator('[data-code="no-next"]').waitFor();

  await page.getByLabel('Walk node stroll').press('Enter');
  await page.keyboard.press('Control+d');
  await field(page, 'Then, go to').press('e');
  const copy = page.getByLabel('Walk node stroll-2');
  await copy.press('ArrowDown');
  await page.getByLabel('Start node start').press('Enter');
  await field(page, 'Then, go to').press('End');
  const [, original, , moved] = (await exported(page)).file.nodes;
  assert.ok(moved.position[1] > original.position[1] + 48);
  await page.getByLabel('Walk node stroll', { exact: true }).press('Enter');
  await page.keyboard.press('Delete');
  assert.deepEqual(await exportedNodes(page), [
    { id: 'start', type: 'start', next: 'stroll-2' },
    { id: 'end', type: 'end' },
    { id: 'stroll-2', type: 'walk', sprite: 'walk', next: 'end' },
  ]);
});

test('the first node is wired to Start, and typing never costs a node or a name', async () => {
  const page = await openStudio(web);
  await button(page, 'Add Say').click();
  await button(page, 'Another line').click();
  await page.keyboard.type('Hox');
  await page.keyboard.press('Backspace');
  await button(page, 'Another line').click();
  await button(page, 'Remove line 3').click();
  await page.keyboard.press('Backspace');
  await button(page, 'Add Walk').click();
  await select(page, 'say');
  await field(page, 'Node’s name').clear();
  await field(page, 'Node’s name').pressSequentially('walk');
  await select(page, 'walk');
  await field(page, 'Node’s name').fill('stroll');
  await select(page, 'start');
  assert.deepEqual(await exportedNodes(page), [
    { id: 'start', type: 'start', next: 'say' },
    { id: 'say', type: 'say', text: ['Hello!', 'Ho'], next: 'stroll' },
    { id: 'stroll', type: 'walk', sprite: 'walk' },
  ]);
});

test('the forms of the nodes that guide and react write their fields', async () => {
  const page = await openStudio(web);
  await button(page, 'Add On').click();
  await field(page, 'When').selectOption('page');
  await field(page, 'Element’s CSS selector').fill('form');
  await button(page, 'Add Count').click();
  await field(page, 'Change').selectOption('set');
  await field(page, 'Set to').fill('3');
  await button(page, 'Add If').click();
  await field(page, 'Question').selectOption('count');
  await field(page, 'At most').fill('5');
  await button(page, 'Add Ask').click();
  await field(page, 'Answer 2').clear();
  await page.locator('.inspector').getByText('“Answer 2” needs to be filled in.').waitFor();
  await field(page, 'Answer 2').fill('Docs');
  await field(page, 'Link 2').fill('/docs');
  await button(page, 'Add Go to').click();
  await field(page, 'Element’s CSS selector').fill('#cart');
  const choices = [
    { label: 'Yes', next: 'goto' },
    { label: 'Docs', href: '/docs' },
  ];
  assert.deepEqual(await exportedNodes(page), [
    { id: 'on', type: 'on', event: 'page', name: 'submit', selector: 'form', next: 'count' },
    { id: 'count', type: 'count', name: 'visits', set: 3, next: 'if' },
    { id: 'if', type: 'if', fact: 'count', name: 'visits', min: 1, max: 5, then: 'ask' },
    { id: 'ask', type: 'ask', text: 'Can I help?', choices },
    { id: 'goto', type: 'goto', selector: '#cart' },
  ]);
});

test('a Move and a speed are edited', async () => {
  const page = await openStudio(web);
  await button(page, 'Add Walk').click();
  await field(page, 'Pixels a second').fill('90');
  await button(page, 'Add Move').click();
  await field(page, 'It moves on').selectOption('wall');
  await field(page, 'Velocity').fill('0, -9000');
  await page.locator('.inspector').getByText('“Velocity”').waitFor();
  await field(page, 'Velocity').clear();
  await page.getByText('Places, turning and fading').click();
  await field(page, 'Or a velocity for each frame').fill('0, -60; 0, -20');
  await field(page, 'At an edge, go to').selectOption('walk');
  const { nodes } = (await exported(page)).file;
  const { on, velocities, edge } = nodes[2];
  assert.deepEqual([nodes[1].speed, on, velocities.join(' '), edge], [90, 'wall', '0,-60 0,-20', 'walk']);
});

test('work survives a reload, art included, and a second tab keeps in step', async () => {
  const page = await openStudio(web);
  await openPet(page, STROLLER);
  await drop(page, { 'walk.png': sheet([[1, 2]]) });
  await button(page, 'Add 1 sprite').click();
  const before = await exported(page);
  await page.getByText('Saved in this browser').waitFor();
  await page.reload();
  assert.equal((await exported(page)).text, before.text);

  const other = await openStudio(web, { context: page.context() });
  await field(other, 'Pet’s name').fill('Twin');
  await page.waitForFunction(() => document.querySelector('.inspector input').value === 'Twin', null, {
    polling: 50,
  });
});

test('with storage forbidden it works, and says that it cannot save', async () => {
  const init = () =>
    (IDBFactory.prototype.open = () => {
      throw new DOMException('No.', 'SecurityError');
    });
  const page = await openStudio(web, { init });
  await openPet(page, STROLLER);
  await page.getByText('This browser cannot save').waitFor();
  assert.deepEqual(await exportedNodes(page), STROLLER.nodes);
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in the ${colorScheme} studio`, async () => {
    const page = await openStudio(web, { colorScheme, reducedMotion: 'reduce' });
    const audit = async () => assert.deepEqual(await violationsIn(page, '#studio'), []);
    await audit();
    await button(page, 'Add Say').click();
    await card(page, 'say').locator('.warning').waitFor();
    await audit();
    await drop(page, { 'walk.png': sheet([[1, 2]]) });
    await page.getByRole('dialog').waitFor();
    await audit();
  });
}
