// Where nodes go when nobody has placed them.
import { Graph, layout } from '@dagrejs/dagre';
import { exitsOf } from './exits';
import { moveNodes } from './graph-edits';
import { nodesById, type Pet, type PetNode, type Point, positionOf } from './pet';

/** These agree with .card in styles/canvas.css. */
export const NODE_WIDTH = 168;
const heightOf = (node: PetNode) => 76 + 22 * exitsOf(node.fields).length;
export const USUAL_HEIGHT = 98;

const GAP = { x: 56, y: 28 };
export const COLUMN = NODE_WIDTH + GAP.x;
/** dagre takes seconds on graphs with more nodes and links than this. */
const MOST_FOR_DAGRE = 400;

type Link = [from: string, to: string];

function inLayers(nodes: readonly PetNode[], links: Link[]): Map<string, Point> {
  const graph = new Graph().setGraph({ rankdir: 'LR', nodesep: GAP.y, ranksep: GAP.x, edgesep: 8 });
  // dagre breaks loops in the order of the nodes, so Start must come first to end up on the left.
  const isStart = (node: PetNode) => Number(node.fields.type === 'start');
  const boxes = nodes
    .toSorted((a, b) => isStart(b) - isStart(a))
    .map((node) => ({ key: node.key, x: 0, y: 0, width: NODE_WIDTH, height: heightOf(node) }));
  for (const box of boxes) graph.setNode(box.key, box);
  for (const [from, to] of links) graph.setEdge(from, to, {});
  layout(graph);
  return new Map(boxes.map(({ key, x, y, width, height }) => [key, { x: x - width / 2, y: y - height / 2 }]));
}

function inColumns(nodes: readonly PetNode[]): Map<string, Point> {
  const rows = Math.ceil(Math.sqrt(nodes.length));
  let y = 0;
  return new Map(
    nodes.map((node, index) => {
      if (index % rows === 0) y = 0;
      const place = { x: Math.floor(index / rows) * COLUMN, y };
      y += heightOf(node) + GAP.y;
      return [node.key, place];
    }),
  );
}

function arrange(nodes: readonly PetNode[]): Map<string, Point> {
  const ids = nodesById(nodes);
  const links = nodes.flatMap((node) =>
    exitsOf(node.fields).flatMap(({ target }): Link[] => {
      const to = ids.get(target);
      return to && to !== node ? [[node.key, to.key]] : [];
    }),
  );
  return nodes.length + links.length > MOST_FOR_DAGRE ? inColumns(nodes) : inLayers(nodes, links);
}

export const arranged = (pet: Pet): Pet => (pet.nodes.length > 0 ? moveNodes(pet, arrange(pet.nodes)) : pet);

/** Nodes with no position go below those that have one. */
export function withPositions(pet: Pet): Pet {
  const loose = pet.nodes.filter((node) => !positionOf(node));
  if (loose.length === 0) return pet;
  const bottoms = pet.nodes.map((node) => (positionOf(node)?.y ?? -Infinity) + heightOf(node) + GAP.y);
  const top = Math.max(0, ...bottoms);
  return moveNodes(pet, new Map([...arrange(loose)].map(([key, { x, y }]) => [key, { x, y: y + top }])));
}

/** `wanted`, or the first place below it where a new node covers no other. */
export function freePlace(pet: Pet, wanted: Point): Point {
  const inColumn = pet.nodes
    .map((node) => ({ ...(positionOf(node) ?? wanted), height: heightOf(node) }))
    .filter(({ x }) => Math.abs(x - wanted.x) < NODE_WIDTH + 8)
    .sort((a, b) => a.y - b.y);
  // New nodes tend to show a problem or two, which makes them taller.
  const room = 2 * GAP.y;
  let { y } = wanted;
  for (const other of inColumn) {
    if (y + USUAL_HEIGHT + room > other.y) y = Math.max(y, other.y + other.height + room);
  }
  return { x: wanted.x, y };
}
