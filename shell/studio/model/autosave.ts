// Keeps the work in IndexedDB, since a pet's art can outgrow localStorage, and keeps other tabs in step.
import { createStore, get, set } from 'idb-keyval';
import { isFields } from './fields';
import type { Pet } from './pet';
import { Store } from './store';
import { edit, work } from './work';

const NAME = 'gardenling-studio';
const KEY = 'pet';

export const saving = new Store<'saved' | 'saving' | 'failed'>('saved');

const isPet = (value: unknown): value is Pet =>
  isFields(value) &&
  isFields(value.file) &&
  Array.isArray(value.nodes) &&
  value.nodes.every((node) => isFields(node) && typeof node.key === 'string' && isFields(node.fields));

/** Resolves once any earlier work is back. */
export async function startAutosave(): Promise<void> {
  const database = createStore(NAME, 'work');
  const tabs = new BroadcastChannel(NAME);
  let stored = work.value.pet;

  async function read(): Promise<Pet | undefined> {
    try {
      const pet: unknown = await get(KEY, database);
      return isPet(pet) ? (stored = pet) : undefined;
    } catch {
      saving.set('failed');
      return undefined;
    }
  }

  async function write(): Promise<void> {
    if (saving.value === 'saving' || stored === work.value.pet) return;
    saving.set('saving');
    try {
      while (stored !== work.value.pet) {
        const { pet } = work.value;
        await set(KEY, pet, database);
        stored = pet;
      }
      saving.set('saved');
      tabs.postMessage(null);
    } catch {
      saving.set('failed');
    }
  }

  const earlier = await read();
  if (earlier) work.set({ pet: earlier, past: [], future: [] });
  work.subscribe(() => void write());
  // Another tab's changes arrive as an edit, so undo leads back to what this one had.
  tabs.onmessage = () => void read().then((pet) => pet && edit(() => pet, 'another tab'));
  addEventListener('beforeunload', (event) => {
    if (stored !== work.value.pet) event.preventDefault();
  });
}
