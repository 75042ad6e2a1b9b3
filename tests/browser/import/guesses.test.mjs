// What the importers work out for themselves: roles, facing, grounds, chances and lengths.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import jpeg from 'jpeg-js';
import { blank, frame, petdexSheet, playedBy, png, sheet } from '../studio/art.mjs';
import { imported, importers, namesOf, outcomes, refuses, unshared } from './importers.mjs';
import { act, sheep } from './pets.mjs';

const WHITE = [255, 255, 255, 255];
const INK = [20, 20, 60, 255];
const played = async (files) => playedBy(unshared((await imported(files)).file));
const nodeOf = (file, id) => file.nodes.find((node) => node.id === id);
const alphaAt = ({ width, data }, x, y) => data[4 * (y * width + x) + 3];

function painted(width, height, colorAt) {
  const image = blank(width, height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) image.data.set(colorAt(x, y) ?? [0, 0, 0, 0], 4 * (y * width + x));
  return image;
}
const pixelsOf = (image) => importers.decode(new Uint8Array(png(image)));

/** A dark ring round a white middle, on paper that darkens to the right. */
const ring = (width, height, shade = 0) =>
  painted(width, height, (x, y) => {
    const far = Math.hypot(x - width / 2, y - height / 2) / height;
    const paper = 255 - (shade * x) / width;
    return far > 0.3 ? [paper, paper, paper, 255] : far > 0.2 ? INK : WHITE;
  });

test('an eSheep’s roles come from what its animations do', async () => {
  const hub = [2, 3, 4, 5, 6].map((id) => [id, 20]);
  const back = { repeat: 5, next: [[1]] };
  const acts = [
    act(1, 'eins', { frames: [0], repeat: 5, next: hub }),
    act(2, 'run_up', { start: [0, -6], frames: [1, 2], ...back }),
    act(3, 'drei', { start: [-3], frames: [3, 4], ...back }),
    act(4, 'vier', { start: [-9], frames: [4, 5], ...back }),
    act(5, 'fünf', { start: [0, 0, 800], frames: [6, 7], ...back, repeat: 20 }),
    act(6, 'walk', { frames: [2], ...back }),
  ];
  const { idle, walk, run, sleep } = await played({ 'a.xml': sheep({ acts }) });
  assert.deepEqual({ idle, walk, run, sleep }, { idle: [0], walk: [3, 4], run: [4, 5], sleep: [6, 7] });
});

test('an eSheep faces the way that it walks, and never idles in an empty frame', async () => {
  const picture = sheet([[null, 1, 2]], { cell: [20, 20] });
  for (const [x, flip, face] of [
    [4, undefined, 'right'],
    [-4, true, 'left'],
  ]) {
    const acts = [
      act(1, 'stand', { frames: [0], next: [[2]] }),
      act(2, 'go', { start: [x, 0, 200], frames: [1, 2], repeat: 3, next: [[2]] }),
    ];
    const { file } = await imported({ 'a.xml': sheep({ acts, picture, tiles: [3, 1] }) });
    assert.deepEqual(
      [file.sprites.walk.flip, nodeOf(file, 'spawn').face, nodeOf(file, 'go').velocity],
      [flip, face, [20, 0]],
    );
    assert.deepEqual(playedBy(unshared(file)).idle, [1]);
  }
  const acts = [act(1, 'stand', { frames: [0] })];
  await refuses({ 'a.xml': sheep({ acts, picture, tiles: [3, 1] }) }, /frames that it plays are empty/);
});

test('XML that is not in its declared encoding keeps its name, or is refused for that', async () => {
  for (const declared of ['ISO-8859-1', 'Shift_JIS', 'utf-16', 'unheard-of'])
    assert.equal((await imported({ 'a.xml': sheep().replace('utf-8', declared) })).file.name, 'Blöb');
  await refuses({ 'a.xml': Buffer.from(sheep(), 'latin1') }, /cannot be read as UTF-8\. Save it again/);
});

test('the limit on elements is exact', async () => {
  const own = sheep().match(/<\w/g).length;
  const withCount = (count) => ({
    'a.xml': sheep().replace('<header>', `<header><!-- <b> --><![CDATA[<b>]]>${'<a/>'.repeat(count - own)}`),
  });
  assert.equal((await imported(withCount(200_000))).file.name, 'Blöb');
  await refuses(withCount(200_001), /over 200,000 elements/);
});

const animation = (image, condition) =>
  `<Animation ${condition ? `Condition="#{${condition}}"` : ''}><Pose Image="/p${image}.png" ImageAnchor="8,16" Duration="10"/></Animation>`;
const action = (name, animations, more = 'Type="Animate" BorderType="Floor"') =>
  `<Action Name="${name}" ${more}>${animations.join('')}</Action>`;
const mascot = (actions, behaviour, images = {}) => ({
  'actions.xml': `<Mascot><ActionList>${action('Stand', [animation(1)], 'Type="Stay"')}${actions.join('')}</ActionList></Mascot>`,
  'behaviors.xml': `<Mascot><BehaviorList><Behavior Name="${behaviour}" Frequency="1"/></BehaviorList></Mascot>`,
  ...{ 'p1.png': frame(1), 'p2.png': frame(2), 'p3.png': frame(3), ...images },
});

