// The catalogue as a module. Each export stands alone, so that a bundle carries only those that it uses.

const literal = JSON.stringify;
const constantCase = (name) => name.replace(/(?<=[a-z])(?=[A-Z])|-/g, '_').toUpperCase();

function typeOf(value) {
  if (Array.isArray(value)) return `readonly ${typeOf(value[0] ?? '')}[]`;
  return typeof value === 'object' ? 'Readonly<Record<string, unknown>>' : typeof value;
}

/** For the table Gift: GIFT_IDS and GiftId; with columns also GiftRow and GIFT_ROWS. */
function tableOf([name, { about, columns, ids, rows }]) {
  const prefix = constantCase(name);
  const lines = [
    `/** ${about} */`,
    `export const ${prefix}_IDS = ${literal(ids)} as const;`,
    `export type ${name}Id = (typeof ${prefix}_IDS)[number];`,
  ];
  if (Object.keys(columns).length === 0) return lines;
  return [
    ...lines,
    `export interface ${name}Row {`,
    ...Object.entries(columns).map(
      ([key, column]) => `  /** ${column.about} */\n  readonly ${key}: ${typeOf(column.default)};`,
    ),
    '}',
    `export const ${prefix}_ROWS: Readonly<Record<${name}Id, ${name}Row>> = {`,
    ...rows.map(({ id, ...cells }) => `  ${literal(id)}: ${literal(cells)},`),
    '};',
  ];
}

export const typeScriptOf = ({ tables, numbers, animations }) =>
  [
    '// Generated from assets/catalogue.json by ci/generate.',
    ...Object.entries(tables).flatMap(tableOf),
    ...numbers.map(({ id, value, about }) => `/** ${about} */\nexport const ${constantCase(id)} = ${value};`),
    '/** The built-in sprites that a pet file may name. */',
    `export const ANIMATIONS = ${literal(animations)} as const;\n`,
  ].join('\n');
