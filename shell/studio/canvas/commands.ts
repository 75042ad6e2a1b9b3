// What the palette, the canvas, the inspector and the keys all do to nodes.
import { exitsOf } from '../model/exits';
import type { Fields } from '../model/fields';
import { addNode, copyNodes, type Outlet, removeNodes, unwire, wire } from '../model/graph-edits';
import { kindOf, type NodeType } from '../model/kinds';
import { COLUMN, freePlace } from '../model/layout';
import { nodeWithKey, type Pet, type Point, positionOf } from '../model/pet';
import { Store } from '../model/store';
import { edit, NOTHING, selection, work } from '../model/work';

/** The node that the canvas should bring into view. */
export const sought = new Store<{ key: string } | null>(null);

export function showNode(key: string): void {
  selection.set({ nodes: [key] });
  sought.set({ key });
}

/** The first way out of the one selected node that leads nowhere yet. */
export function looseEnd(pet: Pet, keys: readonly string[]): Outlet | undefined {
  const node = keys.length === 1 ? nodeWithKey(pet, keys[0]) : undefined;
  const exit = node && exitsOf(node.fields).find(({ target }) => !target);
  return exit && { key: node.key, exit: exit.name };
}

interface Placing {
  at: Point;
  /** What is to lead to the new node. */
  from?: Outlet;
  fields?: Fields;
}

export function add(type: NodeType, { at, from, fields }: Placing): void {
  edit((before) => {
    const isEntry = kindOf({ type }).isEntry;
    // A graph with no entry cannot run, so the first node brings a Start along.
    const begun =
      before.nodes.length === 0 && !isEntry
        ? addNode(before, 'start', { x: at.x - COLUMN, y: at.y })
        : before;
    const pet = addNode(begun, type, at, fields);
    const [only, ...others] = begun.nodes;
    const loneStart = only?.fields.type === 'start' && others.length === 0 && !isEntry;
    const outlet = from ?? (loneStart ? looseEnd(begun, [only.key]) : undefined);
    return outlet ? wire(pet, outlet, pet.nodes.at(-1)?.key ?? '') : pet;
  });
  showNode(work.value.pet.nodes.at(-1)?.key ?? '');
}

/** Adds a node after the selected one if that has a loose end, and otherwise near `middle`. */
export function addNext(type: NodeType, middle: Point, fields?: Fields): void {
  const { pet } = work.value;
  const from = kindOf({ type }).isEntry ? undefined : looseEnd(pet, selection.value.nodes);
  const earlier = nodeWithKey(pet, from?.key);
  const beside = earlier && positionOf(earlier);
  add(type, { at: freePlace(pet, beside ? { x: beside.x + COLUMN, y: beside.y } : middle), from, fields });
}

export function removeSelected(wires: readonly Outlet[] = []): void {
  edit((pet) => removeNodes(wires.reduce(unwire, pet), selection.value.nodes));
  selection.set(NOTHING);
}

export function duplicateSelected(): void {
  const count = work.value.pet.nodes.length;
  if (selection.value.nodes.length === 0) return;
  edit((pet) => copyNodes(pet, selection.value.nodes, { x: 32, y: 48 }));
  selection.set({ nodes: work.value.pet.nodes.slice(count).map(({ key }) => key) });
}
