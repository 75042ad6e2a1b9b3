// eSheep's and Shimeji's XML, as graphs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frame, playedBy, shimejiSet, zip } from '../studio/art.mjs';
import { assertSound, imported, namesOf, outcomes, refuses, unshared } from './importers.mjs';
import { act, ACTS, sheep, shimeji } from './pets.mjs';

const nodesOf = (file) => Object.fromEntries(file.nodes.map((node) => [node.id, node]));
const FLOOR = { 'on-floor': true, x: 50 };

test('an eSheep keeps its frames, pace, repeats, offsets and fading', async () => {
  const { file, leftOut } = await imported({ 'animations.xml': sheep() });
  assertSound(file);
  assert.deepEqual([file.version, file.name, Object.keys(file.images).length], [2, 'Blöb', 1]);
  const { walk, turn, fall, nap, vanish, spawn, ...rest } = nodesOf(file);
  const played = playedBy(unshared(file));
  assert.deepEqual([played.walk, played.held, played.idle], [[1, 2], [5, 6], [1]], 'the colour key is clear');
  assert.deepEqual([file.sprites.walk.fps, file.sprites.walk.flip], [5, true]);
  assert.deepEqual(
    [walk.on, walk.velocity, walk.duration],
    ['floor', [20, 0], { mode: 'loops', min: 6, max: 10 }],
  );
  assert.deepEqual([turn.turn, vanish.opacity, spawn.at], [true, [1, 0], [100, 100]]);
  assert.deepEqual(file.sprites[fall.sprite].durations, [100, 83, 67]);
  assert.deepEqual(fall.velocities, [
    [0, 20],
    [0, 60.24],
    [0, 119.4],
  ]);
  const intro = Object.values(rest).find(({ next }) => next === 'nap');
  assert.deepEqual([played[intro.sprite], played[nap.sprite], nap.duration.min], [[0], [6, 7], 4]);
  assert.deepEqual(file.sprites[nap.sprite].anchor, [10, 18]);
  assert.deepEqual(
    leftOut.map((line) => line.split(':')[0]),
    ['the child of “nap”', 'the sound of “turn”', 'the animation “lamb”'],
  );
});

test('an eSheep goes on by weight, and by where it is', async () => {
  const { file } = await imported({ 'animations.xml': sheep() });
  const { walk, scale, vanish, dropped } = nodesOf(file);
  assert.deepEqual(outcomes(file, walk.next, FLOOR), { walk: 0.75, 'nap.2': 0.25 });
  assert.deepEqual(outcomes(file, walk.next, { 'on-ledge': true }), { walk: 0.6, 'nap.2': 0.2, vanish: 0.2 });
  assert.deepEqual(outcomes(file, walk.edge, { 'at-wall': true }), { turn: 0.75, scale: 0.25 });
  assert.deepEqual(outcomes(file, walk.edge, { 'on-ledge': true }), { turn: 1 });
  assert.deepEqual([walk.fall, scale.edge, dropped.next, vanish.next], ['fall', 'fall', 'fall', 'spawn']);
});

test('more than 64 next animations keep their chances', async () => {
  const ids = Array.from({ length: 100 }, (_, index) => index + 2);
  const acts = ids.map((id) => act(id, `a${id}`, { start: [0, 0, 100 + id], frames: [0], next: [[1]] }));
  const { file } = await imported({
    'a.xml': sheep({ acts: [act(1, 'hub', { frames: [1], next: ids.map((id) => [id]) }), ...acts] }),
  });
  assertSound(file);
  assert.deepEqual(
    Object.values(outcomes(file, nodesOf(file).hub.next)),
    ids.map(() => 0.01),
  );
});

test('an expression is only ever arithmetic, and what is not is named', async () => {
  const withRepeat = (repeat) =>
    imported({ 'a.xml': sheep({ acts: [act(1, 'walk', { frames: [1, 99], repeat, next: [[1], [42]] })] }) });
  const converted = await withRepeat('2+(Convert(imageW/3,System.Int32)%4)');
  assert.equal(nodesOf(converted.file).walk.duration.min, 6);
  assert.match(converted.leftOut.join(), /frame 99 of “walk”.*the link from “walk” to 42/);
  for (const repeat of ['process.exit(1)', 'constructor', '1/0', '2+', '('.repeat(900)]) {
    assert.match((await withRepeat(repeat)).leftOut.join('\n'), /^the repeat of “walk”: /m, repeat);
  }
});

