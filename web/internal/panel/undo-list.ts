// A row for each save that a reset, an import or a deletion has taken away, with a button that brings it back.
import type { GardenlingError } from '../../public/errors';
import { headerOf } from '../saves/header';
import { timeOf, wasDeletion } from '../saves/undo';
import { DEFAULT_NAME } from '../settings/site';
import { type Kit, box } from './kit';

export function undoList({ engine, saving, label, each, button, tell, refuse }: Kit): HTMLElement {
  const list = saving.saves.undoList;

  function undo(id: string): void {
    try {
      saving.undo(id);
      tell(wasDeletion(id) ? 'save.setAside' : 'care.adopted');
    } catch (error) {
      refuse((error as GardenlingError).code);
    }
  }

  function rowOf(id: string): HTMLElement {
    const name = headerOf(list.read(id)).choices.name ?? (engine.site.name || DEFAULT_NAME);
    const date = new Date(timeOf(id)).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' });
    const text = label(wasDeletion(id) ? 'save.deleted' : 'save.replaced', { name, date });
    const control = button('', () => undo(id), label('save.undo'));
    control.setAttribute('aria-description', text);
    return box('row', box('grow', text), control);
  }

  return each(box('card stack undo'), () => list.ids(), rowOf);
}
