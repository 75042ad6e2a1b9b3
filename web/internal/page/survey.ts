// Finds what is visible and could be stood on. It walks down from <body> through what is in view, and finds its
// way in a long row of children by halving, so its cost does not grow with the page.
import type { Box } from '../core/protocol';

/** Something to stand on. Its place is kept relative to its element, which is then cheap to measure again. */
export interface Surface {
  id: number;
  element: Element;
  /** How far inside the element's box its text lies. */
  inset: { left: number; top: number; right: number; bottom: number };
  /** The ancestors that cut it off. */
  clippers: readonly Element[];
}

export interface Survey {
  surfaces: Surface[];
  /** Sticky headers and the like, under which the rest of the page slides. */
  covers: Element[];
}

interface Visit {
  element: Element;
  box: DOMRect;
  clippers: readonly Element[];
  /** The colour behind it. A box of the same colour has no edge to see. */
  backdrop: string;
  inText: boolean;
}

/** CSS pixels. */
export const NARROWEST = 20;
const MOST_SURFACES = 96;
const MOST_VISITS = 500;
/** A row of children up to this long is looked at whole. */
const SHORT_ROW = 48;
/** In a longer one: so many at each end, where headers and footers are, and so many in a row out of view. */
const FRINGE = 6;
/** In ems: about what common fonts leave empty above their capitals, where a pet would seem to float. */
const HEADROOM = 0.18;

const SOLID = /^(img|video|canvas|svg|iframe|object|embed|input|textarea|select|button|progress|meter|hr)$/;
const NO_INSET = { left: 0, top: 0, right: 0, bottom: 0 };

const isClear = (colour: string) => /^transparent$|(^rgba.*,|\/) 0\)$/.test(colour);
const isFlat = (box: DOMRect) => box.width === 0 || box.height === 0;

const ids = new WeakMap<Element, number>();

/** Made from where the element first lay, so that a pet that is reloaded finds its ledge again. */
function idOf(element: Element, box: DOMRect): number {
  let id = ids.get(element);
  if (id === undefined) {
    const parts = [box.x + scrollX, box.y + scrollY, box.width, box.height];
    id = parts.reduce((hash, part) => Math.imul(hash ^ Math.round(part), 0x01000193), 0x811c9dc5) >>> 3;
    ids.set(element, id);
  }
  return id;
}

function holdsText(element: Element): boolean {
  let node = element.firstChild;
  for (let looked = 0; node && looked < FRINGE; looked++, node = node.nextSibling) {
    if (node instanceof Text && /\S/.test(node.data)) return true;
  }
  return false;
}

function insetOfText(element: Element, box: DOMRect, fontSize: string): Surface['inset'] {
  if (element.children[SHORT_ROW]) return NO_INSET;
  const range = new Range();
  range.selectNodeContents(element);
  const text = range.getBoundingClientRect();
  // A live range would slow every later change to the page, until it is collected.
  range.collapse();
  return {
    left: Math.max(text.left - box.left, 0),
    top: text.top - box.top + Math.round(HEADROOM * parseFloat(fontSize)),
    right: Math.max(box.right - text.right, 0),
    bottom: Math.max(box.bottom - text.bottom, 0),
  };
}

/** The children that are in view, or may hold something that is. */
function childrenInView(children: HTMLCollection, view: Box): Map<Element, DOMRect> {
  const found = new Map<Element, DOMRect>();
  const look = (index: number): boolean => {
    const child = children[index];
    if (!child) return false;
    const box = child.getBoundingClientRect();
    // Content may hang out of its box, as it does from a wrapper that is as high as the window.
    const bottom = box.bottom > 0 ? box.bottom : box.top + child.scrollHeight;
    const inView = box.top < view.height && bottom > 0 && box.left < view.width && box.right > 0;
    if (inView || (isFlat(box) && child.firstElementChild)) found.set(child, box);
    return inView;
  };

  const { length } = children;
  if (length <= SHORT_ROW) {
    for (let index = 0; index < length; index++) look(index);
    return found;
  }
  let low = 0;
  for (let high = length; low < high;) {
    const middle = (low + high) >> 1;
    let box = children[middle]!.getBoundingClientRect();
    for (let next = middle + 1; isFlat(box) && next < Math.min(middle + FRINGE, length); next++) {
      box = children[next]!.getBoundingClientRect();
    }
    if (!isFlat(box) && (box.bottom <= 0 || box.right <= 0)) low = middle + 1;
    else high = middle;
  }
  for (const step of [1, -1]) {
    for (let index = low, missed = 0; missed < FRINGE && found.size < MOST_VISITS; index += step) {
      missed = look(index) ? 0 : missed + 1;
    }
    for (let index = 0; index < FRINGE; index++) look(step > 0 ? index : length - 1 - index);
  }
  return found;
}

/** `selector` limits it to what matches; when empty, whatever has an edge to see counts. */
export function survey(selector: string, view: Box): Survey {
  const found: (Surface & { width: number })[] = [];
  const covers: Element[] = [];
  const { documentElement: root, body } = document;
  const box = root.getBoundingClientRect();
  const queue: Visit[] = [
    { element: root, box, clippers: [], backdrop: 'rgb(255, 255, 255)', inText: false },
  ];

  // Breadth first, so that a crowded view loses only its finest detail.
  for (const { element, box, clippers, backdrop, inText } of queue) {
    const style = getComputedStyle(element);
    const { display, backgroundColor } = style;
    if (display === 'none' || style.opacity === '0' || element.localName.startsWith('garden-pet')) continue;
    const isPage = element === root || element === body;
    const solid = SOLID.test(element.localName);
    const filled = !isClear(backgroundColor) || style.backgroundImage !== 'none';
    const boxed =
      solid ||
      (filled && (backgroundColor !== backdrop || style.boxShadow !== 'none')) ||
      (style.borderTopWidth !== '0px' && !isClear(style.borderTopColor));
    const text = holdsText(element);
    const partOfLine = inText && !solid && display === 'inline';
    const wanted = selector ? element.matches(selector) : (boxed || text) && !partOfLine;
    if (wanted && !isPage && box.width >= NARROWEST && style.visibility === 'visible') {
      const inset = text && !boxed ? insetOfText(element, box, style.fontSize) : NO_INSET;
      found.push({ id: idOf(element, box), element, inset, clippers, width: box.width });
    }
    const { position } = style;
    if (filled && /fixed|sticky/.test(position) && !style.zIndex.startsWith('-')) covers.push(element);
    if (solid || !(element.firstElementChild ?? element.shadowRoot)) continue;

    const outer = position === 'fixed' ? [] : clippers;
    const inside = {
      clippers:
        isPage || style.overflow === 'visible' || display === 'contents' ? outer : [...outer, element],
      backdrop: filled ? backgroundColor : backdrop,
      inText: text || partOfLine,
    };
    for (const parent of [element.shadowRoot, element]) {
      if (!parent || queue.length >= MOST_VISITS) continue;
      for (const [element, box] of childrenInView(parent.children, view))
        queue.push({ element, box, ...inside });
    }
  }
  return { surfaces: found.sort((a, b) => b.width - a.width).slice(0, MOST_SURFACES), covers };
}