test('XML gives the same pet however it was saved', async () => {
  const text = sheep();
  const { file } = await imported({ 'a.xml': text });
  for (const saved of [
    `\uFEFF\n${text.replaceAll('\n', '\r\n')}`,
    Buffer.from(`\uFEFF${text.replace('utf-8', 'utf-16')}`, 'utf16le'),
    Buffer.from(text.replace('utf-8', 'ISO-8859-1'), 'latin1'),
    text.replace(/(\w{60})/g, '$1\n').replace('<animations ', '<!-- <Mascot> --><animations '),
  ]) {
    assert.deepEqual((await imported({ 'saved.txt': saved })).file, file);
  }
});

test('XML that is broken or past a limit is refused', async () => {
  await refuses(
    { 'a.xml': sheep().replace('</header>', '</head>') },
    /a\.xml cannot be used: line 3, column \d+\./,
  );
  await refuses({ 'a.xml': `<animations>${'<a>'.repeat(50_000)}` }, /nested over 64 deep/);
  await refuses({ 'a.xml': `<animations>${'<a/>'.repeat(400_001)}` }, /over 200,000 elements/);
  await refuses({ 'a.xml': sheep({ acts: Array(1001).fill(ACTS[1]) }) }, /over 1,000 animations/);
  await refuses({ 'a.xml': sheep({ tiles: [0, 2] }) }, /<tilesx>/);
  await refuses(
    { 'a.xml': '<svg/>' },
    /no known format.*eSheep.*Shimeji.*vscode-pets.*oneko.*petdex.*Aseprite/,
  );
});

test('a Shimeji keeps its poses, sequences, frequencies and next behaviours', async () => {
  const { file, leftOut } = await imported(shimeji());
  assertSound(file);
  const nodes = nodesOf(file);
  const { walk, scale, cling } = nodes;
  assert.deepEqual(
    [playedBy(unshared(file)).walk, file.sprites.walk.durations],
    [
      [1, 2],
      [200, 400],
    ],
  );
  assert.deepEqual(
    [walk.velocities, walk.to, walk.next],
    [
      [
        [50, 0],
        [100, 0],
      ],
      [0, 0],
      'scale',
    ],
  );
  assert.deepEqual(
    [scale.on, scale.velocity, scale.to, file.sprites.scale.grip],
    ['wall', [0, -200], [0, 0], [16, 32]],
  );
  assert.deepEqual([cling.on, cling.duration, file.sprites.cling.anchor], ['ceiling', 2, [16, 12]]);
  const [[wait, chance]] = Object.entries(outcomes(file, 'start', FLOOR));
  assert.deepEqual([nodes[wait].face, nodes[wait].duration, chance], ['right', { min: 1, max: 3 }, 0.75]);
  assert.deepEqual(outcomes(file, 'start', { 'on-ledge': true }), { [wait]: 1 });
  assert.deepEqual(outcomes(file, nodes[wait].next, FLOOR), { walk: 1 });
  assert.deepEqual(outcomes(file, cling.next, { 'at-ceiling': true, x: 0 }), outcomes(file, walk.fall));
  assert.deepEqual(leftOut, [
    'the behaviour “Bud”: it breeds',
    'ee/img/Blob/p6.png: the pet does not use it',
  ]);
});

