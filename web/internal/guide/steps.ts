// A tour's steps: those in the markup, the page that each belongs on, and bringing its target into view.
import type { Target } from '../../public/guide';
import { warn } from '../base/advice';
import type { Box } from '../core/protocol';
import { lineage } from '../page/elements';
import { endOfPage } from '../page/guest';
import { type Step, TOURS_CLICK } from './reaction';
import { framesRound, isDisplayed, matchesOf, reveal, seenBox } from './target';

const STEP = 'data-pet-step';
const wordsName = (element: Element) =>
  element.hasAttribute(`${STEP}-say`) ? `${STEP}-say` : 'data-pet-say';
export const wordsOf = (element: Element) => element.getAttribute(wordsName(element));

/** What tells a target from another that fits the same selector. */
export const captionOf = (element: Element) =>
  (element.hasAttribute(STEP) ? wordsOf(element) : null) ?? element.textContent.trim().slice(0, 80);

/**
 * In the order of their numbers, and then of the page. Each is kept as a selector, which outlasts a reload. Steps
 * that have the same number and words are one, since only one copy of a responsive menu is displayed.
 */
export function markedSteps(): Step[] {
  const steps = new Map<string, Step>();
  const numberOf = (element: Element) => parseFloat(element.getAttribute(STEP)!) || 0;
  const marked = [...document.querySelectorAll(`[${STEP}]`)].sort((a, b) => numberOf(a) - numberOf(b));
  for (const element of marked) {
    const having = (name: string) => `[${name}=${quoted(element.getAttribute(name)!)}]`;
    const [words, path] = [wordsOf(element), element.getAttribute('data-pet-path')];
    const link = Object.assign(document.createElement('a'), { href: path ?? '' });
    const target = having(STEP) + (path || words === null ? '' : having(wordsName(element)));
    const place = path ? { path: link.href, remote: true } : { address: location.href };
    if (path && link.origin !== location.origin) warn(`data-pet-path="${path}" is not on this site.`);
    else steps.set(target + path, { target, text: words ?? '', caption: captionOf(element), ...place });
  }
  if (steps.size === 0) warn('data-pet-tour found no element with data-pet-step.');
  return [...steps.values()];
}

const quoted = (text: string) =>
  `"${text.replace(/["\\\n\r\f]/g, (letter) => `\\${letter.charCodeAt(0).toString(16)} `)}"`;

/** How near this page is to an address. */
export const enum Nearness {
  Elsewhere,
  /** Only the query differs, or the route in the hash. */
  SameFile,
  /** Only the anchor differs. */
  SamePage,
  SameAddress,
}

export function nearnessTo(address: string | undefined): Nearness {
  if (!address) return Nearness.Elsewhere;
  const [wanted, here] = [new URL(address), new URL(location.href)];
  const differ = (part: (url: URL) => string) => part(wanted) !== part(here);
  if (differ(({ pathname }) => pathname.replace(/(\/index)?(\.html?|\/)?$/, ''))) return Nearness.Elsewhere;
  const isOtherRoute = differ(({ hash }) => (/^#[/!]./.test(hash) ? hash : ''));
  if (isOtherRoute || differ(({ searchParams }) => (searchParams.sort(), `${searchParams}`)))
    return Nearness.SameFile;
  return differ(({ hash }) => hash) ? Nearness.SamePage : Nearness.SameAddress;
}

/** A click lets the site's router take it, and most routers hear only of their own links. */
export function navigate(address: string): void {
  // With no hash at all, the browser would load this page again.
  const href = address === location.href.split('#')[0] ? `${address}#` : address;
  const own = [...document.links].find((link) => link.href === href && !link.matches('[target],[download]'));
  const link = own ?? endOfPage().appendChild(Object.assign(document.createElement('a'), { href }));
  const click = new MouseEvent('click', { bubbles: true, cancelable: true, composed: true });
  link.dispatchEvent(Object.assign(click, { [TOURS_CLICK]: true }));
  if (!own) link.remove();
}

const linesOf = (element: Element) => [element, ...framesRound(element)].flatMap(lineage);

/** Opens what the browser's own search would. */
function unfold(element: Element): void {
  for (const at of linesOf(element)) {
    if (at.parentElement?.matches('details:not([open])') && !at.matches('summary'))
      at.parentElement.setAttribute('open', '');
    if (at.matches('[hidden=until-found]')) {
      at.dispatchEvent(new Event('beforematch', { bubbles: true }));
      at.removeAttribute('hidden');
    }
  }
}

/** A checkbox is often see-through, over a picture of one. */
const isSeeThrough = (element: Element) =>
  linesOf(element).some((at) => !at.matches('input') && getComputedStyle(at).opacity === '0');

/** What to ring; flat while nothing of it is seen. A single pixel is how text is kept for screen readers. */
export function ringOf(element: Element, screen: Box): Box {
  const box = seenBox(element, screen);
  return Math.min(box.width, box.height) <= 1 || isSeeThrough(element) ? { ...box, height: 0 } : box;
}

/** Returns the first match that can be brought into view, and leaves it there. */
export function bringIntoView(target: Target, screen: Box): Element | undefined {
  const matches = matchesOf(target);
  if (matches[0] && !matches.some(isDisplayed)) unfold(matches[0]);
  return matches.filter(isDisplayed).find((element) => {
    reveal(element, screen);
    return ringOf(element, screen).height > 0;
  });
}