/** The chance of each picture that the first behaviour may begin with. */
function chancesOf(file) {
  const pictures = playedBy(unshared(file));
  const found = Object.entries(outcomes(file, 'start', { 'on-floor': true, x: 50 }));
  return Object.fromEntries(found.map(([id, chance]) => [pictures[nodeOf(file, id).sprite], chance]));
}

test('each of a Shimeji’s animations plays as often as it is the first whose condition holds', async () => {
  const cursor = (y) => `mascot.environment.cursor.y &lt; ${y}`;
  for (const [conditions, chances] of [
    [['Math.random() &lt; 0.5', 'Math.random() &lt; 0.5'], { 1: 0.5, 2: 0.25, 3: 0.25 }],
    [['Math.random() &lt; 0.02', 'false'], { 1: 0.02, 3: 0.98 }],
    [[cursor(180), cursor(360)], { 1: 0.25, 2: 0.25, 3: 0.5 }],
  ]) {
    const animations = [1, 2, 3].map((image) => animation(image, conditions[image - 1]));
    assert.deepEqual(chancesOf((await imported(mascot([action('Mood', animations)], 'Mood'))).file), chances);
  }
});

test('a condition that a page cannot answer costs only its own animation', async () => {
  const walk = action('Walk', [animation(2, 'mascot.weather.isWet()'), animation(3)]);
  const { file, leftOut } = await imported(mascot([walk], 'Walk'));
  assert.deepEqual([chancesOf(file), playedBy(unshared(file)).walk], [{ 3: 1 }, [3]]);
  assert.match(leftOut[0], /^animation 1 of the action “Walk”: a page has no “mascot.weather.isWet”/);
  const fall = action(
    'Drop',
    [animation(2, 'VelocityY &lt; 0'), animation(3)],
    'Type="Embedded" Class="a.Fall"',
  );
  assert.deepEqual(chancesOf((await imported(mascot([fall], 'Drop'))).file), { 3: 1 });
});

test('a sequence ends after its Duration', async () => {
  for (const [attributes, steps, seconds] of [
    ['Loop="true" Duration="100"', ['Name="Hop"'], 4],
    ['Loop="true" Duration="25"', ['Name="Hop"'], 1],
    ['Duration="30"', ['Name="Hop"', 'Name="Stand"', 'Name="Hop"'], 1.2],
    ['Duration="500"', ['Name="Hop"', 'Name="Stand" Duration="15"'], 1],
  ]) {
    const references = steps.map((step) => `<ActionReference ${step}/>`);
    const dance = action('Dance', references, `Type="Sequence" ${attributes}`);
    const { file } = await imported(mascot([action('Hop', [animation(2)]), dance], 'Dance'));
    const first = nodeOf(file, 'start').next;
    const lengths = [];
    for (let id = first; lengths.length === 0 || (id !== first && lengths.length < 99);) {
      const { duration, next } = nodeOf(file, id);
      lengths.push(duration.mode ? 400 : 1000 * duration);
      id = next;
    }
    assert.equal(lengths.reduce((sum, length) => sum + length) / 1000, seconds, attributes);
  }
});

test('of a Shimeji with too many pixels, only the large sprites are shrunk, and keep their size', async () => {
  const large = frame(2, { cell: [1500, 1500], scale: 60 });
  const names = [4, 5, 6, 7, 8, 9, 10, 11];
  const poses = names.map((name) => `<Pose Image="/p${name}.png" ImageAnchor="750,1500" Duration="5"/>`);
  const images = Object.fromEntries(names.map((name) => [`p${name}.png`, large]));
  const { file, leftOut } = await imported(
    mascot([action('Grow', [`<Animation>${poses.join('')}</Animation>`])], 'Grow', images),
  );
  const { idle, grow } = file.sprites;
  assert.deepEqual([idle.cell, idle.scale], [[16, 16], 0.5]);
  assert.deepEqual([grow.cell, grow.scale, grow.anchor], [[750, 750], 1, [375, 750]]);
  assert.match(leftOut[0], /“grow”: it is shrunk to 1\/2/);
});

test('numbers before names count animations, unless the names repeat', async () => {
  const files = (...names) => Object.fromEntries(names.map((name, at) => [`${name}.png`, frame(at + 1)]));
  assert.deepEqual(await played(files('1-idle', '2-walk', '3-fall')), { idle: [1], walk: [2], fall: [3] });
  assert.equal((await namesOf(files('cat_01_idle', 'cat_02_walk'))).length, 1);
  assert.deepEqual(await namesOf(files('1-idle', '1-walk', '2-idle', '2-walk')), ['1', '2']);
});

test('a role goes to its own name before a word that means the same', async () => {
  for (const [loose, exact] of [
    ['lay_0', 'sleep_0'],
    ['lie', 'sleeping'],
    ['nap', 'sleep_loop'],
  ])
    assert.deepEqual((await played({ [`${loose}.png`]: frame(1), [`${exact}.png`]: frame(2) })).sleep, [2]);
});

