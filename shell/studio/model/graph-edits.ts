// Changes to the graph. Each takes a pet and gives a new one.
import { retargeted, withExit } from './exits';
import { type Fields, freeName, patched } from './fields';
import { kindOf, type NodeType } from './kinds';
import { idOf, newNode, nodesById, nodeWithKey, type Pet, type PetNode, type Point, positionOf } from './pet';

export function mapNodes(pet: Pet, change: (node: PetNode) => Fields): Pet {
  const nodes = pet.nodes.map((node) => {
    const fields = change(node);
    return fields === node.fields ? node : { key: node.key, fields };
  });
  return nodes.some((node, index) => node !== pet.nodes[index]) ? { ...pet, nodes } : pet;
}

export const editNode = (pet: Pet, key: string, change: (fields: Fields) => Fields): Pet =>
  mapNodes(pet, (node) => (node.key === key ? change(node.fields) : node.fields));

const pairOf = ({ x, y }: Point) => [Math.round(x), Math.round(y)];

export const moveNodes = (pet: Pet, places: ReadonlyMap<string, Point>): Pet =>
  mapNodes(pet, (node) => {
    const place = places.get(node.key);
    const [from, to] = [positionOf(node), place && pairOf(place)];
    return !to || (from && from.x === to[0] && from.y === to[1])
      ? node.fields
      : { ...node.fields, position: to };
  });

export function addNode(pet: Pet, type: NodeType, at: Point, extra: Fields = {}): Pet {
  const id = freeName(type, pet.nodes.map(idOf));
  const fields = { id, type, ...kindOf({ type }).fresh, ...extra, position: pairOf(at) };
  return { ...pet, nodes: [...pet.nodes, newNode(fields)] };
}

/** Links among the copies stay among them. */
export function copyNodes(pet: Pet, keys: readonly string[], offset: Point): Pet {
  const originals = pet.nodes.filter((node) => keys.includes(node.key));
  const ids = new Map<string, string>();
  for (const id of originals.map(idOf)) {
    ids.set(id, freeName(id || 'node', [...pet.nodes.map(idOf), ...ids.values()]));
  }
  const copies = originals.map((node) => {
    const { x, y } = positionOf(node) ?? { x: 0, y: 0 };
    const position = pairOf({ x: x + offset.x, y: y + offset.y });
    return newNode({ ...retargeted(node.fields, ids), id: ids.get(idOf(node)), position });
  });
  return { ...pet, nodes: [...pet.nodes, ...copies] };
}

export function removeNodes(pet: Pet, keys: readonly string[]): Pet {
  const kept = pet.nodes.filter((node) => !keys.includes(node.key));
  if (kept.length === pet.nodes.length) return pet;
  const left = nodesById(kept);
  const gone = new Map(pet.nodes.map(idOf).flatMap((id) => (left.has(id) ? [] : [[id, ''] as const])));
  return mapNodes({ ...pet, nodes: kept }, (node) => retargeted(node.fields, gone));
}

/** Links follow the node, unless they led to an earlier one with the same id. */
export function renameNode(pet: Pet, key: string, id: string): Pet {
  const node = nodeWithKey(pet, key);
  if (!node || idOf(node) === id) return pet;
  const changes = new Map(nodesById(pet.nodes).get(idOf(node)) === node ? [[idOf(node), id]] : []);
  return mapNodes(pet, (other) =>
    retargeted(other === node ? patched(node.fields, { id }) : other.fields, changes),
  );
}

export interface Outlet {
  key: string;
  exit: string;
}

export const unwire = (pet: Pet, { key, exit }: Outlet): Pet =>
  editNode(pet, key, (fields) => withExit(fields, exit, ''));

/** A target that no link could name, since its id is missing or repeated, is given one of its own. */
export function wire(pet: Pet, { key, exit }: Outlet, targetKey: string): Pet {
  const target = nodeWithKey(pet, targetKey);
  if (!target) return pet;
  const ids = nodesById(pet.nodes);
  const id = ids.get(idOf(target)) === target ? idOf(target) : freeName(idOf(target) || 'node', ids.keys());
  return editNode(renameNode(pet, targetKey, id), key, (fields) => withExit(fields, exit, id));
}
