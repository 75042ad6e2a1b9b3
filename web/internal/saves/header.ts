// What a save's text holds beside the core's `world`.
import { type Choices, cleanChoices } from '../settings/choices';
import { cleanDeeds, type Deed } from './deeds';

type Fields = Record<string, unknown>;

/** A number that is missing or bad reads as 0. */
export interface Header {
  version: number;
  /** Changes with each reset or import. */
  epoch: number;
  /** Counts the writes. */
  revision: number;
  /** The moment at which the world stands, in milliseconds since 1970; 0 if the pet was paused. */
  at: number;
  deeds: Deed[];
  choices: Partial<Choices>;
  /** What a later version wrote, beside these and among the choices. */
  unknown: { keys: Fields; choices: Fields };
}

const count = (value: unknown) => (Number.isSafeInteger(value) ? Math.max(value as number, 0) : 0);

function parse(text: string): Fields {
  try {
    const value: unknown = JSON.parse(text.trim());
    return value instanceof Object ? (value as Fields) : {};
  } catch {
    // The core says what is wrong with it.
    return {};
  }
}

export function headerOf(text: string): Header {
  const { version, epoch, revision, at, deeds, choices: given, ...keys } = parse(text);
  delete keys.world;
  const choices = cleanChoices(given);
  const others = Object.entries(given instanceof Object ? given : {}).filter(
    ([key]) => !Object.hasOwn(choices, key),
  );
  return {
    version: count(version),
    epoch: count(epoch),
    revision: count(revision),
    at: count(at),
    deeds: cleanDeeds(deeds),
    choices,
    unknown: { keys, choices: Object.fromEntries(others) },
  };
}
