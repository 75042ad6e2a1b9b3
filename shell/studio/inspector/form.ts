// What each part of a node's form is given.
import type { Fields } from '../model/fields';
import { labelOf } from '../model/labels';
import type { Pet, PetNode } from '../model/pet';

export interface FormProps {
  pet: Pet;
  node: PetNode;
  /** `typedIn` names the box that is being typed in, so that its keystrokes are undone together. */
  set: (changes: Fields, typedIn?: string) => void;
}

/** The props that tie an input to one of the node's fields. */
export const bound = ({ node, set }: FormProps, key: string) => ({
  label: labelOf(key, node.fields),
  value: node.fields[key],
  onChange: (value: unknown) => set({ [key]: value }, key),
});
