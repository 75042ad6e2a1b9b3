// A store over storage that answers late, such as an extension's. It answers from a copy, which follows the storage.
import type { Store } from './store';

export interface LateStorage {
  readAll(): Promise<Record<string, string>>;
  /** Null removes the key. Writes take effect in the order of the calls. */
  write(key: string, text: string | null): Promise<void>;
  /** Calls back after any other tab's write. It may do so after this tab's too. */
  watch(changed: () => void): void;
}

export function lateStore(storage: LateStorage): Store {
  let copy: Map<string, string> | undefined;
  /** Settles when every write so far has. */
  let written: Promise<unknown> = Promise.resolve();
  let refused = false;
  const watchers = new Set<(key: string) => void>();

  async function refresh(): Promise<void> {
    const before = written;
    await before;
    const fresh = new Map(Object.entries(await storage.readAll()));
    // The answer may be older than a write that began meanwhile.
    if (written !== before) return refresh();
    const old = copy ?? fresh;
    copy = fresh;
    const changed = [...new Set([...old.keys(), ...fresh.keys()])].filter(
      (key) => old.get(key) !== fresh.get(key),
    );
    for (const key of changed) for (const watcher of watchers) watcher(key);
  }

  /** Throws if the storage was never read, so that a new pet is not saved over one that is there. */
  function entries(): Map<string, string> {
    if (!copy) throw new Error('The storage could not be read.');
    return copy;
  }

  // One read at a time, so that an older answer cannot overtake a newer one.
  let reading = Promise.resolve();
  const read = () => (reading = reading.then(refresh).catch(() => undefined));
  storage.watch(() => void read());

  return {
    ready: read(),
    get: (key) => entries().get(key) ?? null,
    keys: () => [...entries().keys()],
    set(key, text) {
      if (text === null) entries().delete(key);
      else entries().set(key, text);
      const write = storage.write(key, text).then(
        () => (refused = false),
        () => (refused = true),
      );
      written = written.then(() => write);
      // A refusal comes too late for its own call, so the next one tells of it.
      if (refused) throw new Error('The storage refused the last write.');
    },
    watch(signal, changed) {
      watchers.add(changed);
      signal.addEventListener('abort', () => watchers.delete(changed));
    },
  };
}
