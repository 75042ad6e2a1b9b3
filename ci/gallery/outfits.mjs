// A picture of the pet in each look, coat and hat, where it stands when a run begins.
import { readFileSync } from 'node:fs';
import { shoot } from './camera.mjs';
import { differences, enlarge } from './images.mjs';

const SCALE = 3;
const SIZE = { width: 40, height: 38 };

const { tables } = JSON.parse(readFileSync('assets/catalogue.json', 'utf8'));
const idsOf = ({ rows }) => rows.map((row) => row.id ?? row);
export const vegetableIds = tables.Look.rows.filter((row) => !row.coats);
export const animals = tables.Look.rows
  .filter((row) => row.coats)
  .map(({ id, coats }) => ({ id, coats: coats.split(' ') }));
export const hatIds = idsOf(tables.Hat).slice(1);

const gardenWith = (...options) => shoot(['--gifts', 'none', '--seconds', 0, ...options])[0];

export function outfitPicture(...options) {
  // Only the pet differs between two looks.
  const places = differences(gardenWith(), gardenWith('--look', 'pumpkin'));
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const x = (Math.min(...xs) + Math.max(...xs) + 1 - SIZE.width) >> 1;
  return enlarge(gardenWith(...options), SCALE, { x, y: Math.max(...ys) + 5 - SIZE.height, ...SIZE });
}
