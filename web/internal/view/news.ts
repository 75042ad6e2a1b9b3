// News of the home that matters: a toast when it happens, and a mark on its tab until the visitor has looked.
import type { WorldRecord } from '../core/protocol';
import type { Engine } from '../engine/contract';
import type { Notices } from './notices';

/** By a record's type and action: the tab that it concerns, the toast's picture, and the name of its two labels. */
const NEWS: Record<string, [tab: string, sprite: string, name: string] | undefined> = {
  'bird hatch': ['birds', 'chick-peep', 'hatch'],
  'bird grow': ['birds', 'teen-idle', 'grow'],
  'bird hungry': ['birds', 'item-seeds', 'hungry'],
  'bird starving': ['birds', 'item-seeds', 'starving'],
  'bird leave': ['birds', 'item-feather', 'leave'],
  'care sick': ['care', 'item-medicine', 'sick'],
  'care faint': ['care', 'item-medicine', 'faint'],
  'care death': ['care', 'memorial', 'death'],
  'fair reward': ['fair', 'magpie-cheer', 'reward'],
};

export class News {
  /** The names of the panel's tabs that have news. The panel takes one out when it is shown. */
  readonly unread = new Set<string>();
  readonly #engine: Engine;
  readonly #notices: Notices;

  constructor(engine: Engine, notices: Notices) {
    this.#engine = engine;
    this.#notices = notices;
  }

  /** Only the last piece gets a toast, and that only if toasts are `welcome`. */
  tell(records: readonly WorldRecord[], welcome: boolean): void {
    let toast: Parameters<Notices['toast']> | undefined;
    for (const record of records) {
      const { type, action } = record;
      const values = record as Record<string, number | string>;
      const news = NEWS[`${type} ${action as string}`];
      const endsRound = type === 'fair' && (action === 'finish' || action === 'abandon');
      if (type === 'gift' && action === 'unlock') this.unread.add('album');
      if (type === 'play' && action === 'pull') this.unread.add('friends');
      if (news || endsRound) this.unread.add(news?.[0] ?? 'fair');
      const { label, query } = this.#engine;
      if (endsRound) {
        const title = `${label('game.over', values)} ${label('game.best', { best: query('details', {}).game.best })}`;
        toast = ['item-ticket', title, label('game.paid', values), true];
      } else if (news && welcome) {
        toast = [news[1], label(`news.${news[2]}`, values), label(`advice.${news[2]}`, values), false];
      }
    }
    if (toast) this.#notices.toast(...toast);
  }
}
