// Where an element's own words are, in as few boxes as keep their outline.
import { bottomOf, boxBetween, isFlat, rightOf, unionOf } from '../base/boxes';
import type { Box } from '../core/protocol';
import { HEADROOM } from './edges';
import { lineBoxes } from './elements';

/** An element with more than this is taken to be full of text, so that a long one costs no more than a short one. */
const MOST_NODES = 64;
const MOST_CHARACTERS = 3000;
/** CSS pixels: less than a pet could use. */
const SLACK = 24;

/** Each begins at the capitals, where a pet's feet go. `box` is the element's. */
export function wordsOf(element: Element, style: CSSStyleDeclaration, box: Box): Box[] {
  const lines: Box[] = [];
  let node = element.firstChild;
  for (let looked = 0; node && looked < MOST_NODES; looked++, node = node.nextSibling) {
    if (!(node instanceof Text) || !/\S/.test(node.data)) continue;
    if (node.length > MOST_CHARACTERS) return [box];
    lines.push(...lineBoxes(node));
  }
  if (lines.length === 0) return lines;
  if (node) return [box];
  const headroom = Math.round(HEADROOM * parseFloat(style.fontSize) * (element.currentCSSZoom ?? 1));
  return lines
    .map((line) => boxBetween(line.x, line.y + headroom, rightOf(line), bottomOf(line)))
    .filter((line) => !isFlat(line));
}

function join(boxes: Box[], side: 'x' | 'y', belong: (earlier: Box, later: Box) => boolean): Box[] {
  const joined: Box[] = [];
  for (const box of boxes.sort((a, b) => a[side] - b[side])) {
    const at = joined.findIndex((earlier) => belong(earlier, box));
    if (at < 0) joined.push(box);
    else joined[at] = unionOf(joined[at]!, box);
  }
  return joined;
}

/** Joins words into lines, and lines of about one length into blocks. */
export const outlineOf = (words: Box[]) =>
  join(
    join(words, 'x', (a, b) => Math.abs(a.y - b.y) < b.height / 2 && b.x - rightOf(a) < SLACK),
    'y',
    (a, b) => Math.max(b.y - bottomOf(a), Math.abs(a.x - b.x), Math.abs(rightOf(a) - rightOf(b)) / 2) < SLACK,
  );
