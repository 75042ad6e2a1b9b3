// The gift album: what has been found, then the silhouettes of what has not.
import { make } from '../parts';
import { type Child, type Kit, box } from '../kit';

/** CSS pixels for a gift's picture, as in pages.css. */
const ROOM = 68;

export function albumPage({ host, label, watch, icon }: Kit): Child[] {
  const heading = make('h3');
  const list = make('ul', { class: 'gifts' });

  function entry(id: string, isOwned: boolean): HTMLElement {
    const frame = box('icon', icon(`gift-${id}`, ROOM));
    if (isOwned) return make('li', { class: 'gift' }, frame, label(`gift.${id}`));
    frame.setAttribute('role', 'img');
    frame.setAttribute('aria-label', label('album.locked'));
    return make('li', { class: 'gift locked' }, frame);
  }

  watch(
    () => JSON.stringify(host.ask('gifts', {})),
    () => {
      const { owned, album } = host.ask('gifts', {});
      const found = album.filter((id) => owned.includes(id));
      const missing = album.filter((id) => !owned.includes(id));
      heading.textContent = label('album.count', { count: found.length, total: album.length });
      list.replaceChildren(...found.map((id) => entry(id, true)), ...missing.map((id) => entry(id, false)));
    },
  );
  return [heading, list];
}
