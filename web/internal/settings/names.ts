// The names that a visitor gives, which are measured in letters as a reader sees them.

/** A character with its accents, or a whole emoji. */
const LETTER = /\p{RI}{2}|\P{M}(?:\p{M}|\p{EMod}|[\u{e0020}-\u{e007f}]|\u200d\P{M}){0,16}/gu;

/** Letters; more would not fit the dock at any scale. */
export const NAME_LIMIT = 40;

/** Control characters, and halves of a character, which would make the save unreadable. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/gu;

export const lettersOf = (text: string): string[] => text.match(LETTER) ?? [];

export const cleanName = (text: string) =>
  lettersOf(text.replace(UNPRINTABLE, ' ').trim()).slice(0, NAME_LIMIT).join('');
