// The ways out of a node, alike for `next`, `then`, `else`, a Random's paths and an Ask's choices.
import { type Fields, fieldsOf, listOf, patched, textOf } from './fields';
import { kindOf } from './kinds';

export interface Exit {
  /** The field's key, or the place of a path or a choice in its list. */
  name: string;
  label: string;
  /** A node's id; empty if it leads nowhere. */
  target: string;
}

type List = 'paths' | 'choices';

export const itemsOf = (fields: Fields, list: List): Fields[] => listOf(fields[list]).map(fieldsOf);

function pathExits(paths: Fields[]): Exit[] {
  const isDrawn = (path: Fields) => textOf(path.next) !== '';
  const weight = (path: Fields) => (typeof path.weight === 'number' ? Math.max(path.weight, 0) : 1);
  const total = paths.filter(isDrawn).reduce((sum, path) => sum + weight(path), 0);
  return paths.map((path, index) => ({
    name: String(index),
    label: isDrawn(path) ? `${Math.round((100 * weight(path)) / total) || 0}%` : `path ${index + 1}`,
    target: textOf(path.next),
  }));
}

const choiceExits = (fields: Fields): Exit[] =>
  itemsOf(fields, 'choices').map(({ label, next }, index) => ({
    name: String(index),
    label: `“${textOf(label)}”`,
    target: textOf(next),
  }));

export function exitsOf(fields: Fields): Exit[] {
  if (fields.type === 'random') return pathExits(itemsOf(fields, 'paths'));
  const { exits, fields: own } = kindOf(fields);
  const plain = Object.entries(exits).map(([name, label]) => ({ name, label, target: textOf(fields[name]) }));
  return own.includes('choices') ? [...choiceExits(fields), ...plain] : plain;
}

/** An item just past the last is added. */
export function withItem(fields: Fields, list: List, index: number, changes: Fields): Fields {
  const items = [...listOf(fields[list])];
  items[index] = patched(fieldsOf(items[index]), changes);
  return { ...fields, [list]: items };
}

export function withExit(fields: Fields, name: string, target: string): Fields {
  const next = target || undefined;
  if (!/^\d/.test(name)) return patched(fields, { [name]: next });
  return withItem(fields, fields.type === 'random' ? 'paths' : 'choices', Number(name), { next });
}

/** Leads each exit whose target is a key of `changes` to that key's value. */
export const retargeted = (fields: Fields, changes: ReadonlyMap<string, string>): Fields =>
  exitsOf(fields).reduce((result, { name, target }) => {
    const changed = target ? changes.get(target) : undefined;
    return changed === undefined ? result : withExit(result, name, changed);
  }, fields);
