// The diary: one page at a time, in sentences.
import type { Label } from '../../labels/labels';
import { isBuiltIn, subjectOf } from '../../labels/subjects';
import { type Child, type Kit, box, tag } from '../kit';

/** `day` counts from 1970. The browser names months in its own language, which may not be that of a site's labels. */
export const dateOf = (label: Label, day: number) =>
  new Date(day * 864e5).toLocaleDateString([], {
    day: 'numeric',
    month: isBuiltIn(label, 'diary.title') ? 'long' : 'numeric',
    timeZone: 'UTC',
  });

export function diaryPage({ engine, view, label, text, bind, when, button, update }: Kit): Child[] {
  /** Pages before the latest. */
  let back = 0;
  const has = (page: number) => page >= 0 && page < view().diaryPages;
  function notes() {
    // Another save may have fewer pages.
    if (!has(back)) back = 0;
    return (back ? engine.query('details', { diaryPage: back }) : view()).diary;
  }

  const sentences = () =>
    notes()
      .flatMap(({ day, kind, about, count }) => [
        label(`diary.${kind === 'visit' ? `visit-${(day % 3) + 1}` : kind}`, subjectOf(label, about, count)),
        ...(count > 1 && kind !== 'tickets' ? [label('diary.times', { count })] : []),
      ])
      .join(' ') || label('diary.blank');

  function turner(step: number, name: string, sign: string): HTMLElement {
    const atEnd = () => !has(back + step);
    const element = button('peg', () => atEnd() || ((back += step), update()), sign);
    element.ariaLabel = label(`diary.${name}`);
    return when(() => view().diaryPages > 1, bind(element, 'aria-disabled', atEnd));
  }

  // Only the date is announced, since the page grows by itself.
  const date = box(
    'grow',
    tag(
      'b',
      text(() => (has(0) ? dateOf(label, notes()[0]!.day) : '')),
    ),
  );
  date.ariaLive = 'polite';
  return [
    box(
      'card stack',
      box('row', date, turner(1, 'earlier', '‹'), turner(-1, 'later', '›')),
      tag('small', label('diary.title')),
      tag('p', text(sentences)),
    ),
  ];
}
