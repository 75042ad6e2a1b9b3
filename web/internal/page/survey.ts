// Finds what is in view: what could be stood on, and what a reader would miss. It walks down from <body>, and finds its
// way in a long row of children by halving, so its cost does not grow with the page.
import { bottomOf, isFlat, pageBox, rightOf } from '../base/boxes';
import type { Box } from '../core/protocol';
import { edgeOfBox, edgesOfText } from './edges';
import {
  CONTROL,
  elementsAt,
  isClear,
  isOurs,
  isPage,
  isPainted,
  isPinned,
  lineage,
  scrolls,
  SOLID,
} from './elements';
import { outlineOf, wordsOf } from './text';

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

/** A block, and the reader's things that flow in it. They move with it, so one look measures them all again. */
export interface Patch {
  element: Element;
  /** The element's box when these were found. */
  origin: Box;
  text: Box[];
  picture: Box[];
  control: Box[];
  clippers: readonly Element[];
  /** Those of the clippers that the visitor can scroll. */
  scrollers: readonly Element[];
  /** It stays where it is when the page itself scrolls. */
  pinned: boolean;
}

export interface Survey {
  surfaces: Surface[];
  /** Sticky headers, dialogs and the like, under which the rest of the page slides. */
  covers: Element[];
  patches: Patch[];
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
  /** Its parent's. */
  patch?: Patch;
}

/** CSS pixels. */
export const NARROWEST = 20;
const MOST_SURFACES = 96;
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

/** A fixed bar may belong to a part of the document that is far out of view, where only a hit test finds it. */
function barsAlongTheFloor(view: Box): Element[] {
  const isFixed = (element: Element) => getComputedStyle(element).position === 'fixed';
  return [0.1, 0.5, 0.9].flatMap(
    (across) => lineage(elementsAt(across * view.width, view.height - 30)[0] ?? null).find(isFixed) ?? [],
  );
}

/** `selector` limits the surfaces to what matches; when empty, whatever has an edge to see counts. */
export function survey(selector: string, view: Box): Survey {
  const found: Survey = { surfaces: [], covers: [], patches: [] };
  const queue: Visit[] = [];
  const outermost = { clippers: [], backdrop: 'rgb(255, 255, 255)', inText: false, floating: false };
  let next = 0;
  for (const element of [document.documentElement, ...barsAlongTheFloor(view)]) {
    if (queue.some((visit) => visit.element === element)) continue;
    queue.push({ element, box: pageBox(element), ...outermost });
    // Breadth first, so that a crowded view loses only its finest detail.
    while (next < queue.length) look(queue[next++]!);
  }
  found.surfaces = found.surfaces.sort((a, b) => b.edge.width - a.edge.width).slice(0, MOST_SURFACES);
  for (const patch of found.patches) patch.text = outlineOf(patch.text);
  found.patches = found.patches.filter(({ text, picture, control }) => text[0] ?? picture[0] ?? control[0]);
  return found;

  function look(visit: Visit): void {
    const { element, box, clippers, backdrop, inText } = visit;
    const style = getComputedStyle(element);
    const { display, backgroundColor, position, zIndex } = style;
    if (display === 'none' || style.opacity === '0' || isOurs(element)) return;
    const visible = style.visibility === 'visible';
    const seen = visible && !isPage(element);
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

    const flows = visit.patch && /^(inline|contents)$/.test(display);
    const patch = flows ? visit.patch! : patchOf(visit, style);
    if (!flows) found.patches.push(patch);
    const isControl = seen && element.matches(CONTROL);
    if (isControl) patch.control.push(...(flows ? [...element.getClientRects()].map(pageBox) : [box]));
    if (solid) {
      // A picture that is laid under or over the whole page is scenery.
      const isScenery =
        /fixed|absolute/.test(position) && box.width * box.height > (view.width * view.height) / 2;
      if (seen && !isScenery && element.localName !== 'hr')
        (isControl ? patch.text : patch.picture).push(box);
      return;
    }
    const isFolded = element.matches('details:not([open])');
    if (visible && !isFolded) patch.text.push(...wordsOf(element, style, box));
    if (!(element.firstElementChild ?? element.shadowRoot)) return;
    // What there is no time to look into may be full of text.
    if (queue.length >= MOST_VISITS) return void (visible && patch.text.push(box));

    const inside = {
      clippers: patch.clippers,
      backdrop: filled ? backgroundColor : backdrop,
      inText: text || partOfLine,
      floating: floating && !filled,
      patch,
    };
    for (const parent of [element.shadowRoot, element]) {
      for (const [child, box] of parent ? childrenInView(parent.children, view) : [])
        if (!isFolded || child.localName === 'summary') queue.push({ element: child, box, ...inside });
    }
  }
}

function patchOf({ element, box, clippers, patch }: Visit, style: CSSStyleDeclaration): Patch {
  const outer = style.position === 'fixed' ? undefined : patch;
  const clips = !isPage(element) && style.overflow !== 'visible';
  return {
    element,
    origin: box,
    text: [],
    picture: [],
    control: [],
    clippers: [...(outer ? clippers : []), ...(clips ? [element] : [])],
    scrollers: [...(outer?.scrollers ?? []), ...(clips && scrolls(element, style) ? [element] : [])],
    pinned: !!outer?.pinned || isPinned(element, style),
  };
}
