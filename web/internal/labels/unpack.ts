// Only the bundler calls this, in place of the tables of labels that it has packed: see ci/web/labels.mjs.

/** In `hat.cap|sun-hat|chef=Chef’s hat`, a key keeps the group before it, and one with no text spells itself. */
export function unpackLabels(packed: string): Record<string, string> {
  const labels: Record<string, string> = {};
  let group = '';
  for (const item of packed.split('|')) {
    const [key, text] = item.split('=');
    const [word = '', own = group] = key!.split('.').reverse();
    labels[`${(group = own)}.${word}`] = text ?? word[0]!.toUpperCase() + word.slice(1).replaceAll('-', ' ');
  }
  return labels;
}
