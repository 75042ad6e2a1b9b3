// The diary: what the pet did during the visitor's last long absence.
import { type Child, type Kit, box } from '../kit';
import { make } from '../parts';

const PICTURES: Record<string, string> = {
  hatch: 'chick-peep',
  grow: 'teen-idle',
  egg: 'egg',
  medicine: 'item-medicine',
  read: 'item-book',
  fish: 'item-fish',
  meal: 'item-meal',
  bath: 'icon-bath',
  sleep: 'sleep',
  tickets: 'item-ticket',
};
/** CSS pixels for a line's picture. */
const ROOM = 28;

export function diaryPage({ view, label, words, watch, when, icon }: Kit): Child[] {
  const list = make('ul', { class: 'stack entries' });
  watch(
    () => JSON.stringify(view().diary),
    () => {
      const lines = view().diary.map(({ kind, count, gift }) =>
        make(
          'li',
          { class: 'row' },
          box('icon', icon(PICTURES[kind] ?? `gift-${gift}`, ROOM)),
          box('grow', label(`diary.${kind}`, { count, gift: gift ? label(`gift.${gift}`) : '' })),
          count > 1 && kind !== 'tickets' ? make('small', {}, label('panel.count', { count })) : '',
        ),
      );
      list.replaceChildren(...lines);
    },
  );
  const blank = when(() => view().diary.length === 0, make('p', {}, words('diary.blank')));
  return [box('card stack', make('h3', {}, label('diary.title')), list, blank)];
}
