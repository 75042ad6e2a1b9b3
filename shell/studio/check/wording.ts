// The checker speaks of keys and JSON. An author sees forms and wires.
import { MAX_PATHS, MIN_PATHS } from '../../../web/generated/catalogue';
import type { Problem } from '../../../web/internal/pet-file/checker';

interface Args {
  /** The label of the field that is at fault, in quotes. */
  field: string;
  /** The same for another key of the same object. */
  label: (key: string) => string;
  name: string;
  detail: string;
}

const mustBe = ({ field, detail }: Args) => detail && `${field} must be ${detail}.`;
const unknown = ({ field, name, detail }: Args) => `${field} names "${name}", which does not exist.${detail}`;

/** By code. For any other, or where these give nothing, the checker's own message names no field of a form. */
const WORDING: Readonly<Record<string, (args: Args) => string>> = {
  'no-start': () => 'There is no Start. Add one from the list of nodes.',
  'start-leads-nowhere': () => 'Drag from the dot to the first node to run.',
  'no-next': () => 'No wire: back to Start.',
  unreachable: () => 'The pet never gets here.',
  'no-path': () => 'Wire up a path that has a weight above 0.',
  'path-count': () => `A Random takes ${MIN_PATHS} to ${MAX_PATHS} paths.`,
  'choice-count': ({ detail }) => `An Ask takes 1 to ${detail} answers.`,
  'missing-sprite': () => 'Choose a sprite for it to play.',
  'unknown-skin': () => 'This skin is neither an oneko nor a petdex sheet. Cut it up, or remove it.',
  'missing-field': ({ field }) => `${field} needs to be filled in.`,
  'wrong-type': mustBe,
  'bad-value': mustBe,
  'not-positive': ({ field }) => `${field} must be more than 0.`,
  'negative-weight': ({ field }) => `${field} must be 0 or more.`,
  'min-above-max': ({ label }) => `${label('min')} is more than ${label('max')}. Swap them.`,
  'unknown-type': unknown,
  'unknown-target': unknown,
  'unknown-sprite': unknown,
  'unknown-gift': unknown,
  'unknown-sound': unknown,
  'unknown-keyword': unknown,
  'frame-outside-image': ({ field, label, detail }) =>
    field === label('cell')
      ? `${field} is larger than its picture, which is ${detail}. Make it smaller.`
      : `The picture has frames 0 to ${detail}. Check ${field} and ${label('cell')}.`,
  'too-many-frames': ({ label, detail }) =>
    `A pet may have ${detail} frames at most. Raise ${label('cell')}.`,
  'scenery-shape': ({ field, detail }) =>
    `${field} is not the shape of the garden, and is stretched. Make it ${detail} or a multiple.`,
};

/** `path` leads from the node, sprite or gift that the problem is in to its field, as `labelOf` takes it. */
export function inFormWords(
  { code, message, args = { name: '', detail: '' } }: Problem,
  path: string,
  labelOf: (path: string) => string,
): string {
  const parent = path.slice(0, path.lastIndexOf('.') + 1);
  const label = (key: string) => `“${labelOf(parent + key)}”`;
  return WORDING[code]?.({ ...args, field: `“${labelOf(path)}”`, label }) || message;
}
