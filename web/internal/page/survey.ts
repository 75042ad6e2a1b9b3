// Finds what is visible and could be stood on. It walks down from <body> through what is in view, and finds its
// way in a long row of children by halving, so its cost does not grow with the page.
import { bottomOf, isFlat, pageBox, rightOf } from '../base/boxes';
import type { Box } from '../core/protocol';
import { edgeOfBox, edgesOfText } from './edges';
import { CONTROL, isClear, isOurs, isPage, isPainted, SOLID } from './elements';

/** Something to stand on. Its place is kept relative to its element, which is then cheap to measure again. */
export interface Surface {
  id: number;
  element: Element;
  /** From the top left corner of the element's box. */
  edge: Box;
  /** The element's size when the edge was found. */
  size: { width: number; height: number };
  /** The ancestors that cut it off. */
  clippers: readonly Element[];
  /** Whether each cover that it has met lies in front of it. */
  behind: Map<Element, boolean>;
}

export interface Survey {
  surfaces: Surface[];
  /** Sticky headers, dialogs and the like, under which the rest of the page slides. */
  covers: Element[];
  /** Links, buttons and fields. */
  controls: Element[];
}

interface Visit {
  element: Element;
  box: Box;
  clippers: readonly Element[];
  /** The colour behind it. A box of the same colour has no edge to see. */
  backdrop: string;
  inText: boolean;
  /** It lies in something that floats over the page, and that has no paint of its own. */
  floating: boolean;
}

/** CSS pixels. */
export const NARROWEST = 20;
const MOST_SURFACES = 96;
const MOST_CONTROLS = 160;
const MOST_VISITS = 500;
/** A row of children up to this long is looked at whole. */
const SHORT_ROW = 48;
/** In a longer one: so many at each end, where headers and footers are, and so many in a row out of view. */
const FRINGE = 6;

const ids = new WeakMap<Element, number>();

/** Made from where the element first lay, so that a pet that is reloaded finds its ledge again. */
function idOf(element: Element, box: Box): number {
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

/** The children that are in view, or may hold something that is. */
function childrenInView(children: HTMLCollection, view: Box): Map<Element, Box> {
  const found = new Map<Element, Box>();
  const look = (index: number): boolean => {
    const child = children[index];
    if (!child) return false;
    const box = pageBox(child);
    // Content may hang out of its box, as it does from a wrapper that is as high as the window.
    const bottom = bottomOf(box) > 0 ? bottomOf(box) : box.y + child.scrollHeight;
    const inView = box.y < view.height && bottom > 0 && box.x < view.width && rightOf(box) > 0;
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
    let box = pageBox(children[middle]!);
    for (let next = middle + 1; isFlat(box) && next < Math.min(middle + FRINGE, length); next++) {
      box = pageBox(children[next]!);
    }
    if (!isFlat(box) && (bottomOf(box) <= 0 || rightOf(box) <= 0)) low = middle + 1;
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
  const found: Survey = { surfaces: [], covers: [], controls: [] };
  const root = document.documentElement;
  const outermost = { clippers: [], backdrop: 'rgb(255, 255, 255)', inText: false, floating: false };
  const queue: Visit[] = [{ element: root, box: pageBox(root), ...outermost }];

  // Breadth first, so that a crowded view loses only its finest detail.
  for (const visit of queue) {
    const { element, box, clippers, backdrop, inText } = visit;
    const style = getComputedStyle(element);
    const { display, backgroundColor, position, zIndex } = style;
    if (display === 'none' || style.opacity === '0' || isOurs(element)) continue;
    const seen = style.visibility === 'visible' && !isPage(element);
    const solid = SOLID.test(element.localName);
    const filled = isPainted(style);
    const boxed =
      solid ||
      (filled && (backgroundColor !== backdrop || style.boxShadow !== 'none')) ||
      (style.borderTopWidth !== '0px' && !isClear(style.borderTopColor));
    const text = holdsText(element);
    const partOfLine = inText && !solid && display === 'inline';
    const wanted = selector ? element.matches(selector) : (boxed || text) && !partOfLine;
    if (wanted && seen && box.width >= NARROWEST) {
      const edges = text && !boxed ? edgesOfText(element, box) : [edgeOfBox(element, box, clippers.at(-1))];
      const surface = { element, size: box, clippers, behind: new Map<Element, boolean>() };
      found.surfaces.push(
        ...edges.map((edge, index) => ({ id: idOf(element, box) + index, edge, ...surface })),
      );
    }
    const floating = visit.floating || (/fixed|sticky|absolute/.test(position) && !zIndex.startsWith('-'));
    if (floating && seen && (filled || solid)) found.covers.push(element);
    if (seen && found.controls.length < MOST_CONTROLS && element.matches(CONTROL))
      found.controls.push(element);
    if (solid || !(element.firstElementChild ?? element.shadowRoot)) continue;

    const outer = position === 'fixed' ? [] : clippers;
    const inside = {
      clippers:
        isPage(element) || style.overflow === 'visible' || display === 'contents'
          ? outer
          : [...outer, element],
      backdrop: filled ? backgroundColor : backdrop,
      inText: text || partOfLine,
      floating: floating && !filled,
    };
    for (const parent of [element.shadowRoot, element]) {
      if (!parent || queue.length >= MOST_VISITS) continue;
      for (const [element, box] of childrenInView(parent.children, view))
        queue.push({ element, box, ...inside });
    }
  }
  found.surfaces = found.surfaces.sort((a, b) => b.edge.width - a.edge.width).slice(0, MOST_SURFACES);
  return found;
}
