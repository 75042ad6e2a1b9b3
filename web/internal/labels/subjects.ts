// Fills the placeholders of the pet's lines and its diary.
import { defaultLabels, type Label, type LabelKey, type LabelValues } from './labels';

/** Whether a label is the built-in English one. */
export const isBuiltIn = (label: Label, key: string) =>
  label(key as LabelKey) === defaultLabels[key as LabelKey];

/** `about` is a friend's name, or the id of whichever kind of thing the sentence has a placeholder for. */
export function subjectOf(label: Label, about = '', count = 0): LabelValues {
  const values: LabelValues = { who: about, count };
  for (const kind of ['gift', 'food', 'trick', 'sight']) {
    const key = `${kind}.${about}` as const;
    // English names lose their capital within a sentence. Those of other languages may need it.
    values[kind] = isBuiltIn(label, key) ? label(key).toLowerCase() : label(key);
  }
  return values;
}
