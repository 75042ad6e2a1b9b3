// What a pet knows of its element.
import type { GardenPetElement } from '../../public/element';
import type { Reaction } from '../guide/reaction';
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
  readonly element: GardenPetElement;
  readonly shadow: ShadowRoot;
  /** Always current. */
  readonly site: Site;
  readonly retained: Retained;
  readonly store: Store;
  /** Aborts when the element is removed. */
  readonly signal: AbortSignal;
  /** Dispatches `pet-TYPE`. */
  emit(type: string, detail: unknown): void;
  report(error: unknown): void;
  /** Reports the names that are no gifts, and returns the ids of the others. */
  knownGifts(names: string[]): string[];
  /** Shows reactions on this page, or on the one that the event leads to. */
  setOff(reactions: Reaction[], event?: Event): void;
}
