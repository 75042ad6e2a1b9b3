// The pet that is being edited, its history, and what is selected.
import { BLANK, type Pet } from './pet';
import { Store, usePart } from './store';

const MOST_UNDOS = 200;

interface Work {
  /** The pet's key on the shelf. */
  key: string;
  pet: Pet;
  past: readonly Pet[];
  future: readonly Pet[];
}

export interface Selection {
  /** Their keys. */
  nodes: readonly string[];
  sprite?: string;
  /** Its place in the home file. */
  gift?: number;
}

export const NOTHING: Selection = { nodes: [] };

export const work = new Store<Work>({ key: '', pet: BLANK, past: [], future: [] });
export const selection = new Store(NOTHING);

/** Counts the times that the whole graph was replaced, after each of which the canvas shows all of it. */
export const openings = new Store(0);

export const DESKS = ['picture', 'graph', 'home'] as const;
export type Desk = (typeof DESKS)[number];

/** Which part of the pet is being worked on. The address names it, so that a reload comes back to it. */
export const desk = new Store<Desk>(DESKS.find((part) => location.hash === `#${part}`) ?? 'picture');

export function turnTo(part: Desk): void {
  if (part === desk.value) return;
  selection.set(NOTHING);
  history.replaceState(history.state, '', `#${part}`);
  desk.set(part);
}

export const usePet = (): Pet => usePart(work, ({ pet }) => pet);

let openGesture: string | undefined;

/** Edits in a row that name the same gesture, such as the letters typed in one field, are undone as one. */
export function edit(change: (pet: Pet) => Pet, gesture?: string): void {
  const { key, pet, past } = work.value;
  const changed = change(pet);
  if (changed === pet) return;
  const goesOn = gesture !== undefined && gesture === openGesture;
  openGesture = gesture;
  work.set({ key, pet: changed, past: goesOn ? past : [...past, pet].slice(-MOST_UNDOS), future: [] });
}

export function endGesture(): void {
  openGesture = undefined;
}

export function undo(): void {
  const { key, pet, past, future } = work.value;
  const earlier = past.at(-1);
  endGesture();
  if (earlier) work.set({ key, pet: earlier, past: past.slice(0, -1), future: [pet, ...future] });
}

export function redo(): void {
  const { key, pet, past, future } = work.value;
  const [later, ...rest] = future;
  endGesture();
  if (later) work.set({ key, pet: later, past: [...past, pet], future: rest });
}

/** The work on other pets, so that each keeps its own undo. */
const aside = new Map<string, Work>();

export function beginWork(key: string, pet: Pet, history: Partial<Work> = {}): void {
  aside.set(work.value.key, work.value);
  endGesture();
  selection.set(NOTHING);
  work.set({ past: [], future: [], ...history, key, pet });
  openings.set(openings.value + 1);
}

export const resumeWork = (key: string, pet: Pet): void => beginWork(key, pet, aside.get(key));
