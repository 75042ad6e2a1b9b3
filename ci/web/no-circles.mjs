// An ESLint rule against circles of imports. The usual one passes over `import type`, which ties files just as tightly.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

/** The project's own sources that a text imports, statically or not, and where it names each. */
const importsIn = (file, text) =>
  ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const base = resolve(dirname(file), fileName);
    const path =
      fileName.startsWith('.') && ['.ts', '.tsx', '/index.ts'].map((end) => base + end).find(existsSync);
    return path ? { path, pos } : [];
  });

const known = new Map();

function importsOf(file) {
  const { mtimeMs } = statSync(file);
  if (known.get(file)?.mtimeMs !== mtimeMs)
    known.set(file, { mtimeMs, imports: importsIn(file, readFileSync(file, 'utf8')) });
  return known.get(file).imports;
}

/** The shortest chain of imports from one file to another, if there is one. */
function chainBetween(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const { path } of importsOf(file)) if (!chains.has(path)) chains.set(path, [...chain, path]);
  }
  return undefined;
}

export const noCircles = {
  meta: { type: 'problem', messages: { circle: 'A circle of imports: {{chain}}' } },
  create: ({ filename, sourceCode, cwd, report }) => ({
    Program() {
      for (const { path, pos } of importsIn(filename, sourceCode.text)) {
        const chain = chainBetween(path, filename)?.map((file) => relative(cwd, file));
        if (chain)
          report({
            loc: sourceCode.getLocFromIndex(pos),
            messageId: 'circle',
            data: { chain: chain.join(' -> ') },
          });
      }
    },
  }),
};
