// Copies the scripts from dist/ to web/release/, and lists the value of each for a tag's `integrity`.

import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const FOLDER = 'web/release';

mkdirSync(FOLDER, { recursive: true });
const lines = readdirSync('dist')
  .filter((name) => name.endsWith('.js'))
  .map((name) => {
    const script = readFileSync(`dist/${name}`);
    writeFileSync(`${FOLDER}/${name}`, script);
    return `sha384-${createHash('sha384').update(script).digest('base64')}  ${name}\n`;
  });
writeFileSync(`${FOLDER}/integrity.txt`, lines.join(''));
console.log(`Wrote into ${FOLDER}:\n${lines.join('')}`);
