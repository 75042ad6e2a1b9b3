// The public interface of the build, as lines of "kind name". A name that a short visit can show is taken from
// the running product. Any other must be both declared, in the types or the manual, and present in the built files.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { inCheckout } from '../support/server.mjs';
import { eventShapes, fields, typeNames, words } from './types.mjs';
import { visit } from './visit.mjs';

const read = (path) => readFileSync(inCheckout(path), 'utf8');
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
const manifest = JSON.parse(read('package.json'));

const script = read('dist/gardenling.js');
const wasm = gunzipSync(Buffer.from(/H4sI[\w+/=]{1000,}/.exec(script)[0], 'base64')).toString('latin1');
const javaScript = script + read('dist/cli.mjs');
// The linker may drop the zero that ends a text, along with a run of others after it.
const isInWasm = (word) => new RegExp(`${word}(?![a-z -])`).test(wasm);
const isInScript = (word) => javaScript.includes(`"${word}"`);
const isBuiltIn = (word) => isInScript(word) || isInWasm(word);

/** The names in the first column of the manual's tables, from a heading on. */
function documented(page, heading) {
  const text = read(`docs/${page}`);
  return found(found(text.slice(text.indexOf(heading)), /^\|(.*?)\|/gm).join(), /`([a-z-]+)`/g);
}

function nativeCommands() {
  const [command] = ['build/native/gardenling', 'build/dev/gardenling']
    .map(inCheckout)
    .filter(existsSync)
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  if (!command) throw new Error('There is no native command. Run ci/dev gardenling.');
  const help = (...names) => execFileSync(command, [...names, '--help'], { encoding: 'utf8' });
  const flagsOf = (...names) =>
    found(found(help(...names), /^ {2}(-\S+)/gm).join(), /(--?[a-z-]+)/g).map((flag) =>
      [...names, flag].join(' '),
    );
  const names = found(help().split('Subcommands:')[1], /^ {2}([a-z-]+)/gm);
  return [...flagsOf(), ...names, ...names.flatMap((name) => flagsOf(name))];
}

function npmCommands() {
  const help = execFileSync(process.execPath, [inCheckout('dist/cli.mjs'), '--help'], {
    encoding: 'utf8',
  });
  return [...found(help, /^(?:Usage:| +) gardenling ([a-z-]+)/gm), ...found(help, /^ +(--[a-z-]+)/gm)];
}

function codesOfFixtures() {
  const folder = inCheckout('tests/fixtures/pets/errors');
  const check = [inCheckout('dist/cli.mjs'), 'check', '--json', ...readdirSync(folder)];
  return found(
    spawnSync(process.execPath, check, { cwd: folder, encoding: 'utf8' }).stdout,
    /"code":"(.*?)"/g,
  );
}

function petFileNames() {
  const { properties, definitions } = JSON.parse(read('dist/pet.schema.json'));
  const within = (name) => Object.keys(definitions[name].properties).map((key) => `${name}.${key}`);
  return {
    'pet-file-key': [...Object.keys(properties), ...within('sprite')],
    'node-field': definitions.node.properties.type.enum.flatMap(within),
    'node-fact': definitions.if.properties.fact.enum,
    'node-event': definitions.on.properties.event.enum,
    sound: definitions.soundName.enum,
    animation: definitions.spriteName.examples,
  };
}

/** Those that the build takes without a warning. */
async function knownLabels(web, keys) {
  const page = await web.openPet({ paused: '' });
  await page.evaluate((keys) => void (pet.labels = Object.fromEntries(keys.map((key) => [key, '.']))), keys);
  return keys.filter((key) => !page.warnings.some((warning) => warning.includes(`"${key}" is`)));
}

const keywordsOf = (owner, declared) =>
  declared.flatMap(({ name, words }) => words.filter(isBuiltIn).map((word) => `${owner}${name}=${word}`));

/** `lines` is the interface, and `events` is what the visit heard. */
export async function gather(web) {
  const { names, events } = await visit(web, [...eventShapes.keys()]);
  const exported = await import(inCheckout('dist/gardenling.mjs'));
  // A figure's part is its role, and some roles leave the garden only now and then. A tip needs a bird in view.
  const figures = found(/^\| `figure`,(.*?)\|/m.exec(read('docs/interface.md'))[1], /`([a-z-]+)`/g);
  const kinds = {
    ...names,
    ...petFileNames(),
    part: [...names.part, ...[...figures, 'tip'].filter(isInScript)],
    'package-export': Object.keys(manifest.exports),
    export: Object.keys(exported),
    type: typeNames,
    'mount-option': fields('MountOptions').map(({ name }) => name),
    keyword: [
      ...keywordsOf('', fields('Attributes')),
      ...['Place', 'Item', 'CareAction', 'BirdStage', 'Leader'].flatMap((name) =>
        keywordsOf('', [{ name, words: words(name) }]),
      ),
    ],
    event: events.flatMap(({ type, detail }) => [
      type,
      ...Object.keys(detail).map((key) => `${type}.${key}`),
    ]),
    'event-keyword': [...eventShapes].flatMap(([type, shapes]) =>
      keywordsOf(
        `${type}.`,
        shapes.flat().filter(({ name }) => /^(action|source|toward)$/.test(name)),
      ),
    ),
    'error-code': words('ErrorCode').filter(isBuiltIn),
    refusal: words('RefusalReason').filter(isBuiltIn),
    'css-variable': found(script, /(--pet-[a-z-]+[a-z])/g),
    label: await knownLabels(web, [
      ...words('LabelKey'),
      ...found(read('assets/labels/de.json'), /"(line\.[\w-]+)"/g),
    ]),
    'problem-field': fields('Problem').map(({ name }) => name),
    'problem-code': [...codesOfFixtures(), ...documented('pet-files.md', '### Warnings').filter(isBuiltIn)],
    command: nativeCommands(),
    'npm-command': npmCommands(),
  };
  const lines = Object.entries(kinds).flatMap(([kind, all]) => all.map((name) => `${kind} ${name}`));
  return { lines: [...new Set(lines)].sort(), events };
}
