// Reads words and lists as people write them in markup and in calls.

const squeeze = (text: string) => text.toLowerCase().replace(/[\s_-]/g, '');

/** The keyword that a text spells, whatever its letter case and spaces. */
export const spelled = <Word extends string>(text: string, words: readonly Word[]) =>
  words.find((word) => word === text) ?? words.find((word) => squeeze(word) === squeeze(text));

export const splitList = (text: string) => text.split(/[\s,]+/).filter(Boolean);
