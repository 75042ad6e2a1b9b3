// Completes dist/, which then holds just what a release does.

import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { studioPage } from './studio.mjs';

const SCRIPTS = ['gardenling-page.js', 'gardenling.js'];

/** The value of a tag's `integrity`. */
function integrityOf(name) {
  const hash = createHash('sha384').update(readFileSync(`dist/${name}`));
  return `sha384-${hash.digest('base64')}`;
}

export async function completePackage(bundler) {
  const studio = await studioPage(bundler, readFileSync('dist/gardenling.js', 'utf8'));
  writeFileSync('dist/gardenling-studio.html', studio);
  writeFileSync('dist/integrity.txt', SCRIPTS.map((name) => `${integrityOf(name)}  ${name}\n`).join(''));
  copyFileSync('assets/pet.schema.json', 'dist/pet.schema.json');
}
