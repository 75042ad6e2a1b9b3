// Reads the catalogue, and fills in what its rows leave out.
import { readdirSync, readFileSync } from 'node:fs';

const FILE = 'assets/catalogue.json';
const SPRITES = 'assets/sprites';

function readTable(name, { about, columns, webColumns, rows }) {
  const all = { ...columns, ...webColumns };
  const defaults = Object.fromEntries(Object.entries(all).map(([key, column]) => [key, column.default]));
  const filled = rows.map((row) => ({ ...defaults, ...(typeof row === 'string' ? { id: row } : row) }));
  const ids = filled.map(({ id }) => id);
  filled.forEach(({ id, ...cells }, index) => {
    const where = `${FILE}: in ${name}, the row "${id}"`;
    if (ids.indexOf(id) < index) throw new Error(`${where} comes twice.`);
    const strange = Object.keys(cells).find((key) => !(key in all));
    if (strange)
      throw new Error(`${where} has "${strange}", but the columns are: ${Object.keys(all).join(', ')}.`);
  });
  return { about, columns: all, ids, rows: filled };
}

/** The sprites that a pet file may name. A drawing says so itself, with the word `public`. */
const readAnimations = () =>
  readdirSync(SPRITES, { recursive: true })
    .filter((path) => path.endsWith('.txt'))
    .flatMap((path) => [
      ...readFileSync(`${SPRITES}/${path}`, 'utf8').matchAll(/^sprite (\S+) (?:.* )?public\b/gm),
    ])
    .map(([, name]) => name)
    .sort();

export function readCatalogue() {
  const { tables, numbers, commands } = JSON.parse(readFileSync(FILE, 'utf8'));
  return {
    tables: Object.fromEntries(Object.entries(tables).map(([name, table]) => [name, readTable(name, table)])),
    numbers: Object.values(numbers).flatMap(({ rows }) => rows),
    animations: readAnimations(),
    commands: {
      ...readTable('commands', { ...commands, webColumns: commands.traits }),
      traits: commands.traits,
    },
  };
}
