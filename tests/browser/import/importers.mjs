// The importers, bundled for Node as the command has them, so that many imports cost one start.
import { build } from 'esbuild';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import assert from 'node:assert/strict';
import { FIXTURES, problemsOf, ROOT } from '../pet-file/npm-command.mjs';

const folder = mkdtempSync(join(tmpdir(), 'gardenling-'));
const outfile = join(folder, 'importers.mjs');
await build({
  stdin: {
    contents:
      "export * from './web/import'; export * from './web/cli/decode'; export * from './web/cli/sheets';",
    resolveDir: ROOT,
  },
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'es2022',
  mainFields: ['module', 'main'],
  loader: { '.wasm': 'binary' },
  banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  outfile,
});
export const importers = await import(pathToFileURL(outfile));
rmSync(folder, { recursive: true });

export const bytesOf = (content) =>
  new Uint8Array(
    content instanceof Uint8Array
      ? content
      : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)),
  );

/** `files` maps paths to bytes, text or JSON. */
export function variantsOf(files) {
  const sources = Object.entries(files).map(([path, content]) => {
    const bytes = bytesOf(content);
    return { path, size: bytes.length, read: async () => bytes };
  });
  return importers.survey(sources, importers.decode);
}

export const namesOf = async (files) => (await variantsOf(files)).map(({ name }) => name);

/** The only variant, or the one of that name: its draft, its pet file, and a line for each thing left out. */
export async function imported(files, name) {
  const variants = (await variantsOf(files)).filter((variant) => !name || variant.name === name);
  assert.equal(variants.length, 1);
  const draft = await variants[0].read();
  return {
    draft,
    file: importers.buildPet(draft),
    leftOut: draft.leftOut.map(({ name, why }) => `${name}: ${why}`),
  };
}

export const refuses = (files, message) =>
  assert.rejects(
    imported(files),
    (error) => (
      assert.ok(error instanceof importers.Refusal, error),
      assert.match(error.message, message),
      true
    ),
  );

export function assertSound(...files) {
  const problems = problemsOf(
    files.map((file) => JSON.stringify(file)),
    join(FIXTURES, 'images'),
  );
  assert.deepEqual(problems.flat(), []);
}

/** The file with each shared picture in the sprites that use it. */
export const unshared = (file) => ({
  sprites: Object.fromEntries(
    Object.entries(file.sprites).map(([name, sprite]) => [
      name,
      { ...sprite, image: file.images?.[sprite.image.slice(1)] ?? sprite.image },
    ]),
  ),
});

/** The nodes that take time to which a link leads, each with its chance, if just these facts hold. */
export function outcomes({ nodes }, id, facts = {}, chance = 1, found = {}) {
  const node = nodes.find((node) => node.id === id);
  if (node.type === 'random') {
    const total = node.paths.reduce((sum, { weight }) => sum + weight, 0);
    for (const { next, weight } of node.paths)
      outcomes({ nodes }, next, facts, (chance * weight) / total, found);
  } else if (node.type === 'if') {
    const value = facts[node.fact];
    const holds = typeof value === 'number' ? value >= (node.min ?? 0) && value <= (node.max ?? 100) : value;
    outcomes({ nodes }, holds ? node.then : node.else, facts, chance, found);
  } else if (node.sprite) {
    found[node.id] = Math.round(1000 * ((found[node.id] ?? 0) + chance)) / 1000;
  } else {
    outcomes({ nodes }, node.next, facts, chance, found);
  }
  return found;
}
