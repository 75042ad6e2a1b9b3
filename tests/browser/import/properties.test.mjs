// Whatever comes in, out comes either a refusal or a pet file that the checker passes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { FIXTURES, problemsOf } from '../pet-file/npm-command.mjs';
import { aseprite, frame, gif, zip } from '../studio/art.mjs';
import { assertSound, bytesOf, imported, importers, variantsOf } from './importers.mjs';
import { act, sheep, shimeji } from './pets.mjs';

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 60);

function drawsFrom(seed) {
  const below = (count) => (
    (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0),
    Math.floor((seed / 2 ** 32) * count)
  );
  return { below, oneOf: (list) => list[below(list.length)] };
}

test('any eSheep animation lasts as long, and goes as far, as its steps do', async () => {
  const { below } = drawsFrom(1);
  const files = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [start, end] = [0, 1].map(() => [below(21) - 10, below(21) - 10, 50 + below(300)]);
    const frames = Array.from({ length: 1 + below(6) }, () => below(8));
    const [from, repeat] = [below(frames.length), below(3) * below(60)];
    const { file } = await imported({
      'a.xml': sheep({ acts: [act(1, 'go', { start, end, frames, from, repeat, next: [[1]] })] }),
    });
    files.push(file);
    const steps = frames.length + (frames.length - from) * repeat;
    const wanted = [
      steps * start[2] + ((end[2] - start[2]) * (steps - 1)) / 2,
      ...[0, 1].map((axis) => steps * (steps > 1 ? (start[axis] + end[axis]) / 2 : start[axis])),
    ];
    const got = [0, 0, 0];
    for (const node of file.nodes.filter(({ id }) => id.startsWith('go'))) {
      const sprite = file.sprites[node.sprite];
      const { velocity = [0, 0], endVelocity = velocity } = node;
      (sprite.frames ?? [0]).forEach((_, index) => {
        const time = (sprite.durations?.[index] ?? 1000 / sprite.fps) * (node.duration.min ?? 1);
        const [x, y] =
          node.velocities?.[index] ?? [0, 1].map((axis) => (velocity[axis] + endVelocity[axis]) / 2);
        [time, ((sprite.flip ? -x : x) * time) / 1000, (y * time) / 1000].forEach(
          (value, at) => (got[at] += value),
        );
      });
    }
    got.forEach((value, at) =>
      assert.ok(
        Math.abs(value - wanted[at]) <= 2 + Math.abs(wanted[at]) / 100,
        `round ${round}: ${got} for ${wanted}`,
      ),
    );
  }
  assertSound(...files);
});

const ODD = [
  '',
  '-1',
  '0',
  '1e99',
  '99999999',
  '0.5',
  'NaN',
  'random',
  '__proto__',
  '猫',
  '${',
  'true',
  'Up',
];

function spoiled(content, { below, oneOf }) {
  const bytes = Buffer.from(bytesOf(content));
  if (content instanceof Uint8Array) {
    for (let left = 1 + below(3); left > 0; left--)
      bytes[below(bytes.length)] = oneOf([0, 1, 127, 255, below(256)]);
    return bytes;
  }
  const pieces = bytes.toString().split(/((?<==")[^"]*|(?<=>)[^<\s]+(?=<)|(?<=":)\d+)/);
  for (let left = 1 + below(3); left > 0; left--) pieces[1 + 2 * below(pieces.length >> 1)] = oneOf(ODD);
  return pieces.join('');
}

test('spoiled files are refused, or make a pet that the checker passes', async () => {
  const film = gif([1, 2].map((number) => ({ number, left: 0, delay: 100 })));
  const seeds = [
    [{ 'a.xml': sheep() }, 'a.xml'],
    [shimeji(), 'ee/conf/actions.xml'],
    [shimeji(), 'ee/conf/behaviors.xml'],
    [aseprite({ form: 'hash', tags: [{ name: 'walk', from: 0, to: 3 }] }), 'creature.json'],
    [{ 'a.zip': zip({ 'walk1.png': frame(1), 'walk2.png': frame(2) }) }, 'a.zip'],
    [{ 'red_idle_8fps.gif': film }, 'red_idle_8fps.gif'],
    [{ 'walk.webp': readFileSync(join(FIXTURES, 'images/animated.webp')) }, 'walk.webp'],
  ];
  const draws = drawsFrom(2);
  const made = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [files, path] of seeds) {
      try {
        const [variant] = await variantsOf({ ...files, [path]: spoiled(files[path], draws) });
        const draft = await variant.read();
        if (draft.animations.length > 0) made.push([`${path}, round ${round}`, importers.buildPet(draft)]);
      } catch (error) {
        assert.ok(error instanceof importers.Refusal, `${path}, round ${round}: ${error.stack}`);
      }
    }
  }
  assert.ok(made.length > 2 * ROUNDS);
  const problems = problemsOf(
    made.map(([, file]) => JSON.stringify(file)),
    join(FIXTURES, 'images'),
  );
  problems.forEach((found, index) =>
    assert.deepEqual(
      found.filter(({ severity }) => severity === 'error'),
      [],
      made[index][0],
    ),
  );
});
