// The checker speaks of keys and JSON. An author sees forms and wires.
import { MAX_PATHS, MIN_PATHS } from '../../../web/generated/catalogue';
import type { Problem } from '../../../web/internal/pet-file/checker';

const ADVICE: Readonly<Record<string, string>> = {
  'no-start': 'There is no Start. Add one from the list of nodes.',
  'start-leads-nowhere': 'Drag from the dot to the first node to run.',
  'no-next': 'No wire: back to Start.',
  unreachable: 'The pet never gets here.',
  'no-path': 'Wire up a path that has a weight above 0.',
  'path-count': `A Random takes ${MIN_PATHS} to ${MAX_PATHS} paths.`,
  'missing-sprite': 'Choose a sprite for it to play.',
  'unknown-skin': 'This skin is neither an oneko nor a petdex sheet. Cut it up, or remove it.',
};

/** No form shows what these are about, so the file's own word is the only one. */
const ABOUT_KEYS = ['unknown-key', 'repeated-key'];

/** `field` is the path from the node, sprite or gift that the problem is in, which `labelOf` takes. */
export function inFormWords(
  { code, message }: Problem,
  field: string,
  labelOf: (field: string) => string,
): string {
  if (ADVICE[code]) return ADVICE[code];
  if (ABOUT_KEYS.includes(code)) return message;
  const parent = field.replace(/[^.]*$/, '');
  // The quoted words that are not keys are the author's own, and follow one of these.
  return message
    .replace(
      /(?<!(?:names|mean|image|id|With|no|plays) )"([a-zA-Z]+)"/g,
      (_, key: string) => `“${labelOf(parent + key)}”`,
    )
    .replace(/, in (quotes|\[ \]|\{ \})/, '')
    .replace(/such as \[(.*?)\]/, 'such as $1')
    .replace('needs a value here. Add one.', 'needs to be filled in.');
}
