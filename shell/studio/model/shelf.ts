// Every pet that was made in this browser. They are in IndexedDB, since art can outgrow localStorage.
import { createStore, del, entries, get, update, type UseStore } from 'idb-keyval';
import { isFields } from './fields';
import { notify } from './notices';
import { BLANK, isBlank, type Pet } from './pet';
import { Store } from './store';
import { beginWork, edit, resumeWork, work } from './work';

const NAME = 'gardenling-studio';

export const DAYS_KEPT = 30;
const DAY_MS = 24 * 3600e3;

export interface Shelved extends Pet {
  /** A deleted pet can be restored for DAYS_KEPT. */
  deletedAt?: number;
}

/** Version 0.1.0 kept one pet, with no time, under the key "pet". That sorts before the keys of later ones. */
interface Stored extends Shelved {
  savedAt?: number;
}

/** By key, oldest first. */
export const shelf = new Store<ReadonlyMap<string, Shelved>>(new Map());
export const saving = new Store<'saved' | 'saving' | 'failed'>('saved');

const tabs = new BroadcastChannel(NAME);
/** For each pet, the time of the stored version that this tab's comes from. */
const knownTimes = new Map<string, number | undefined>();
const unsaved = new Set<string>();
let database: UseStore;

const newKey = () => `pet-${Date.now()}-${Math.random().toString(36).slice(2)}`;

const isStored = (value: unknown): value is Stored =>
  isFields(value) &&
  isFields(value.file) &&
  Array.isArray(value.nodes) &&
  value.nodes.every((node) => isFields(node) && typeof node.key === 'string' && isFields(node.fields));

function shelve(key: string, pet: Shelved | undefined): void {
  const pets = new Map(shelf.value);
  if (pet) pets.set(key, pet);
  else pets.delete(key);
  shelf.set(pets);
}

function takeStored(key: string, { savedAt, ...pet }: Stored): Shelved {
  knownTimes.set(key, savedAt);
  shelve(key, pet);
  return pet;
}

/** False if another tab has saved this pet since this one read it, in which case nothing is written. */
async function write(key: string, pet: Pet): Promise<boolean> {
  const known = knownTimes.get(key);
  const mine: Stored = { ...pet, savedAt: Math.max(Date.now(), (known ?? 0) + 1) };
  let kept = mine;
  await update<Stored>(key, (old) => (kept = old && old.savedAt !== known ? old : mine), database);
  if (kept === mine) knownTimes.set(key, mine.savedAt);
  return kept === mine;
}

async function read(key: string): Promise<void> {
  const stored: unknown = await get(key, database);
  if (unsaved.has(key)) return;
  if (!isStored(stored)) return key === work.value.key ? undefined : shelve(key, undefined);
  const pet = takeStored(key, stored);
  // It arrives as an edit, so undo leads back to what this tab had. Going on with a deleted pet restores it.
  if (key === work.value.key && !pet.deletedAt) edit(() => pet, 'another tab');
}

async function keepBoth(key: string): Promise<void> {
  const copy = newKey();
  shelve(copy, shelf.value.get(key));
  unsaved.delete(key);
  unsaved.add(copy);
  if (work.value.key === key) work.set({ ...work.value, key: copy });
  notify({ text: 'Another tab changed this pet too. Both versions are in My pets.', lasts: true });
  await read(key);
}

async function writeUnsaved(): Promise<void> {
  if (saving.value === 'saving') return;
  saving.set('saving');
  try {
    while (unsaved.size > 0) {
      const [key = ''] = unsaved;
      const pet = shelf.value.get(key);
      if (!pet) await del(key, database);
      if (pet && !(await write(key, pet))) await keepBoth(key);
      else if (shelf.value.get(key) === pet) unsaved.delete(key);
      tabs.postMessage(key);
    }
    saving.set('saved');
  } catch {
    saving.set('failed');
  }
}

function change(key: string, pet: Shelved | undefined): void {
  shelve(key, pet);
  unsaved.add(key);
  void writeUnsaved();
}

/** Puts the present pet aside, and works on this one. Undo leads to `origin`. */
export const addPet = (pet: Pet, origin?: Pet): void =>
  beginWork(newKey(), pet, { past: origin ? [origin] : [] });

export const openFromShelf = (key: string): void => resumeWork(key, shelf.value.get(key) ?? BLANK);

export function removeFromShelf(key: string): void {
  const pet = shelf.value.get(key);
  if (key === work.value.key) addPet(BLANK);
  if (pet) change(key, { ...pet, deletedAt: Date.now() });
}

export function restoreToShelf(key: string): void {
  const pet = shelf.value.get(key);
  if (pet) change(key, { ...pet, deletedAt: undefined });
}

/** A tab comes back to its own pet after a reload. A new tab opens the one that was changed last. */
function firstKey(): string {
  const own: unknown = history.state;
  const made = [...shelf.value].filter(([, pet]) => !isBlank(pet) && !pet.deletedAt).map(([key]) => key);
  const latest = made.sort((a, b) => (knownTimes.get(b) ?? 0) - (knownTimes.get(a) ?? 0))[0];
  return typeof own === 'string' && !shelf.value.get(own)?.deletedAt ? own : (latest ?? newKey());
}

/** Resolves once any earlier work is back. */
export async function startShelf(): Promise<void> {
  try {
    database = createStore(NAME, 'work');
    for (const [key, stored] of await entries<string, unknown>(database)) {
      if (!isStored(stored)) continue;
      if (stored.deletedAt && Date.now() - stored.deletedAt > DAYS_KEPT * DAY_MS) await del(key, database);
      else takeStored(key, stored);
    }
  } catch {
    saving.set('failed');
  }
  work.subscribe(() => {
    const { key, pet } = work.value;
    if (history.state !== key) history.replaceState(key, '');
    if (pet !== (shelf.value.get(key) ?? BLANK)) change(key, pet);
  });
  openFromShelf(firstKey());
  tabs.onmessage = ({ data }) => typeof data === 'string' && read(data).catch(() => saving.set('failed'));
  addEventListener('beforeunload', (event) => unsaved.size > 0 && event.preventDefault());
}
