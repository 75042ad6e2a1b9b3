// All that the engine is given by whatever runs it, such as <garden-pet>.
import type { Labels } from '../../public/options';
import type { ReactionQueue } from '../guide/queue';
import type { Store } from '../saves/store';
import type { Site } from '../settings/site';

/** What outlasts the element's removal, so that the pet goes on when it is put back. */
export interface Retained {
  /** The last save, and the storage key that it was meant for. */
  save?: { text: string; key: string };
  /** What `loadGraph` last put in place of the attribute. */
  graph?: string | object;
}

export interface Host {
  /** Any element of the page. An inline garden fills it, and its `--pet-` styles are the pet's. */
  readonly element: HTMLElement;
  /** The element's own root, open or closed. The layer's is made the same. */
  readonly shadow: ShadowRoot;
  /** Always current. */
  readonly site: Site;
  /** They win over those of the file that `site.labels` names. A change is a new object. */
  readonly labels: Labels;
  /** Where in the store the pet is saved; `none` for nowhere. Always current. */
  readonly storageKey: string;
  readonly retained: Retained;
  readonly store: Store;
  /** Ends the pet. Its reason is what unfinished calls reject with. */
  readonly signal: AbortSignal;
  /** The element dispatches it as `pet-TYPE`. */
  emit(type: string, detail: unknown): void;
  /** For a failure that no caller is there to catch. */
  report(error: unknown): void;
  /** What the page has asked for, and has yet to be seen. A host that reads no markup needs none. */
  readonly reactions?: ReactionQueue;
}
