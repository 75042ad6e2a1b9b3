// The panel: a header, one page at a time, and a line that answers the visitor.
import type { Panel } from '../view/panel-box';
import { header } from './header';
import { offerOf } from './home/market';
import homeCss from './home/pages.css';
import { createTabs } from './home/tabs';
import { type Parts, type View, box, createKit } from './kit';
import frameCss from './panel.css';
import { make } from './parts';
import { settingsPage } from './settings';

const css = frameCss + (WITH_HOME ? homeCss : '');

/** An answer gives way to the page's hint after this long, since it may no longer be true. */
const ANSWER_MS = 10_000;

export function createPanel(parts: Parts): Panel {
  const { engine, saving } = parts;
  const look = (): View => ({ ...engine.query('state', {}), ...engine.query('details', {}) });
  let view: View;
  let answeredAt = 0;
  /** The item that has run out, and the button that needed it. */
  let lacking: string | undefined;
  let asker: HTMLElement | null;

  const answer = make('p', { class: 'answer', role: 'status' });
  const shortcut = box('shortcut');
  const kit = createKit({
    ...parts,
    view: () => view,
    tell(key, values, item) {
      // A new node, so that the same answer twice is announced twice.
      answer.replaceChildren(make('span', {}, engine.label(key, values)));
      answeredAt = performance.now();
      if (!WITH_HOME) return;
      if (shortcut.matches(':focus-within')) asker?.focus();
      else asker = element.querySelector(':focus');
      lacking = item;
      refresh();
    },
  });
  function turned(): void {
    lacking = undefined;
    answer.replaceChildren();
    refresh();
  }

  const page = make('div', { class: 'page', tabindex: '0' });
  const tabs = WITH_HOME ? createTabs(kit, page, turned) : undefined;
  if (WITH_HOME)
    kit.each(
      shortcut,
      () => (lacking ? [lacking] : []),
      (item) => offerOf(kit, item),
    );
  else page.append(box('stack', ...settingsPage(kit)));
  const section = () => tabs?.section() ?? 'settings';
  const hint = kit.text(() =>
    engine.label(`hint.${section() === 'settings' && !saving.saves.stored ? 'unsaved' : section()}`),
  );
  const element = box(
    'panel-body',
    ...header(kit, () => section() === 'settings'),
    tabs?.element ?? '',
    page,
    box('footer', answer, make('p', { class: 'hint' }, hint), shortcut),
  );

  function refresh(mostRows?: number): boolean {
    const focused = element.querySelector<HTMLElement>(':focus');
    view = look();
    if (performance.now() - answeredAt > ANSWER_MS && !lacking) answer.replaceChildren();
    const unfinished = kit.update(mostRows);
    // What had the focus may have gone, as a bird that flew away has.
    if (focused && !focused.offsetParent) page.focus({ preventScroll: true });
    return unfinished;
  }

  return { element, css, refresh };
}
