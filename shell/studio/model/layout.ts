// Where nodes go when nobody has placed them.
import { Graph, layout } from '@dagrejs/dagre';
import { exitsOf } from './exits';
import { moveNodes } from './graph-edits';
import { nodesById, type Pet, type PetNode, type Point, positionOf } from './pet';

/** These agree with .card in styles/canvas.css. */
export const NODE_WIDTH = 168;
const heightOf = (node: PetNode) => 76 + 22 * exitsOf(node.fields).length;
export const USUAL_HEIGHT = 98;

/** Below a card there is room for its finding. */
const GAP = { x: 56, y: 44 };
export const COLUMN = NODE_WIDTH + GAP.x;
/** dagre takes seconds on a dense graph with more nodes than this. */
const MOST_FOR_DAGRE = 60;
/** A wider graph cannot be read when it is all in view. */
const MOST_LAYERS = 7;

type Links = ReadonlyMap<PetNode, PetNode[]>;

/** Every wire but a loop's runs to the right. */
function inLayers(nodes: readonly PetNode[], next: Links): Map<string, Point> {
  const graph = new Graph().setGraph({ rankdir: 'LR', nodesep: GAP.y, ranksep: GAP.x, edgesep: 8 });
  const boxes = nodes.map((node) => ({
    key: node.key,
    x: 0,
    y: 0,
    width: NODE_WIDTH,
    height: heightOf(node),
  }));
  for (const box of boxes) graph.setNode(box.key, box);
  for (const [from, targets] of next) {
    for (const to of targets) if (to !== from) graph.setEdge(from.key, to.key, {});
  }
  layout(graph);
  // dagre stacks a node's targets last to first. Upside down, a Random's wires do not cross.
  return new Map(
    boxes.map(({ key, x, y, width, height }) => [key, { x: x - width / 2, y: -y - height / 2 }]),
  );
}

/** An entry's nodes by how many links they are from it, leaving out those that are placed already. */
function stepsFrom(entry: PetNode, next: Links, placed: Set<PetNode>): PetNode[][] {
  const steps: PetNode[][] = [];
  for (let step = [entry]; step.length > 0;) {
    for (const node of step) placed.add(node);
    steps.push(step);
    step = [...new Set(step.flatMap((node) => next.get(node) ?? []))].filter((node) => !placed.has(node));
  }
  return steps;
}

/** Each node as near to its entry as its links allow: far narrower than layers, though more wires double back. */
function inSteps(nodes: readonly PetNode[], next: Links): Map<string, Point> {
  const places = new Map<string, Point>();
  const ends = nodes.filter(({ fields }) => fields.type === 'end');
  const placed = new Set(ends);
  const bottoms: number[] = [];
  const lengthOf = (step: PetNode[]) => step.reduce((sum, node) => sum + heightOf(node) + GAP.y, 0);
  function stack(step: PetNode[], column: number, middle: number): void {
    let y = middle - lengthOf(step) / 2;
    for (const node of step) {
      places.set(node.key, { x: column * COLUMN, y });
      y += heightOf(node) + GAP.y;
    }
    bottoms[column] = y;
  }
  for (const entry of nodes) {
    if (placed.has(entry)) continue;
    const steps = stepsFrom(entry, next, placed);
    const clear = steps.map((step, column) => (bottoms[column] ?? -Infinity) + lengthOf(step) / 2);
    const middle = Math.max(0, ...clear);
    steps.forEach((step, column) => stack(step, column, middle));
  }
  stack(ends, bottoms.length, 0);
  return places;
}

function arrange(given: readonly PetNode[]): Map<string, Point> {
  // Both layouts work outward from the first nodes, so Start and then the other entries must lead.
  const rank = ({ fields }: PetNode) => (fields.type === 'start' ? 0 : fields.type === 'on' ? 1 : 2);
  const nodes = given.toSorted((a, b) => rank(a) - rank(b));
  const ids = nodesById(given);
  const next: Links = new Map(
    nodes.map((node) => [node, exitsOf(node.fields).flatMap(({ target }) => ids.get(target) ?? [])]),
  );
  const layers = nodes.length <= MOST_FOR_DAGRE ? inLayers(nodes, next) : undefined;
  const fits = layers && [...layers.values()].every(({ x }) => x < MOST_LAYERS * COLUMN);
  return fits ? layers : inSteps(nodes, next);
}

export const arranged = (pet: Pet): Pet => (pet.nodes.length > 0 ? moveNodes(pet, arrange(pet.nodes)) : pet);

/** Nodes with no position go below those that have one. */
export function withPositions(pet: Pet): Pet {
  const loose = pet.nodes.filter((node) => !positionOf(node));
  if (loose.length === 0) return pet;
  const bottoms = pet.nodes.map((node) => (positionOf(node)?.y ?? -Infinity) + heightOf(node) + GAP.y);
  const places = [...arrange(loose)];
  const top = Math.max(0, ...bottoms) - Math.min(...places.map(([, { y }]) => y));
  return moveNodes(pet, new Map(places.map(([key, { x, y }]) => [key, { x, y: y + top }])));
}

/** `wanted`, or the first place below it where a new node covers no other. */
export function freePlace(pet: Pet, wanted: Point): Point {
  const inColumn = pet.nodes
    .map((node) => ({ ...(positionOf(node) ?? wanted), height: heightOf(node) }))
    .filter(({ x }) => Math.abs(x - wanted.x) < NODE_WIDTH + 8)
    .sort((a, b) => a.y - b.y);
  const room = GAP.y;
  let { y } = wanted;
  for (const other of inColumn) {
    if (y + USUAL_HEIGHT + room > other.y) y = Math.max(y, other.y + other.height + room);
  }
  return { x: wanted.x, y };
}
