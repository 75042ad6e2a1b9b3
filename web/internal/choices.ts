// What the visitor may decide. A choice is saved, and wins over the site's attribute.

export interface Choices {
  name: string;
  sound: boolean;
  paused: boolean;
  focusMode: boolean;
  /** Leaves only the button. */
  hidden: boolean;
  /** Full motion, although the system asks for less. */
  motion: boolean;
  folded: boolean;
}

const SWITCHES = ['sound', 'paused', 'focusMode', 'hidden', 'motion', 'folded'] as const;

/** Characters; more would not fit the dock at any scale. */
export const NAME_LIMIT = 40;

/** Keeps what is valid of choices that come from a save or a form. An empty name is no choice. */
export function cleanChoices(raw: unknown): Partial<Choices> {
  const given = Object(raw) as Record<string, unknown>;
  const choices: Partial<Choices> = {};
  const name = typeof given.name === 'string' && [...given.name.trim()].slice(0, NAME_LIMIT).join('');
  if (name) choices.name = name;
  for (const key of SWITCHES) if (typeof given[key] === 'boolean') choices[key] = given[key];
  return choices;
}
