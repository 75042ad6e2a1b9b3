// The panel: a header, a row of tabs, one page at a time, and a line that answers the visitor.
import type { Panel } from '../view/panel-box';
import { header } from './header';
import { homeExtras } from './home/pages';
import { listedTabs } from './home/tabs';
import homeCss from './home/pages.css';
import { type Context, type Parts, type View, box, createKit } from './kit';
import type { PageRow } from './page';
import frameCss from './panel.css';
import { make } from './parts';
import { settingsPage } from './settings';
import touchCss from './touch.css';

const css = frameCss + (WITH_HOME ? homeCss : '') + touchCss;

const extras = WITH_HOME ? homeExtras : undefined;
const SETTINGS: PageRow = {
  name: 'settings',
  sprite: 'icon-cog',
  build: settingsPage,
  offered: () => true,
  urgent: (_, { saving }) => saving.saves.setAside() !== null,
};

/** An answer gives way to the page's hint after this long, since it may no longer be true. */
const ANSWER_MS = 10_000;

export function createPanel(parts: Parts): Panel {
  const { engine, stage, saving } = parts;
  const look = (): View => ({ ...engine.query('state', {}), ...engine.query('details', {}) });
  let view = look();
  let current = 0;
  let answeredAt = 0;
  let asker: HTMLElement | null;

  const answer = make('p', { class: 'answer', role: 'status' });
  const shortcut = box('shortcut');
  const context: Context = {
    ...parts,
    view: () => view,
    tell(key, values, lacking) {
      const hadFocus = shortcut.matches(':focus-within');
      // A new node, so that the same answer twice is announced twice.
      answer.replaceChildren(make('span', {}, engine.label(key, values)));
      answeredAt = performance.now();
      const own = createKit(context);
      shortcut.replaceChildren(lacking && extras ? extras.offerOf(own, lacking) : '');
      own.update();
      // Back to the button that needed the item.
      if (hadFocus) asker?.focus();
      else asker = element.querySelector(':focus');
    },
  };
  const kit = createKit(context);
  const { bind, when, words, icon, text } = kit;

  const pages = [...(extras?.pages ?? []), SETTINGS].map((row, index) => {
    const { name, sprite, build } = row;
    const isCurrent = () => current === index;
    const tab = make(
      'button',
      { type: 'button', class: 'tab', role: 'tab', id: `tab-${name}`, 'aria-controls': `page-${name}` },
      box('icon', icon(sprite)),
      words(`tab.${name}`),
    );
    tab.onclick = () => open(index);
    bind(tab, 'aria-selected', isCurrent);
    const hasNews = () => !!(stage.news?.unread.has(name) || row.urgent?.(view, parts));
    bind(tab, 'data-news', hasNews);
    bind(tab, 'aria-description', () => (hasNews() ? engine.label('panel.news') : ''));
    bind(tab, 'tabindex', () => (isCurrent() ? 0 : -1));

    const pageKit = createKit(context);
    const page = make('div', {
      class: `page ${name}`,
      role: 'tabpanel',
      id: `page-${name}`,
      'aria-labelledby': tab.id,
      tabindex: '0',
    });
    function update(): void {
      // Building them all at once would be a long task on a slow phone.
      if (!page.firstChild) page.append(...build(pageKit));
      pageKit.update();
    }
    return { ...row, tab, page: when(isCurrent, page), update };
  });
  const isListed = WITH_HOME
    ? listedTabs(
        engine.site.tabs,
        pages.map(({ name }) => name),
      )
    : () => true;
  const offered = () => pages.filter(({ tab }) => !tab.hidden);

  const tabs = make(
    'div',
    { class: 'tabs', role: 'tablist', 'aria-label': engine.label('panel.tabs') },
    ...pages.map(({ tab }) => tab),
  );
  tabs.onkeydown = (event) => {
    const row = offered();
    const at = row.indexOf(pages[current]!);
    const right = getComputedStyle(tabs).direction === 'rtl' ? -1 : 1;
    const to = { ArrowLeft: at - right, ArrowRight: at + right, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const { tab } = row.at(to % row.length)!;
    tab.click();
    tab.focus();
  };

  const hint = text(() => {
    const { name } = pages[current]!;
    return engine.label(name === 'settings' && !saving.saves.stored ? 'hint.unsaved' : `hint.${name}`);
  });
  const element = box(
    'panel-body',
    ...header(
      kit,
      extras?.purse(kit) ?? '',
      () => pages[current]!.name === 'settings',
      !isListed('settings'),
    ),
    when(() => offered().length > 1, tabs),
    ...pages.map(({ page }) => page),
    box('footer', answer, make('p', { class: 'hint' }, hint), shortcut),
  );

  function open(index: number): void {
    current = index;
    answer.replaceChildren();
    shortcut.replaceChildren();
    refresh();
  }

  function refresh(): void {
    const focused = element.querySelector<HTMLElement>(':focus');
    view = look();
    for (const { name, offered, tab } of pages) tab.hidden = !offered(engine) || !isListed(name);
    // With no page at all there are the settings.
    if (pages[current]!.tab.hidden)
      current = pages.indexOf((WITH_HOME && engine.site.tabs && offered()[0]) || pages.at(-1)!);
    if (performance.now() - answeredAt > ANSWER_MS && !shortcut.firstElementChild) answer.replaceChildren();
    stage.news?.unread.delete(pages[current]!.name);
    kit.update();
    const { page, update } = pages[current]!;
    update();
    // What had the focus may have gone, as a bird that flew away has.
    if (focused && !focused.offsetParent) page.focus({ preventScroll: true });
  }

  return { element, css, refresh };
}
