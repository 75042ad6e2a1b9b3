// One labelled picture of all the rare sights.
import { readFileSync } from 'node:fs';
import { gardenling, scratch } from './camera.mjs';

export function sightsSheet() {
  const { rows } = JSON.parse(readFileSync('assets/catalogue.json', 'utf8')).tables.RareSight;
  const file = `${scratch}/sights.png`;
  gardenling('sheet', ...rows.map(({ id }) => id), '--scale', 3, '-o', file);
  return readFileSync(file);
}
