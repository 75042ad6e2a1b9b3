// Writes what the web side takes from the catalogue. ci/cmake/catalogue.cmake does the same for C++.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { commandsOf } from './commands.mjs';
import { readCatalogue } from './read.mjs';
import { schemaOf } from './schema.mjs';
import { typeScriptOf } from './typescript.mjs';

/** A file that is already right keeps its date, by which ci/size tells whether a build is fresh. */
function update(path, text) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const catalogue = readCatalogue();
update('web/generated/catalogue.ts', typeScriptOf(catalogue));
update('web/generated/commands.ts', commandsOf(catalogue.commands));
update('assets/pet.schema.json', `${JSON.stringify(schemaOf(catalogue), null, 2)}\n`);
