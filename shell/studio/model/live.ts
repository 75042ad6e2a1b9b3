// Where the live pet is in the graph.
import { nodesById, type Pet } from './pet';
import { Store } from './store';

/** The keys of the nodes that it entered on its latest move, in order. It is in the last. */
export const trail = new Store<readonly (string | undefined)[]>([]);

let entered: readonly string[] = [];
let running = nodesById([]);

const publish = () => trail.set(entered.map((id) => running.get(id)?.key));

/** While the work has errors the pet runs another graph, whose ids may mean other nodes or none. */
export function setRunning({ nodes }: Pet): void {
  running = nodesById(nodes);
  publish();
}

export function enter(id: string, isSameMove: boolean): void {
  entered = [...entered.slice(isSameMove ? -50 : -1), id];
  publish();
}

export function leaveGraph(): void {
  entered = [];
  publish();
}
