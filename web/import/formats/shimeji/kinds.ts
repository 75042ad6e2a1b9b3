// What kind of action a tag is, and what it is made of.
import type { Tag } from '../../xml';
import { english } from './words';

/** Built-in actions that are plain ones on a page, where there are no other pets to call to. */
const PLAIN = new Map(
  Object.entries({
    Broadcast: 'Animate',
    BroadcastStay: 'Stay',
    BroadcastMove: 'Move',
    BroadcastJump: 'Jump',
    MoveWithTurn: 'Move',
    Pause: 'Stay',
    Fixed: 'Animate',
    Composite: 'Sequence',
    Dragged: 'Animate',
    Regist: 'Animate',
    Mute: 'Offset',
  }),
);

export function kindOf({ attributes }: Tag): string {
  const type = english(attributes.get('Type'));
  const kind = type === 'Embedded' ? (attributes.get('Class')?.split('.').at(-1) ?? '') : type;
  return PLAIN.get(kind) ?? kind;
}

export const stepsOf = (action: Tag): Tag[] =>
  action.children.filter(({ name }) => name === 'Action' || name === 'ActionReference');
