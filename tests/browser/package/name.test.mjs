// The package is on no registry, so anyone may publish another under its name. Nothing of ours may lead there.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inCheckout } from '../support/server.mjs';

const TOOL = String.raw`\b(npx|pnpx|bunx|(npm|pnpm|yarn|bun|deno)\s+(i|install|add|exec|x|dlx|create|global\s+add))`;
const HOST = String.raw`(unpkg\.com|jsdelivr\.net/npm|esm\.(sh|run)|skypack\.dev|npmjs\.(com|org)(/package)?)/`;
const FETCHES = new RegExp(
  String.raw`(${TOOL}(\s+-[\w-]+)*[\s=]+["']?|${HOST}|npm:)gardenling(?![\w-]|\.\w)|"gardenling":\s*"([\d^~*]|latest)`,
  'g',
);

test('the pattern knows a command that asks a registry for the name from one that does not', () => {
  const asking = [
    'npx gardenling check',
    'npx --no gardenling',
    'npm i -D gardenling@1',
    'pnpm dlx gardenling',
  ];
  for (const text of [
    ...asking,
    'npx --package=gardenling x',
    'https://unpkg.com/gardenling',
    '"gardenling": "^1"',
  ])
    assert.ok(text.match(FETCHES), text);
  for (const text of ['npm install ./gardenling', 'npm install gardenling-0.1.0.tgz', 'gardenling check'])
    assert.equal(text.match(FETCHES), null, text);
});

test('no page, message or built file tells anyone to fetch the name', () => {
  const within = (folder) =>
    readdirSync(inCheckout(folder), { recursive: true }).map((path) => `${folder}/${path}`);
  const paths = ['README.md', ...['docs', 'shell', 'src', 'web', 'assets', 'dist'].flatMap(within)];
  const found = paths
    .filter((path) => /\.(md|html|m?js|tsx?|[ch]pp|json|txt)$/.test(path))
    .flatMap((path) =>
      [...readFileSync(inCheckout(path), 'utf8').matchAll(FETCHES)].map(([text]) => `${path}: ${text}`),
    );
  assert.deepEqual(found, []);
});
