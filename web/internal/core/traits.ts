// What the catalogue's table says of a command.
import { COMMAND_TRAITS } from '../../generated/commands';
import type { Change } from './protocol';

export const hasTrait = ({ name, args }: Change, trait: keyof typeof COMMAND_TRAITS): boolean =>
  COMMAND_TRAITS[trait].some(
    (listed) => listed === name || listed === `${name}.${(args as { action?: string }).action}`,
  );
