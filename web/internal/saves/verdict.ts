// Tries a save on a world of its own, so that the visitor is asked to give up a pet only for one that will load.
import type { Core } from '../core/core';

/** Of a `damaged` save most can still be read. */
export type SaveVerdict = 'whole' | 'damaged' | 'unreadable' | 'newer';

export function verdictOn(core: Core, text: string): SaveVerdict {
  const world = core.createWorld(0);
  const strict = world.send('load', { text });
  const salvaged = strict.ok || world.send('load', { text, salvage: true }).ok;
  world.dispose();
  if (strict.ok) return 'whole';
  return strict.reason === 'newer-save' ? 'newer' : salvaged ? 'damaged' : 'unreadable';
}
