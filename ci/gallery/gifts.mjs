// A picture of each gift where it stands, found by comparing the garden with and without it.
import { readFileSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { scratch, shoot } from './camera.mjs';
import { differences, enlarge } from './images.mjs';

const SIZE = { width: 144, height: 120 };
/** A large gift gets a smaller scale, so that it fits. */
const SCALES = [3, 2, 1];

export const giftIds = JSON.parse(readFileSync('assets/pet.schema.json', 'utf8')).definitions.gift.enum;

const middle = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const clamp = (value, max) => Math.max(0, Math.min(Math.round(value), max));

/** A pet with clear art stands in front of nothing. */
function emptyGardenWith(gifts) {
  const clear = PNG.sync.write(new PNG({ width: 1, height: 1 })).toString('base64');
  const file = `${scratch}/invisible.json`;
  writeFileSync(file, JSON.stringify({ sprites: { idle: { image: `data:image/png;base64,${clear}` } } }));
  return shoot(['--graph', file, '--garden', '--gifts', gifts, '--seconds', 0])[0];
}

/** Where a span of `length` begins so as to be centred on `values`, or on the bulk of them if they do not fit. */
function startAround(values, length, limit) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return clamp(
    (most - least < length ? (least + most + 1) / 2 : middle(values)) - length / 2,
    limit - length,
  );
}

export function giftPicture(id) {
  const garden = emptyGardenWith(id);
  const places = differences(garden, emptyGardenWith('none'));
  if (places.length === 0) throw new Error(`the gift ${id} does not show`);
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const scale = SCALES.find((each) => (Math.max(...ys) - Math.min(...ys)) * each < SIZE.height) ?? 1;
  const [width, height] = [SIZE.width / scale, SIZE.height / scale];
  const box = {
    x: startAround(xs, width, garden.width),
    y: startAround(ys, height, garden.height),
    width,
    height,
  };
  return enlarge(garden, scale, box);
}
