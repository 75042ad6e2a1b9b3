// A pet file is edited as plain JSON, so that what the studio does not know passes through unharmed.

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

export const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export const textOf = (value: unknown): string =>
  typeof value === 'string' ? value : typeof value === 'number' ? String(value) : '';

/** The number that a text spells, or else the value itself, for the checker to judge. */
export function asNumber(value: unknown): unknown {
  const spellsOne = typeof value === 'string' && /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i.test(value);
  return spellsOne && Number.isFinite(Number(value)) ? Number(value) : value;
}

/** The checker's form of a keyword or a sprite's name: only ASCII letters lose their case. */
export const keyword = (text: string): string =>
  text
    .trim()
    .normalize()
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** A copy with some fields changed. `undefined` removes one. */
export const patched = (fields: Fields, changes: Fields): Fields =>
  Object.fromEntries(Object.entries({ ...fields, ...changes }).filter(([, value]) => value !== undefined));

/** `name`, or the first of `name-2`, `name-3`… that is free. */
export function freeName(name: string, taken: Iterable<string>): string {
  const names = new Set(taken);
  const stem = name.replace(/-\d+$/, '');
  let free = name;
  for (let number = 2; names.has(free); number++) free = `${stem}-${number}`;
  return free;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
