// The part of an element's top that a person sees as an edge. Boxes are from the element's top left corner.
import { bottomOf, isFlat, pageBox, rightOf } from '../base/boxes';
import type { Box } from '../core/protocol';
import { lineBoxes } from './elements';

/** In ems: about what common fonts leave empty above their capitals, where a pet would seem to float. */
export const HEADROOM = 0.18;
/** In ems: a wider gap between two words is a hole. */
const WIDEST_SPACE = 0.7;
/** CSS pixels by which an edge may fall away under a foot. */
const UNEVEN = 2;
/** A first line is looked for in so many texts, and so far into each. */
const MOST_TEXTS = 32;
const MOST_CHARACTERS = 400;

/** How far a box's top must be followed from its corner before it is level. */
function roundings(element: Element, box: Box): number[] {
  const { borderTopLeftRadius, borderTopRightRadius } = getComputedStyle(element);
  return [borderTopLeftRadius, borderTopRightRadius].map((text) => {
    const given = parseFloat(text) || 0;
    const inPercent = /^[\d.e+]+%/.test(text);
    const radius = Math.min(
      inPercent ? (given * box.width) / 100 : Math.min(given, box.height / 2),
      box.width / 2,
    );
    return Math.max(radius - Math.sqrt(2 * radius * UNEVEN), 0);
  });
}

/** A picture takes the round corners of the frame that clips it. */
export function edgeOfBox(element: Element, box: Box, clipper: Element | undefined): Box {
  const frame = clipper && pageBox(clipper);
  const framed = frame && Math.abs(frame.y - box.y) <= UNEVEN ? roundings(clipper, frame) : [];
  const own = roundings(element, box);
  const left = Math.max(own[0]!, framed[0] ? frame!.x + framed[0] - box.x : 0);
  const right = Math.max(own[1]!, framed[1] ? rightOf(box) - rightOf(frame!) + framed[1] : 0);
  return { x: left, y: 0, width: box.width - left - right, height: box.height };
}

/** Each run of words on the first line. */
export function edgesOfText(element: Element, box: Box): Box[] {
  const words: (Box & { em: number })[] = [];
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let looked = 0; looked < MOST_TEXTS && texts.nextNode(); looked++) {
    const text = texts.currentNode as Text;
    if (!/\S/.test(text.data)) continue;
    const parent = text.parentElement!;
    const { fontSize, opacity, visibility } = getComputedStyle(parent);
    const lines = lineBoxes(text, MOST_CHARACTERS).filter((line) => !isFlat(line));
    // What is there only for screen readers lies in a box of one pixel.
    if (opacity === '0' || visibility !== 'visible' || parent.clientWidth === 1 || !lines[0]) continue;
    const first = words[0] ?? lines[0];
    const onFirstLine = lines.filter((line) => line.y < first.y + first.height / 2);
    const em = parseFloat(fontSize) * (parent.currentCSSZoom ?? 1);
    words.push(...onFirstLine.map((line) => ({ ...line, em })));
    if (onFirstLine.length < lines.length) break;
  }

  const edges: Box[] = [];
  for (const word of words.sort((a, b) => a.x - b.x)) {
    const [x, y] = [word.x - box.x, word.y - box.y + Math.round(HEADROOM * word.em)];
    const last = edges.at(-1);
    const joins = last && x - rightOf(last) <= WIDEST_SPACE * word.em && Math.abs(y - last.y) <= word.em / 4;
    if (joins) last.width = Math.max(x + word.width - last.x, last.width);
    else edges.push({ x, y, width: word.width, height: bottomOf(word) - box.y - y });
  }
  return edges;
}
