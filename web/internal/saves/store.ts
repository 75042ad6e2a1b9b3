// Where a host keeps its pets: texts by key, shared with the host's other tabs.

/**
 * Calls answer at once, since a page closes without warning; `lateStore` makes one from storage that does not.
 * Any call may throw, where storage is full or forbidden.
 */
export interface Store {
  /** Nothing is read or written until this has settled. */
  readonly ready?: Promise<void>;
  get(key: string): string | null;
  /** Null removes the key. */
  set(key: string, text: string | null): void;
  keys(): string[];
  /** Tells of each key that another tab changes, until the signal aborts. */
  watch(signal: AbortSignal, changed: (key: string) => void): void;
}
