// Where the live pet is in the graph.
import { Store } from './store';

/** The ids of the nodes that it entered on its latest move, in order. It is in the last. */
export const trail = new Store<readonly string[]>([]);
