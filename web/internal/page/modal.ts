// Whether the page has a modal up: one that says so, or a drawer or an overlay that only looks like one.
import { overlapOf, pageBox } from '../base/boxes';
import type { Box } from '../core/protocol';
import { elementsAt, isClear, isPage, isPainted, lineage } from './elements';

/** Shares of the screen's width and height. A drawer has one of the edges, and a dialog the middle. */
const PLACES = [
  [0.5, 0.5],
  [0.02, 0.5],
  [0.98, 0.5],
  [0.5, 0.98],
] as const;
/** An overlay may leave the site's header showing. */
const LEAST_COVER = 0.8;

const saysModal = (element: Element) =>
  element.getAttribute('aria-modal') === 'true' ||
  (element.localName === 'dialog' && element.matches(':modal'));

const isFixed = (element: Element) =>
  lineage(element).some((at) => getComputedStyle(at).position === 'fixed');

function isSeen(element: Element, screen: Box): boolean {
  const { width, height } = overlapOf(pageBox(element), screen);
  const hides = ({ opacity, visibility }: CSSStyleDeclaration) => opacity === '0' || visibility !== 'visible';
  return width > 0 && height > 0 && !hides(getComputedStyle(element));
}

/** An app's own frame fills the screen too, but it hides nothing, and it is no bare veil. */
function isOverlay(element: Element, beneath: Element[], screen: Box): boolean {
  const { width, height } = overlapOf(pageBox(element), screen);
  if (isPage(element) || width * height < LEAST_COVER * screen.width * screen.height) return false;
  const style = getComputedStyle(element);
  if (!isPainted(style) || style.opacity === '0' || !isFixed(element)) return false;
  const translucent = /^rgba|\//.test(style.backgroundColor) || style.opacity !== '1';
  const isVeil = translucent && !isClear(style.backgroundColor) && !element.firstElementChild;
  const isContent = (other: Element) =>
    !other.contains(element) && !isFixed(other) && getComputedStyle(other).position !== 'absolute';
  return (isVeil && parseInt(style.zIndex) > 10) || beneath.some(isContent);
}

/** A modal that holds the pet's own element does not count. */
export function modalIsUp(screen: Box, own: Element): boolean {
  const ownLine = lineage(own);
  if (ownLine.some(saysModal)) return false;
  if (lineage(document.activeElement).some((at) => saysModal(at) && isSeen(at, screen))) return true;
  return PLACES.some(([across, down]) => {
    const stack = elementsAt(screen.x + across * screen.width, screen.y + down * screen.height);
    return (
      lineage(stack[0] ?? null).some((at) => saysModal(at) && isSeen(at, screen)) ||
      stack.some((at, index) => !ownLine.includes(at) && isOverlay(at, stack.slice(index + 1), screen))
    );
  });
}
