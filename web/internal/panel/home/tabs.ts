// The row of tabs, the page under it, and the reading of news: a mark goes once its section has been in view.
import { unknownName, warn } from '../../base/advice';
import { spelled, splitList } from '../../base/keywords';
import { sectionOf } from '../../view/news';
import { offers, type Section, SECTIONS } from '../../view/sections';
import { type Kit, box, tag } from '../kit';
import { make } from '../parts';
import { hasContent, PARTS, TABS } from './pages';
import { type Guide, urgentSections } from './today';

/** CSS pixels of a section that must show for it to count as seen. */
const SEEN = 80;

/** `turned` is called when the visitor has gone to another page. */
export function createTabs(kit: Kit, page: HTMLElement, turned: () => void) {
  const { engine, view, label, watch, bind, when, each, icon } = kit;
  const news = kit.stage.news!;
  // On a low screen it is this that scrolls, and not the page.
  const frame = kit.stage.dock.panel.element;
  for (const name of splitList(engine.site.tabs))
    if (!spelled(name, SECTIONS))
      warn(`In tabs, ${unknownName(name, 'page', SECTIONS)} It may list ${SECTIONS.join(', ')}.`);

  let offered: Section[] = [];
  let chosen: Section | undefined;
  // With no page at all there are the settings.
  watch(view, () => {
    offered = SECTIONS.filter((name) => offers(engine, name));
    if (!offered[0]) offered = ['settings'];
    if (!offered.includes(chosen!))
      chosen = engine.site.garden === 'none' && !engine.site.tabs ? 'settings' : offered[0];
  });
  const tabOf = (name: Section) => TABS.find((tab) => tab.includes(name))!;
  const sectionsWith = (name: Section) => offered.filter((other) => tabOf(name).includes(other));
  const section = () => sectionsWith(chosen!)[0]!;
  const leads = () => offered.filter((name) => sectionsWith(name)[0] === name);
  const elementOf = (name: string) => page.querySelector<HTMLElement>(`.${name}`);

  function open(name: Section): void {
    chosen = name;
    turned();
    const top = name === section() ? 0 : (elementOf(name)?.offsetTop ?? 0);
    page.scrollTop = top;
    frame.scrollTop = top && top + page.offsetTop;
  }
  const guide: Guide = { open, offers: (name) => offered.includes(name) };

  function tabFor(name: Section): HTMLElement {
    const tab = make(
      'button',
      { type: 'button', class: 'tab', role: 'tab', id: `tab-${name}`, 'aria-controls': 'page' },
      box('icon', icon(tabOf(name)[0])),
      label(`tab.${name}`),
    );
    const withNews = () => {
      const marked = [...news.unread.map(sectionOf), ...urgentSections(kit)];
      return sectionsWith(name).find((own) => marked.includes(own));
    };
    // Today begins with the day, and its news leads to the rest.
    tab.onclick = () => open((name !== 'care' && withNews()) || name);
    watch(withNews, (found) => news.flag(tab, !!found));
    bind(tab, 'aria-selected', () => section() === name);
    return bind(tab, 'tabindex', () => (section() === name ? 0 : -1));
  }

  const row = make('div', { class: 'tabs', role: 'tablist', 'aria-label': label('panel.tabs') });
  each(row, leads, tabFor);
  row.onkeydown = (event) => {
    const tabs = [...row.children] as HTMLElement[];
    const at = leads().indexOf(section());
    const right = getComputedStyle(row).direction === 'rtl' ? -1 : 1;
    const to = { ArrowLeft: at - right, ArrowRight: at + right, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const tab = tabs.at(to % tabs.length)!;
    tab.click();
    tab.focus();
  };

  page.id = 'page';
  page.role = 'tabpanel';
  bind(page, 'aria-labelledby', () => `tab-${section()}`);
  each(
    page,
    () => sectionsWith(chosen!).filter((name, index) => !index || hasContent(name, view())),
    (name) => {
      const isSecond = () => name !== section();
      const title = tag('h3', label(`tab.${name}`));
      const hint = tag('small', label(`hint.${name}`));
      return box(`stack ${name}`, when(isSecond, title), ...PARTS[name](kit, guide), when(isSecond, hint));
    },
  );

  function read(): void {
    const end = Math.min(...[page, frame].map((box) => box.getBoundingClientRect().bottom));
    for (const topic of news.unread) {
      const name = sectionOf(topic) as Section;
      // A section with nothing left in it has been seen with its tab.
      const top = elementOf(name)?.getBoundingClientRect().top ?? -Infinity;
      if (sectionsWith(chosen!).includes(name) && top < end - SEEN) news.mark(topic);
    }
  }
  // The panel is made ahead of its opening, when no one sees it. In a frame, measuring costs no layout of its own.
  const readSoon = () =>
    news.unread[0] && requestAnimationFrame(() => page.offsetParent && !frame.ariaBusy && read());
  watch(view, readSoon);
  page.onscroll = frame.onscroll = readSoon;

  return { element: when(() => leads().length > 1, box('', row)), section };
}
