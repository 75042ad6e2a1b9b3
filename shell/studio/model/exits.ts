// The ways out of a node, alike for `next`, `then`, `else` and a Random's paths.
import { type Fields, fieldsOf, listOf, patched, textOf } from './fields';
import { kindOf } from './kinds';

export interface Exit {
  /** The field's key, or a path's place in `paths`. */
  name: string;
  label: string;
  /** A node's id; empty if it leads nowhere. */
  target: string;
}

export const pathsOf = (fields: Fields): Fields[] => listOf(fields.paths).map(fieldsOf);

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

export function exitsOf(fields: Fields): Exit[] {
  if (fields.type === 'random') return pathExits(pathsOf(fields));
  return Object.entries(kindOf(fields).exits).map(([name, label]) => ({
    name,
    label,
    target: textOf(fields[name]),
  }));
}

/** A path just past the last is added. */
export function withPath(fields: Fields, index: number, changes: Fields): Fields {
  const paths = [...listOf(fields.paths)];
  paths[index] = patched(fieldsOf(paths[index]), changes);
  return { ...fields, paths };
}

export function withExit(fields: Fields, name: string, target: string): Fields {
  const next = target || undefined;
  return fields.type === 'random'
    ? withPath(fields, Number(name), { next })
    : patched(fields, { [name]: next });
}

/** Leads each exit whose target is a key of `changes` to that key's value. */
export const retargeted = (fields: Fields, changes: ReadonlyMap<string, string>): Fields =>
  exitsOf(fields).reduce((result, { name, target }) => {
    const changed = target ? changes.get(target) : undefined;
    return changed === undefined ? result : withExit(result, name, changed);
  }, fields);
