// Draws the built-in sprites that a page names as pictures/NAME.svg or NAME.LOOK.svg, with the core's own renderer.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

/** CSS pixels to an art pixel. */
const SCALE = 2;

function svgOf({ data, width, height }) {
  const paths = new Map();
  for (let at = 0; at < width * height; at++) {
    if (data[at * 4 + 3] === 0) continue;
    const colour = Buffer.from(data.subarray(at * 4, at * 4 + 3)).toString('hex');
    paths.set(colour, `${paths.get(colour) ?? ''}M${at % width} ${Math.floor(at / width)}h1v1h-1z`);
  }
  const size = `width="${width * SCALE}" height="${height * SCALE}" viewBox="0 0 ${width} ${height}"`;
  const body = [...paths].map(([colour, path]) => `<path fill="#${colour}" d="${path}"/>`).join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} shape-rendering="crispEdges">${body}</svg>`;
}

/** `bundle` is a bundler's. */
export async function coreInNode(bundle) {
  const { outputFiles } = await bundle({ entryPoints: ['web/internal/core/core.ts'], write: false });
  globalThis.ImageData ??= class {
    constructor(data, width) {
      Object.assign(this, { data, width, height: data.length / 4 / width });
    }
  };
  const { loadCore } = await import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString('base64')}`
  );
  return loadCore();
}

export async function drawPictures(bundle, site) {
  const core = await coreInNode(bundle);
  mkdirSync(`${site}/pictures`, { recursive: true });
  for (const [path, name, look] of readFileSync(`${site}/index.html`, 'utf8').matchAll(
    /pictures\/([\w-]+)(?:\.(\w+))?\.svg/g,
  )) {
    const pixels = core.sprite(name, look);
    if (pixels) writeFileSync(`${site}/${path}`, svgOf(pixels));
    else console.warn(`The demo shows a sprite that does not exist: ${name}`);
  }
}
