// A pet file is edited as plain JSON, so that what the studio does not know passes through unharmed.

export * from '../../../web/import/fields';

/** Safe in an address and in an attribute. It may be empty. */
export function slugOf(text: string): string {
  const words = text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    // By way of capitals, ß becomes ss.
    .toUpperCase()
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-').slice(0, 40) ?? '';
}
