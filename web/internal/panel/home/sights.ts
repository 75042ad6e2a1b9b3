// The rare sights that have been seen, as a part of the album.
import { RARE_SIGHT_IDS } from '../../../generated/catalogue';
import { type Kit, box, tag } from '../kit';
import { make } from '../parts';
import { ROOM } from './album';

export function sightsPart({ view, part, each, icon, label, words }: Kit): HTMLElement {
  const seen = () => view().sights;
  const count = () => ({ count: seen().length, total: RARE_SIGHT_IDS.length });
  return part(
    () => seen().length,
    () => [
      box('', tag('h3', words('sights.count', count)), tag('small', words('sights.when'))),
      each(make('ul', { class: 'gifts' }), seen, (id) =>
        make('li', { class: 'gift' }, box('icon', icon(id, ROOM)), label(`sight.${id}`)),
      ),
    ],
  );
}
