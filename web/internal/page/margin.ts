// How much of a corner no text, picture or control ever scrolls through. The search enters only what reaches into
// that corner's strip of the page, so a column of any length is passed over in one step.
import { bottomOf, boxBetween, isFlat, overlapOf, pageBox, rightOf } from '../base/boxes';
import type { Box } from '../core/protocol';
import { CONTROL, isPage, isPinned, lineBoxes, scrollRoom, scrolls, SOLID } from './elements';

/** Nodes. A page with more than this in the strip is taken to have no margin. */
const MOST_NODES = 1500;
const DEEPEST = 100;

/** Where scrolling can take an element: so far up and down, and never outside `clip`. */
interface Travel {
  up: number;
  down: number;
  clip: Box;
}

const swept = (box: Box, { up, down, clip }: Travel) =>
  overlapOf(boxBetween(box.x, box.y - up, rightOf(box), bottomOf(box) + down), clip);

/** Its box with what hangs out of it. Browsers tell that for the right side only, so the left is taken to match. */
function extentOf(element: Element, box: Box): Box {
  const across = Math.max(element.scrollWidth - box.width, 0);
  const bottom = box.y + Math.max(element.scrollHeight, box.height);
  return boxBetween(box.x - across, box.y, rightOf(box) + across, bottom);
}

const isContent = (element: Element, { backgroundImage, backgroundSize }: CSSStyleDeclaration) =>
  (SOLID.test(element.localName) && element.localName !== 'hr') ||
  element.localName === 'garden-pet' ||
  element.matches(CONTROL) ||
  (backgroundImage.includes('url(') && /cover|contain/.test(backgroundSize) && !isPage(element));

/** How an element's children can travel, given how it can. */
function within(element: Element, style: CSSStyleDeclaration, box: Box, travel: Travel): Travel {
  const { scrollTop, scrollHeight, clientHeight } = element;
  const scrolling = element !== document.documentElement && scrolls(element, style);
  const clips = !isPage(element) && style.overflow !== 'visible' && style.display !== 'contents';
  return {
    up: travel.up + (scrolling ? scrollHeight - clientHeight - scrollTop : 0),
    down: travel.down + (scrolling ? scrollTop : 0),
    clip: clips ? swept(box, travel) : travel.clip,
  };
}

/** The width of `wanted` that is free, counted from its outer side. */
export function freeMargin(wanted: Box, onRight: boolean, screen: Box): number {
  const strip = { ...wanted };
  let nodesLeft = MOST_NODES;

  function keepClearOf(box: Box, travel: Travel): void {
    const taken = overlapOf(swept(box, travel), strip);
    if (isFlat(box) || isFlat(taken)) return;
    strip.width = onRight ? rightOf(strip) - rightOf(taken) : taken.x - strip.x;
    if (onRight) strip.x = rightOf(taken);
  }

  function visit(element: Element, given: Travel, depth: number): void {
    const box = pageBox(element);
    const inStrip = !isFlat(overlapOf(swept(extentOf(element, box), given), strip));
    // What has no box may hold something fixed that has.
    if (!inStrip && !isFlat(box) && !isPage(element)) return;
    const style = getComputedStyle(element);
    if (style.display === 'none' || style.opacity === '0' || element.localName === 'garden-pet-layer') return;

    let travel = given;
    if (isPinned(element, style) && !isPage(element)) {
      // The dock steps over a bar or a bubble, and a backdrop is nothing to read.
      if (box.height < screen.height / 2 || style.zIndex.startsWith('-')) return;
      travel = { up: 0, down: 0, clip: screen };
    }
    const visible = style.visibility === 'visible';
    if (isContent(element, style)) return visible ? keepClearOf(box, travel) : undefined;
    travel = within(element, style, box, travel);
    for (const parent of [element.shadowRoot, element]) {
      for (let node = parent?.firstChild; node && strip.width > 0; node = node.nextSibling) {
        if (--nodesLeft < 0 || depth > DEEPEST) strip.width = 0;
        else if (node instanceof Element) visit(node, travel, depth + 1);
        else if (visible && node instanceof Text && /\S/.test(node.data))
          for (const line of lineBoxes(node)) keepClearOf(line, travel);
      }
    }
  }

  const { back, on } = scrollRoom();
  visit(document.documentElement, { up: on, down: back, clip: screen }, 0);
  return strip.width;
}
