// Builds the landing page, the manual and the studio into build/site, around the files in dist/.

import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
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

/** The site's studio is the released one, with a way back to the landing page. */
function writeStudio() {
  const page = readFileSync('dist/gardenling-studio.html', 'utf8');
  mkdirSync(`${SITE}/studio`);
  writeFileSync(`${SITE}/studio/index.html`, page.replace('<title>', '<link rel="index" href="../" />$&'));
}

export async function buildSite({ bundle }) {
  rmSync(SITE, { recursive: true, force: true });
  cpSync('dist', SITE, { recursive: true });
  cpSync('assets/labels', `${SITE}/labels`, { recursive: true });
  cpSync('assets/pets', `${SITE}/pets`, { recursive: true });
  cpSync('shell', SITE, {
    recursive: true,
    filter: (path) => !/\.ts$|^shell\/(studio|extension)$/.test(path),
  });
  writeStudio();
  const { metafile } = await bundle({
    entryPoints: ['shell/main.ts'],
    outdir: SITE,
    loader: { '.woff2': 'file', '.svg': 'dataurl' },
    metafile: true,
  });
  writeFileSync(`${SITE}/licences.txt`, licencesOf(metafile).join('\n'));
  writeManual(SITE);
  await drawPictures(bundle, SITE);
}
