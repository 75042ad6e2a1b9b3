// The lasting changes that a world has had, and in which tabs they began. From two logs a tab can tell which changes
// one world has and the other lacks.
import type { Change } from '../core/protocol';

/** Its name is a command's, `choose`, or `win` for what was won by hand. */
export interface Entry extends Change {
  /** Random, and new with each page. */
  tab: number;
  /** Higher than that of any entry which its tab knew of. */
  number: number;
  /** The number of that tab's entry before it, or 0. */
  after: number;
}

/** The world has all of a tab's entries up to this number. */
type Reach = [tab: number, number: number];

export interface Log {
  /** For the tabs that were last to change anything, the latest last. */
  reached: Reach[];
  /** The latest, by their numbers. */
  entries: Entry[];
}

export const EMPTY_LOG: Log = { reached: [], entries: [] };

/** Far more than change something while one save is on its way. */
const MOST_TABS = 16;
/** Far more than one tab makes in that time. */
const MOST_IN_MEMORY = 2000;
/** Enough for a tab that is busy to follow the others. The rest stay with the tabs that made them. */
const MOST_IN_SAVE = 24;

const reachOf = (reached: Reach[], tab: number) => reached.find(([listed]) => listed === tab)?.[1];

/** A tab that has dropped out of a full list had nothing later than any that is still in it. */
export const has = (reached: Reach[], tab: number, number: number): boolean =>
  number <= (reachOf(reached, tab) ?? (reached.length < MOST_TABS ? 0 : reached[0]![1]));

export const reaching = (reached: Reach[], { tab, number }: Entry): Reach[] =>
  [...reached.filter(([listed]) => listed !== tab), [tab, number] as Reach]
    .sort((a, b) => a[1] - b[1])
    .slice(-MOST_TABS);

export function withChange({ reached, entries }: Log, tab: number, { name, args }: Change): Log {
  const entry = {
    tab,
    number: (reached.at(-1)?.[1] ?? 0) + 1,
    after: reachOf(reached, tab) ?? 0,
    name,
    args,
  };
  return { reached: reaching(reached, entry), entries: [...entries, entry].slice(-MOST_IN_MEMORY) };
}

export const forSave = ({ reached, entries }: Log): Log => ({
  reached,
  entries: entries.slice(-MOST_IN_SAVE),
});

const listOf = <Item>(raw: unknown) => (Array.isArray(raw) ? (raw as (Item | null)[]) : []);
const areWhole = (...values: unknown[]) => values.every(Number.isSafeInteger);

/** Keeps what is valid of a save's log. */
export function cleanLog(raw: unknown): Log {
  const { reached, entries } = Object(raw) as Record<string, unknown>;
  return forSave({
    reached: listOf<Reach>(reached)
      .filter((reach): reach is Reach => Array.isArray(reach) && areWhole(reach[0], reach[1]))
      .slice(-MOST_TABS),
    entries: listOf<Entry>(entries).filter(
      (entry): entry is Entry =>
        entry?.args instanceof Object && areWhole(entry.tab, entry.number, entry.after),
    ),
  });
}
