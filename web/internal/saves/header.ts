// What a save's text holds beside the core's `world`.
import { type Choices, cleanChoices } from '../settings/choices';
import { cleanLog } from './log';
import type { Stamp } from './merge';

type Fields = Record<string, unknown>;

/** A number that is missing or bad reads as 0. */
export interface Header {
  version: number;
  stamp: Stamp;
  /** The moment at which the world stands, in milliseconds since 1970; 0 if the pet was paused. */
  at: number;
  choices: Partial<Choices>;
  /** What a later version wrote, beside these and among the choices. */
  unknown: { keys: Fields; choices: Fields };
}

const count = (value: unknown) => (Number.isSafeInteger(value) ? Math.max(value as number, 0) : 0);

function parse(text: string): Fields {
  try {
    return Object(JSON.parse(text.trim())) as Fields;
  } catch {
    // The core says what is wrong with it.
    return {};
  }
}

export function headerOf(text: string): Header {
  const { version, epoch, revision, at, log, choices: given, ...keys } = parse(text);
  delete keys.world;
  // Format 2's log means nothing to a later tab.
  delete keys.deeds;
  const choices = cleanChoices(given);
  const others = Object.entries(given instanceof Object ? given : {}).filter(
    ([key]) => !Object.hasOwn(choices, key),
  );
  return {
    version: count(version),
    stamp: { epoch: count(epoch), revision: count(revision), log: cleanLog(log) },
    at: count(at),
    choices,
    unknown: { keys, choices: Object.fromEntries(others) },
  };
}

/** The text without the names of `data-pet-once` turns, of which there may be more than the core will read. */
export function forCore(text: string): string {
  try {
    if (!text.includes('"fired"')) return text;
    return JSON.stringify(JSON.parse(text.trim()), (key, value: unknown) =>
      key === 'fired' ? undefined : value,
    );
  } catch {
    return text;
  }
}
