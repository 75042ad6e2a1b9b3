// The table of commands as a module: each one's types, and the commands that have each trait.

const BUILT_IN_TYPES = ['Partial', 'Pick', 'Omit', 'Record'];

/** Traits that make sense only with another. */
const NEEDS = { repeats: 'lasts', waits: 'bringsOut' };

/** `buy` for a whole command, and `fair.play` for one of its actions. */
const namesWith = (rows, trait) =>
  rows.flatMap(({ id, [trait]: cell }) =>
    cell === true ? id : (cell || []).map((action) => `${id}.${action}`),
  );

function check(rows) {
  for (const [trait, needed] of Object.entries(NEEDS)) {
    const having = namesWith(rows, needed);
    for (const name of namesWith(rows, trait)) {
      if (!having.includes(name) && !having.includes(name.split('.')[0]))
        throw new Error(
          `assets/catalogue.json: the command "${name}" has "${trait}", and so needs "${needed}".`,
        );
    }
  }
}

export function commandsOf({ about, traits, rows }) {
  check(rows);
  const words = rows.flatMap(({ takes, gives }) => `${takes} ${gives}`.match(/\b[A-Z]\w+/g) ?? []);
  const named = [...new Set(words)].filter((word) => !BUILT_IN_TYPES.includes(word));
  const comment = (text) => (text ? `  /** ${text} */\n` : '');
  return [
    '// Generated from assets/catalogue.json by ci/generate.',
    `import type { ${named.sort().join(', ')} } from '../internal/core/protocol';`,
    `/** ${about} */`,
    'export interface Commands {',
    ...rows.map(({ id, about, takes, gives }) => `${comment(about)}  ${id}: [${takes}, ${gives}];`),
    '}',
    'export const COMMAND_TRAITS = {',
    ...Object.entries(traits).map(
      ([trait, { about }]) => `${comment(about)}  ${trait}: ${JSON.stringify(namesWith(rows, trait))},`,
    ),
    '};\n',
  ].join('\n');
}
