// News of the home that matters: a toast when it happens, and a mark, which is saved, until the visitor has looked.
import type { WorldRecord } from '../core/protocol';
import type { Engine } from '../engine/contract';
import type { LabelValues } from '../labels/labels';
import { isBuiltIn, subjectOf } from '../labels/subjects';
import type { Mark } from '../settings/choices';
import type { Notices } from './notices';
import { offers } from './sections';

/** By a record's type and action: its topic, the toast's picture, and the name of its two labels. */
const NEWS: Record<string, [topic: string, sprite: string, name: string] | undefined> = {
  'bird hatch': ['birds', 'chick-peep', 'hatch'],
  'bird grow': ['birds', 'teen-idle', 'grow'],
  'bird hungry': ['birds', 'item-seeds', 'hungry'],
  'bird starving': ['birds', 'item-seeds', 'starving'],
  'bird leave': ['birds', 'item-feather', 'leave'],
  'play ripe': ['friends', 'seedling-3', 'ripe'],
  'care sick': ['care', 'item-medicine', 'sick'],
  'care faint': ['care', 'item-medicine', 'faint'],
  'care death': ['care', 'memorial', 'death'],
  'fair reward': ['fair', 'magpie-cheer', 'reward'],
};

/** Milliseconds that a line of the pet's is up. The core keeps the day's gift waiting for a little longer. */
const LINE_LIFE = 5000;

type HistoryRecord = WorldRecord & {
  action: string;
  topic?: string;
  line?: number;
  about?: string;
  count?: number;
};

/** A topic is the name of a section of the panel, or begins with one, as `album sights` does. */
export const sectionOf = (topic: string) => topic.split(' ')[0]!;

export class News {
  readonly #engine: Engine;
  readonly #notices: Notices;
  #changes: Record<`news ${string}`, Mark | null> | undefined;

  constructor(engine: Engine, notices: Notices) {
    this.#engine = engine;
    this.#notices = notices;
  }

  /** The topics that have a mark which this site lets the visitor read. */
  get unread(): string[] {
    return Object.keys(this.#engine.choices)
      .flatMap((key) => (key.startsWith('news ') ? key.slice(5) : []))
      .filter((topic) => offers(this.#engine, sectionOf(topic)));
  }

  /** Replaces the topic's mark, or with nothing more takes it away. */
  mark(topic: string, ...mark: Mark | []): void {
    const engine = this.#engine;
    // News comes in the middle of a step, and a choice is a step of its own.
    if (!this.#changes)
      queueMicrotask(() => {
        const changes = this.#changes!;
        this.#changes = undefined;
        if (!engine.signal.aborted) engine.choose(changes);
      });
    (this.#changes ??= {})[`news ${topic}`] = mark.length === 0 ? null : mark;
  }

  /** Gives the buttons that lead to the panel their dot. */
  showOn(...buttons: HTMLElement[]): void {
    for (const button of buttons) this.flag(button, this.unread.length > 0);
  }

  flag(button: HTMLElement, hasNews: boolean): void {
    if (hasNews) button.setAttribute('aria-description', this.#engine.label('panel.news'));
    else button.removeAttribute('aria-description');
  }

  /** Only the last piece gets a toast, and that only if toasts are `welcome`. */
  tell(records: readonly WorldRecord[], welcome: boolean): void {
    const { label, query } = this.#engine;
    let toast: Parameters<Notices['toast']> | undefined;
    for (const record of records) {
      const kind = `${record.type} ${record.action as string}`;
      // In a label, `name` is always the pet's.
      const { name: who = '', ...fields } = record as LabelValues;
      const values: LabelValues = { ...fields, who };
      const news = NEWS[kind];
      if (record.type === 'history') this.#tellHistory(record as HistoryRecord, welcome);
      if (kind === 'gift unlock')
        this.mark('album', `gift-${values.gift}`, 'toast.gift', `gift.${values.gift}`);
      if (kind === 'play pull')
        this.mark('friends', 'item-friend-seed', 'tab.friends', 'friends.pulled', values);
      if (kind === 'fair finish' || kind === 'fair abandon') {
        const title = `${label('game.over', values)} ${label('game.best', { best: query('details', {}).game.best })}`;
        toast = ['item-ticket', title, label('game.paid', values), true];
      } else if (kind === 'sight discover') {
        const id = record.sight as string;
        this.mark('album sights', id, 'news.sight', `sight.${id}`);
        if (welcome) toast = [id, label('news.sight'), label(`sight.${id}`), false];
      } else if (news) {
        const [topic, sprite, name] = news;
        this.mark(topic, sprite, `news.${name}`, `advice.${name}`, values);
        // A ripe seed can wait, so a visitor who has closed the house gets only the mark.
        if (welcome && (name !== 'ripe' || this.#engine.frame?.garden))
          toast = [sprite, label(`news.${name}`, values), label(`advice.${name}`, values), false];
      }
    }
    if (toast) this.#notices.toast(...toast);
  }

  /** A line of the pet's, or the news of a trick or a favourite. */
  #tellHistory({ action, topic, line, about, count }: HistoryRecord, welcome: boolean): void {
    const { label } = this.#engine;
    const notices = this.#notices;
    const values = subjectOf(label, about, count);
    if (topic) {
      const key = `line.${topic}-${line}` as const;
      // A site that words the greeting itself, and not these lines, does not want them in English.
      const unworded = isBuiltIn(label, key) && !isBuiltIn(label, 'pet.greeting');
      if (notices.speaking || (unworded && action !== 'greet')) return;
      notices.say('pet', label(unworded ? 'pet.greeting' : key, values), LINE_LIFE);
    } else if (about && action !== 'trick') {
      const learned = action === 'learn';
      const sprite = learned ? 'icon-heart' : `${action === 'favourite-food' ? 'item' : 'gift'}-${about}`;
      this.mark(`diary ${action}`, sprite, 'bond.title', `diary.${action}`, values);
      // The pet tells of a new trick itself.
      if (welcome && !learned)
        notices.toast(sprite, label('bond.title'), label(`diary.${action}`, values), false);
    }
  }
}
