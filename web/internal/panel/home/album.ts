// The gift album: what has been found, then the silhouettes of what has not.
import { unlessPaused } from './running';
import { make } from '../parts';
import { type Child, type Kit, box } from '../kit';

/** CSS pixels for a gift's picture, as in pages.css. */
const ROOM = 68;

export function albumPage(kit: Kit): Child[] {
  const { engine, label, watch, icon } = kit;
  const heading = make('h3');
  const list = make('ul', { class: 'gifts' });

  function entry(id: string, isOwned: boolean): HTMLElement {
    const frame = box('icon', icon(`gift-${id}`, ROOM));
    if (isOwned) {
      const name = label(`gift.${id}`);
      const button = make('button', { type: 'button' }, frame, name);
      button.onclick = () =>
        unlessPaused(kit, () => kit.report(engine.send('use', { gift: id }), 'album.sent', { gift: name }));
      return make('li', { class: 'gift' }, button);
    }
    frame.setAttribute('role', 'img');
    frame.setAttribute('aria-label', label('album.locked'));
    return make(
      'li',
      { class: 'gift locked' },
      frame,
      kit.homeFile!.hint(id) && make('small', { dir: 'auto' }, kit.homeFile!.hint(id)),
    );
  }

  watch(
    () => JSON.stringify(engine.query('gifts', {})),
    () => {
      const { found, missing, album } = engine.query('gifts', {});
      heading.textContent = label('album.count', { count: found.length, total: album.length });
      list.replaceChildren(...found.map((id) => entry(id, true)), ...missing.map((id) => entry(id, false)));
    },
  );
  function howGiftsCome(): string {
    const seconds = kit.view().secondsToGift;
    if (engine.query('gifts', {}).complete) return label('album.complete');
    if (seconds === undefined) return label('album.hidden');
    const next = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    return `${label('album.earned')} ${label(engine.choices.paused ? 'album.paused' : 'album.next', { time: next })}`;
  }
  return [heading, box('card', kit.text(howGiftsCome)), list];
}
