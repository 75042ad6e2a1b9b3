// Builds the landing page, the manual and the studio into build/site, around the files in dist/.

import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { writeManual } from './manual.mjs';
import { drawPictures } from './pictures.mjs';

const SITE = 'build/site';

/** The licence of each npm package that the bundles took code or a typeface from. */
function licencesOf({ inputs }) {
  const folders = Object.keys(inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return `== ${name} ==\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : license}\n`;
  });
}

export async function buildSite({ bundle }) {
  rmSync(SITE, { recursive: true, force: true });
  cpSync('dist', SITE, { recursive: true, filter: (path) => !/cli\.mjs$|\.d\.ts$/.test(path) });
  cpSync('assets/labels', `${SITE}/labels`, { recursive: true });
  cpSync('assets/pets', `${SITE}/pets`, { recursive: true });
  cpSync('assets/pet.schema.json', `${SITE}/pet.schema.json`);
  cpSync('shell', SITE, { recursive: true, filter: (path) => !/\.tsx?$/.test(path) });
  const entryPoints = readdirSync('shell', { recursive: true })
    .filter((path) => /(^|\/)main\.tsx?$/.test(path))
    .map((path) => `shell/${path}`);
  const { metafile } = await bundle({
    entryPoints,
    outbase: 'shell',
    outdir: SITE,
    loader: { '.woff2': 'file', '.svg': 'dataurl' },
    metafile: true,
  });
  writeFileSync(`${SITE}/licences.txt`, licencesOf(metafile).join('\n'));
  writeManual(SITE);
  const { outputFiles } = await bundle({ entryPoints: ['web/internal/core/core.ts'], write: false });
  await drawPictures(outputFiles[0].text, SITE);
}
