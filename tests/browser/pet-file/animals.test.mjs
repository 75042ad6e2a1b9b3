// The cat, the duck and the snail, as the package ships them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { inCheckout } from '../support/server.mjs';

const ON_THE_PAGE =
  `idle sit sleep yawn groom walk run jump land wall hang held fall dazed happy wave talk dance
  alert startled greet eat with-ball`.split(/\s+/);

for (const animal of ['cat', 'duck', 'snail']) {
  test(`the ${animal} has every page animation, and touches what it stands on, climbs or hangs from`, () => {
    const read = (name) => readFileSync(inCheckout(`assets/pets/${name}`));
    const { sprites } = JSON.parse(read(`${animal}.json`));
    assert.deepEqual(
      ON_THE_PAGE.filter((name) => !(name in sprites)),
      [],
    );

    const sheet = PNG.sync.read(read(sprites.idle.image));
    const [width, height] = sprites.idle.cell;
    const across = sheet.width / width;
    const edges = {
      walk: (_, y) => y === height - 1,
      wall: (x) => x === width - 1,
      hang: (_, y) => y === 0,
    };
    for (const [name, onEdge] of Object.entries(edges)) {
      for (const cell of sprites[name].frames) {
        const corner = Math.floor(cell / across) * height * sheet.width + (cell % across) * width;
        const touches = Array.from({ length: width * height }).some((_, at) => {
          const [x, y] = [at % width, Math.floor(at / width)];
          return onEdge(x, y) && sheet.data[(corner + y * sheet.width + x) * 4 + 3] > 0;
        });
        assert.ok(touches, `${name}, cell ${cell}`);
      }
    }
  });
}
