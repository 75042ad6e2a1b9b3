// The gift album: what has been found, then the silhouettes of what has not.
import { type Child, type Kit, box, tag } from '../kit';
import { make } from '../parts';
import { unlessPaused } from './running';

/** CSS pixels for a gift's picture, as in pages.css. */
export const ROOM = 64;
/** The same for a silhouette that has no hint, so that the many do not bury what comes after them. */
const LITTLE_ROOM = 28;

export function albumPage(kit: Kit): Child[] {
  const { engine, view, label, words, text, each, icon } = kit;
  let gifts = engine.query('gifts', {});
  kit.watch(view, () => (gifts = engine.query('gifts', {})));

  function entry(key: string): HTMLElement {
    const [id, locked] = key.split(' ') as [string, string?];
    const hint = kit.homeFile!.hint(id);
    const isLittle = locked && !hint;
    const frame = box('icon', icon(`gift-${id}`, isLittle ? LITTLE_ROOM : ROOM));
    if (locked) {
      frame.role = 'img';
      frame.ariaLabel = label('album.locked');
      return make(
        'li',
        { class: `gift locked ${isLittle ? 'little' : ''}` },
        frame,
        hint && make('small', { dir: 'auto' }, hint),
      );
    }
    const name = label(`gift.${id}`);
    const button = make('button', { type: 'button' }, frame, name);
    button.onclick = () =>
      unlessPaused(kit, () => kit.report(engine.send('use', { gift: id }), 'album.sent', { gift: name }));
    return make('li', { class: 'gift' }, button);
  }

  function howGiftsCome(): string {
    const seconds = view().secondsToGift;
    if (gifts.complete) return label('album.complete');
    if (seconds === undefined) return label('album.hidden');
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    return `${label('album.earned')} ${label(engine.choices.paused ? 'album.paused' : 'album.next', { time })}`;
  }
  const count = words('album.count', () => ({ count: gifts.found.length, total: gifts.album.length }));
  return [
    box('', tag('h3', count), tag('small', text(howGiftsCome))),
    each(
      make('ul', { class: 'gifts' }),
      () => [...gifts.found, ...gifts.missing.map((id) => `${id} locked`)],
      entry,
    ),
  ];
}