test('a “#” in an Aseprite title is no tag', async () => {
  const frameTags = ['idle', 'walk'].map((name, at) => ({ name, from: at, to: at }));
  for (const nameOf of [
    (at) => `owl #7 ${at}.aseprite`,
    (at) => `owl #7 #${frameTags[at].name} 0.aseprite`,
  ]) {
    const frames = [0, 1].map((at) => ({ filename: nameOf(at), frame: { x: 16 * at, y: 0, w: 16, h: 16 } }));
    const files = { 'owl.json': { frames, meta: { frameTags } }, 'owl.png': sheet([[1, 2]]) };
    assert.deepEqual(await played(files), { idle: [1], walk: [2] });
  }
});

test('petdex’s usual timing is only for its usual frames', async () => {
  const json = { displayName: 'Owl', animations: { idle: { frames: [2, 1, 0] } } };
  const { draft } = await imported({ 'pet.json': json, 'spritesheet.png': petdexSheet() });
  const timingOf = (wanted) => draft.animations.find(({ name }) => name === wanted).milliseconds;
  assert.deepEqual(
    [timingOf('idle'), timingOf('wave')],
    [
      [125, 125, 125],
      [140, 140, 140, 280],
    ],
  );
});

test('a sheet of directions walks with the one that faces right', async () => {
  const beaks = [
    [7, 13],
    [7, 2],
    [2, 7],
    [13, 7],
  ];
  const colorAt = (direction, step, x, y) => {
    const [beakX, beakY] = beaks[direction];
    if (Math.abs(x - beakX) <= 1 && Math.abs(y - beakY) <= 1) return WHITE;
    return x >= 4 && x < 12 && y >= 4 + (step % 2) / 2 && y < 12 && (y > 4 || x === 7 || x === 8)
      ? INK
      : undefined;
  };
  const cutsOf = async (at) => {
    const image = await pixelsOf(painted(64, 64, (x, y) => at(x >> 4, y >> 4, x % 16, y % 16)));
    const cuts = importers.guessCuts({ path: 'a.png', image }, importers.gridOf(image, 16, 16), []);
    return ['idle', 'walk'].map((wanted) => cuts.find(({ name }) => name === wanted).cells);
  };
  assert.deepEqual(await cutsOf(colorAt), [[3], [3, 7, 11, 15]]);
  assert.deepEqual(await cutsOf((column, row, x, y) => colorAt(row, column, x, y)), [[12], [12, 13, 14, 15]]);
  assert.deepEqual(await cutsOf((column, row, x, y) => colorAt(3, column, x, y)), [
    [0, 1, 2, 3],
    [4, 5, 6, 7],
  ]);
});

test('a ground goes from the edges inwards, in a sheet and in frames', async () => {
  const one = ring(40, 40);
  const strip = painted(120, 40, (x, y) => one.data.subarray(4 * (y * 40 + (x % 40))).subarray(0, 4));
  const cleared = importers.withoutGround(await pixelsOf(strip));
  assert.deepEqual(
    [0, 20, 40, 60, 100].map((x) => alphaAt(cleared, x, 20)),
    [0, 255, 0, 255, 255],
  );
  const { draft } = await imported({ 'walk_0.png': png(one), 'walk_1.png': png(ring(40, 40, 20)) });
  for (const { image } of draft.animations[0].frames)
    assert.deepEqual([alphaAt(image, 39, 0), alphaAt(image, 20, 20)], [0, 255]);
});

test('one drawing is cut out of its paper, and a picture with no ground is warned of', async () => {
  const guess = async (bytes) =>
    importers.guessSheet({ path: 'a.jpg', image: await importers.decode(new Uint8Array(bytes)) }, [], true);
  for (const bytes of [png(ring(800, 400)), jpeg.encode(ring(900, 700, 60), 80).data]) {
    const [{ frames }] = (await guess(bytes)).animations;
    const [{ image }] = frames;
    assert.ok(frames.length === 1 && image.width <= 128 && Math.abs(image.width - image.height) <= 2);
    assert.deepEqual([alphaAt(image, 0, 0), alphaAt(image, image.width >> 1, image.height >> 1)], [0, 255]);
  }
  const busy = painted(50, 40, (x, y) => [(x * 97) % 256, (y * 61 + x * 43) % 256, 0, 255]);
  assert.match((await guess(png(busy))).lines.join(), /warning: .*the pet is a rectangle/);
});

test('the command stands a photograph upright', async () => {
  const { data } = jpeg.encode(
    painted(32, 16, (x, y) => (x < 8 && y < 8 ? WHITE : INK)),
    90,
  );
  for (const [orientation, width, x, y] of [
    [1, 32, 3, 3],
    [3, 32, 28, 12],
    [6, 16, 12, 3],
    [8, 16, 3, 28],
  ]) {
    const exif = `ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`;
    const bytes = Buffer.concat([
      data.subarray(0, 2),
      Buffer.from(exif.replaceAll(' ', ''), 'hex'),
      data.subarray(2),
    ]);
    const image = await importers.decode(new Uint8Array(bytes));
    assert.ok(image.width === width && image.data[4 * (y * width + x)] > 200, `${orientation}`);
  }
});
