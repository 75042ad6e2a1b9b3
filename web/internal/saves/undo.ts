// What a reset, an import or a deletion has taken away, kept so that the visitor can have it back.
import type { PetKeys } from './pet-keys';

const MOST_KEPT = 8;
/** Milliseconds: 30 days. */
const KEPT_FOR = 30 * 24 * 3600e3;

/** An id is the time of the loss, and ends so if that was the deletion of a save that had been set aside. */
const DELETED = '-deleted';

export const timeOf = (id: string): number => parseInt(id);
export const wasDeletion = (id: string): boolean => id.endsWith(DELETED);

/** Uses the pet's keys if it can, and otherwise gives undefined. */
type WithKeys = <Result>(action: (keys: PetKeys) => Result) => Result | undefined;

export class UndoList {
  readonly #withKeys: WithKeys;
  /** What could not be stored lasts as long as the page. */
  readonly #unsaved = new Map<string, string>();

  constructor(withKeys: WithKeys) {
    this.#withKeys = withKeys;
  }

  /** The latest first. */
  ids(): string[] {
    const stored = this.#withKeys((keys) => keys.undoIds()) ?? [];
    return [...stored, ...this.#unsaved.keys()].filter(timeOf).sort((a, b) => timeOf(b) - timeOf(a));
  }

  read(id: string): string {
    return this.#unsaved.get(id) ?? this.#withKeys((keys) => keys.readUndo(id)) ?? '';
  }

  keep(text: string, deletion = false): void {
    const id = Math.max(Date.now(), timeOf(this.ids()[0] ?? '0') + 1) + (deletion ? DELETED : '');
    if (!this.#withKeys((keys) => (keys.writeUndo(id, text), true))) this.#unsaved.set(id, text);
    this.prune();
  }

  drop(id: string): void {
    if (!this.#unsaved.delete(id)) this.#withKeys((keys) => keys.writeUndo(id, null));
  }

  prune(): void {
    this.ids().forEach((id, index) => {
      if (index >= MOST_KEPT || Date.now() - timeOf(id) > KEPT_FOR) this.drop(id);
    });
  }
}
