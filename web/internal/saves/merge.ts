// Decides how a tab goes on when it finds another tab's save. It reads only the two stamps, and changes nothing.
import { hasTrait } from '../core/traits';
import { type Entry, has, type Log, reaching } from './log';

/** Where a world stands in its pet's history. */
export interface Stamp {
  /** Rises with each reset or import. */
  epoch: number;
  /** Counts the writes. */
  revision: number;
  log: Log;
}

/** Going on from one of the two worlds. */
export interface Way {
  /** What it lacks, and must have done to it. */
  redo: Entry[];
  /** Its stamp afterwards. */
  stamp: Stamp;
  /** With that it has all that the other world has. */
  whole: boolean;
}

export interface Merge {
  /** Set if the tab should keep its own world. */
  own?: Way;
  /** Set if it should take the stored one: with `own`, only if that world refuses something. */
  stored?: Way;
  /** The store lacks something, so the tab must write. */
  write: boolean;
}

export const canRepeat = (entry: Entry) => entry.name === 'choose' || hasTrait(entry, 'repeats');

function wayFrom(base: Stamp, other: Stamp): Way {
  const { log } = base;
  let { reached } = log;
  const older: Entry[] = [];
  const lacked: Entry[] = [];
  for (const entry of other.log.entries) {
    if (has(log.reached, entry.tab, entry.number)) {
      if (!log.entries.some(({ tab, number }) => tab === entry.tab && number === entry.number))
        older.push(entry);
    } else if (has(reached, entry.tab, entry.after)) {
      // One that follows a gap is left to its own tab, which has them all.
      lacked.push(entry);
      reached = reaching(reached, entry);
    }
  }
  // Each tab's entries must stay in their order.
  const entries = [...older, ...log.entries, ...lacked].sort((a, b) => a.number - b.number);
  return {
    redo: lacked.filter(canRepeat),
    stamp: {
      epoch: base.epoch,
      revision: Math.max(base.revision, other.revision),
      log: { reached, entries },
    },
    whole: lacked.every(canRepeat) && other.log.reached.every((reach) => has(reached, ...reach)),
  };
}

/** A pet that is `busy`, in a hand or a game, keeps its own world for as long as that loses nothing. */
export function merge(ours: Stamp, theirs: Stamp, busy: boolean): Merge {
  if (theirs.epoch < ours.epoch) return { write: true };
  if (theirs.epoch > ours.epoch) return { stored: { redo: [], stamp: theirs, whole: true }, write: false };

  const own = wayFrom(ours, theirs);
  const stored = wayFrom(theirs, ours);
  const lacksOurs = stored.redo.length > 0 || !stored.whole;
  const behind = theirs.revision < ours.revision || (theirs.revision === ours.revision && lacksOurs);
  const write = behind || lacksOurs;
  // Where each world has something that cannot be done again, the stored one wins, so that all tabs agree.
  if (!own.whole) return { stored, write };
  if (!stored.whole) return { own, write };
  return busy || behind ? { own, stored, write } : { stored, write };
}
