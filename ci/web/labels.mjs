// Packs the tables of English labels as they are bundled. web/internal/labels/unpack.ts has the format.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** Anything else, such as a text with an escape or a `|`, stays as it is written. */
const ENTRY = /^ {2}'(\w+)\.([\w-]+)':\s+'([^'\\|=\n]+)',\n+/gm;
const RUN = new RegExp(`(?:${ENTRY.source})+`, 'gm');

const spelledOut = (word) => word[0].toUpperCase() + word.slice(1).replaceAll('-', ' ');

function packRun(run) {
  const items = [...run.matchAll(ENTRY)].map(([, group, word, text], index, all) => {
    const key = group === all[index - 1]?.[1] ? word : `${group}.${word}`;
    return text === spelledOut(word) ? key : `${key}=${text}`;
  });
  return `...unpackLabels(${JSON.stringify(items.join('|'))}),\n`;
}

export const LABEL_FILES = /web.internal.*(labels|lines)\.ts$/;

export function loadLabels({ path }) {
  const unpacker = JSON.stringify(resolve('web/internal/labels/unpack.ts'));
  const packed = readFileSync(path, 'utf8').replace(
    // Only a whole table is packed, so that one which nothing uses can still be left out.
    /= \{\n([^]*?)^\};/gm,
    (whole, body) =>
      body.match(RUN) ? `= /* @__PURE__ */ (() => ({${body.replace(RUN, packRun)}}))();` : whole,
  );
  return { contents: `import { unpackLabels } from ${unpacker};\n${packed}`, loader: 'ts' };
}
