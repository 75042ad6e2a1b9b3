// What a save's text holds beside the core's `world`.
import { type Choices, cleanChoices } from '../choices';

/** A field that is missing or bad reads as 0. */
export interface Header {
  version: number;
  epoch: number;
  revision: number;
  /** The moment at which the world stands, in milliseconds since 1970; 0 if the pet was paused. */
  at: number;
  choices: Partial<Choices>;
}

const count = (value: unknown) => (Number.isSafeInteger(value) ? Math.max(value as number, 0) : 0);

export function headerOf(text: string): Header {
  let given: Record<string, unknown> = {};
  try {
    given = Object(JSON.parse(text.trim())) as typeof given;
  } catch {
    // The core says what is wrong with it.
  }
  return {
    version: count(given.version),
    epoch: count(given.epoch),
    revision: count(given.revision),
    at: count(given.at),
    choices: cleanChoices(given.choices),
  };
}