test('a Japanese Shimeji is the same pet', async () => {
  const words = {
    ActionList: '動作リスト',
    ActionReference: '動作参照',
    Action: '動作',
    NextBehaviorList: '次の行動リスト',
    BehaviorList: '行動リスト',
    BehaviorReference: '行動参照',
    Behavior: '行動',
    Mascot: 'マスコット',
    Animation: 'アニメーション',
    Pose: 'ポーズ',
    Condition: '条件',
    Name: '名前',
    BorderType: '枠',
    Type: '種類',
    Class: 'クラス',
    ImageAnchor: '基準座標',
    Image: '画像',
    Velocity: '移動速度',
    Duration: '長さ',
    Frequency: '頻度',
    Add: '追加',
    TargetX: '目的地X',
    TargetY: '目的地Y',
    LookRight: '右向き',
    Gravity: '重力',
    Stay: '静止',
    Move: '移動',
    Sequence: '複合',
    Embedded: '組み込み',
    Floor: '地面',
    Wall: '壁',
    Ceiling: '天井',
    Fall: '落下する',
    Stand: '立つ',
    Walk: '歩く',
    Falling: '落ちる',
  };
  const translated = (text) =>
    text.replace(/(?<=[<" ]|<\/)\w+\b/g, (word) => (Object.hasOwn(words, word) ? words[word] : word));
  const { 'ee/conf/actions.xml': actions, 'ee/conf/behaviors.xml': behaviours, ...images } = shimeji();
  const japanese = await imported({
    ...images,
    'ee/conf/動作.xml': translated(actions),
    'ee/conf/行動.xml': translated(behaviours),
  });
  const english = await imported(shimeji());
  const meaning = ({ file }) => [
    file.sprites,
    file.nodes.map(({ type, sprite, on, duration, velocity, to }) => [
      type,
      sprite,
      on,
      duration,
      velocity,
      to,
    ]),
  ];
  assert.deepEqual(meaning(japanese), meaning(english));
});

test('each Shimeji takes its own conf, and half of one is refused', async () => {
  const files = shimeji();
  const quick = files['ee/conf/actions.xml'].replace('0,-8', '0,-20');
  const both = { ...files, 'ee/img/Quick/conf/actions.xml': quick };
  for (const number of [1, 2, 3, 4, 5]) both[`ee/img/Quick/p${number}.png`] = frame(number);
  assert.deepEqual(nodesOf((await imported(both, 'Quick')).file).scale.velocity, [0, -500]);
  assert.deepEqual(nodesOf((await imported(both, 'Blob')).file).scale.velocity, [0, -200]);
  delete files['ee/conf/behaviors.xml'];
  await refuses(files, /needs its behaviors\.xml too/);
});

test('a Shimeji whose action holds itself loses only that behaviour', async () => {
  const files = shimeji();
  files['ee/conf/actions.xml'] = files['ee/conf/actions.xml'].replace(
    'Name="Cling" Duration="50"',
    'Name="Up"',
  );
  const { file, leftOut } = await imported(files);
  assertSound(file);
  assert.match(leftOut.join('\n'), /the behaviour “Up”: the action “Up” holds itself/);
});

test('six sets of images in one zip are six pets with the standard behaviour', async () => {
  const set = shimejiSet('', 46);
  const names = ['A', 'B', 'C', 'D', 'E', 'F'];
  const all = names.flatMap((name) =>
    Object.entries(set).map(([path, bytes]) => [`img/${name}/${path}`, bytes]),
  );
  const files = { 'six.zip': zip(Object.fromEntries(all)) };
  assert.deepEqual(await namesOf(files), names);
  const { file, leftOut } = await imported(files, 'C');
  const few = await imported(shimejiSet('', 4));
  assertSound(file, few.file);
  const { walk, held, wall } = playedBy(unshared(file));
  assert.deepEqual([walk, held, new Set(wall)], [[1, 2, 1, 3], [5, 6], new Set([12, 13, 14])]);
  assert.deepEqual([Math.round(1000 / file.sprites.walk.fps), file.sprites.wall.grip[0]], [240, 64]);
  assert.ok(
    leftOut.every((line) => line.startsWith('six/img/C/')),
    leftOut,
  );
  assert.match(few.leftOut.join('\n'), /shime11\.png is missing/);
  await refuses({ 'shime2.png': frame(2) }, /needs shime1\.png/);
});

test('a Shimeji’s hotspot is listed as left out', async () => {
  const files = shimeji();
  const hotspot = '<Hotspot Shape="Rectangle" Origin="0,0" Size="8,8" Behavior="Pat"/></Animation>';
  files['ee/conf/actions.xml'] = files['ee/conf/actions.xml'].replace('</Animation>', hotspot);
  assert.match((await imported(files)).leftOut.join('\n'), /the hotspot for Pat/);
});
