// The engine's store, in the extension's storage. Its keys are `pet`, and those that begin with `pet/`.
import { lateStore } from '../../web/internal/saves/late-store';
import type { Store } from '../../web/internal/saves/store';

export const PET = 'pet';

const isPets = (key: string) => key === PET || key.startsWith(`${PET}/`);

/** In Chromium a content script outlives its extension, and can then store nothing. */
export const isOrphaned = () => !chrome.runtime?.id;

export function watchStorage(signal: AbortSignal, changed: (changes: StorageChanges) => void): void {
  const { onChanged } = chrome.storage.local;
  if (signal.aborted) return;
  onChanged.addListener(changed);
  signal.addEventListener('abort', () => isOrphaned() || onChanged.removeListener(changed));
}

/** `everything` is all of the storage, which is read at once. Later reads leave out the user's files, which are large. */
export function openStorage(signal: AbortSignal): {
  store: Store;
  everything: Promise<Record<string, unknown>>;
} {
  const { local } = chrome.storage;
  const keys = new Set([PET]);
  const note = (found: object) => Object.keys(found).forEach((key) => isPets(key) && keys.add(key));
  const everything = local.get(null);
  /** The save as the engine last had it, and for each of its own on their way, the one that it came after. */
  let known: unknown;
  const basis = new Map<unknown, unknown>();
  let writes = 0;

  /**
   * The engine mends a race by writing again, which a tab that has closed cannot do. So a save that has gone over one
   * that it never saw puts that one back, and the engine then joins the two.
   */
  function undoBlindWrite({ oldValue, newValue }: StorageChanges[string] = {}): void {
    const wasBlind = basis.has(newValue) && basis.get(newValue) !== oldValue;
    basis.delete(newValue);
    if (wasBlind && oldValue) void write(PET, oldValue as string).catch(() => undefined);
  }

  async function write(key: string, text: string | null): Promise<void> {
    writes++;
    keys.add(key);
    await (text === null ? local.remove(key) : local.set({ [key]: text }));
  }

  const store = lateStore({
    async readAll() {
      note(await everything);
      const before = writes;
      const found = await local.get([...keys]);
      if (writes === before) known = found[PET];
      return found as Record<string, string>;
    },
    write(key, text) {
      if (key === PET) basis.set(text, known);
      if (key === PET) known = text;
      return write(key, text);
    },
    watch: (changed) =>
      watchStorage(signal, (changes) => {
        note(changes);
        undoBlindWrite(changes[PET]);
        if (Object.keys(changes).some(isPets)) changed();
      }),
  });
  return { store, everything };
}
