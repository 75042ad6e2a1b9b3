// The latest things that the visitor or the site did to a pet. Every save lists them, so a tab can tell that
// another has written without seeing one of its own, and do that one again.
import type { WorldRecord } from '../core/protocol';

export interface Deed {
  /** Random, and the same in every tab. */
  id: number;
  /** Its place in the pet's whole history, from 1. */
  count: number;
  /** A command, `choose` or `win`. */
  name: string;
  args: object;
}

/** Far more than are done while a save is on its way to another tab. */
export const REMEMBERED = 16;

export function withDeed(history: readonly Deed[], { id, name, args }: Omit<Deed, 'count'>): Deed[] {
  return [...history, { id, count: (history.at(-1)?.count ?? 0) + 1, name, args }].slice(-REMEMBERED);
}

/** Those of `deeds` that a history lacks. It is taken to hold any that are older than it remembers. */
export const missingFrom = (history: readonly Deed[], deeds: readonly Deed[]) =>
  deeds.filter(
    ({ id, count }) => count >= (history[0]?.count ?? 0) && !history.some((held) => held.id === id),
  );

export const cleanDeeds = (raw: unknown): Deed[] =>
  (Array.isArray(raw) ? (raw as (Deed | null)[]) : [])
    .filter((deed): deed is Deed => Number.isSafeInteger(deed?.count) && Object(deed?.args) === deed?.args)
    .slice(-REMEMBERED);

/** Whether a record tells of something that the visitor has won by hand, and which no command can repeat. */
export const isWinning = ({ type, action }: WorldRecord) =>
  (type === 'fair' && (action === 'finish' || action === 'abandon')) ||
  (type === 'bird' && action === 'feather') ||
  (type === 'play' && action === 'pull');
