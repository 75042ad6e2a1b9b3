// The pet that is being edited, its history, and what is selected.
import { BLANK, type Pet } from './pet';
import { Store, usePart } from './store';

const MOST_UNDOS = 200;

interface Work {
  pet: Pet;
  past: readonly Pet[];
  future: readonly Pet[];
}

export interface Selection {
  /** Their keys. */
  nodes: readonly string[];
  sprite?: string;
}

export const NOTHING: Selection = { nodes: [] };

export const work = new Store<Work>({ pet: BLANK, past: [], future: [] });
export const selection = new Store(NOTHING);

export const usePet = (): Pet => usePart(work, ({ pet }) => pet);

let openGesture: string | undefined;

/** Edits in a row that name the same gesture, such as the letters typed in one field, are undone as one. */
export function edit(change: (pet: Pet) => Pet, gesture?: string): void {
  const { pet, past } = work.value;
  const changed = change(pet);
  if (changed === pet) return;
  const goesOn = gesture !== undefined && gesture === openGesture;
  openGesture = gesture;
  work.set({ pet: changed, past: goesOn ? past : [...past, pet].slice(-MOST_UNDOS), future: [] });
}

export function endGesture(): void {
  openGesture = undefined;
}

export function undo(): void {
  const { pet, past, future } = work.value;
  const earlier = past.at(-1);
  endGesture();
  if (earlier) work.set({ pet: earlier, past: past.slice(0, -1), future: [pet, ...future] });
}

export function redo(): void {
  const { pet, past, future } = work.value;
  const [later, ...rest] = future;
  endGesture();
  if (later) work.set({ pet: later, past: [...past, pet], future: rest });
}
