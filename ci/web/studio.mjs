// Builds the whole studio as one page that asks for no other file, so that it works from a disk too.

import { readFileSync } from 'node:fs';
import { noticesFor, noticesOfPackages } from './notices.mjs';

const read = (path) => readFileSync(path, 'utf8');

/** `script` is the built embed, which the live pet runs and the export hands over. */
export async function studioPage({ bundle }, script) {
  const { outputFiles, metafile } = await bundle({
    entryPoints: ['shell/studio/main.tsx'],
    outdir: 'unwritten',
    write: false,
    loader: { '.png': 'dataurl', '.html': 'text' },
    metafile: true,
  });
  const output = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text;
  const notices = `${noticesFor(JSON.parse(read('package.json')).version)}\n${noticesOfPackages(Object.keys(metafile.inputs))}`;
  // Within a script element, "<!--" makes the parser pass over the end tag. esbuild sees to "</script" itself.
  const program = (output('.js') + notices).replaceAll('<!--', '\\x3c!--');
  const carried = JSON.stringify(script).replaceAll('<', '\\u003c');
  const parts = `<style>${output('.css')}</style>
<script type="application/json" id="embed">${carried}</script>
<script type="module">${program}</script>`;
  return read('shell/studio/index.html').replace(/<!-- The build puts .*? -->/, () => parts);
}
