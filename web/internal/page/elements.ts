// What a person would take one of the page's elements for.
import { bottomOf, pageBox } from '../base/boxes';

/** Elements that are seen as one block, whatever is in them. */
export const SOLID =
  /^(img|video|canvas|svg|iframe|object|embed|input|textarea|select|button|progress|meter|hr)$/;

export const CONTROL =
  'a[href],button,input,select,textarea,summary,[contenteditable=""],[contenteditable=true],' +
  '[role=button],[role=link],[role=tab],[role=switch],[role=checkbox],[role=menuitem]';

export const isOurs = (node: Node) => node.nodeName.startsWith('GARDEN-PET');
export const isPage = (element: Element) => element === document.body || element === document.documentElement;
export const isClear = (colour: string) => /^transparent$|(^rgba.*,|\/) 0\)$/.test(colour);

export const isPainted = (style: CSSStyleDeclaration) =>
  !isClear(style.backgroundColor) ||
  style.backgroundImage !== 'none' ||
  (style.backdropFilter ?? 'none') !== 'none';

export const scrolls = (element: Element, style: CSSStyleDeclaration) =>
  /auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 1;

/** Whether it stays where it is when the page scrolls: it is fixed, or sticky and stuck. */
export function isPinned(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.position !== 'sticky') return style.position === 'fixed';
  const box = pageBox(element);
  const isAt = (offset: string, distance: number) => Math.abs(parseFloat(offset) - distance) < 1;
  return isAt(style.top, box.y) || isAt(style.bottom, innerHeight - bottomOf(box));
}

/** The element, and then all that it lies in, through slots and shadow roots. */
export function lineage(element: Element | null): Element[] {
  const line = [];
  for (let at = element; at; at = at.assignedSlot ?? at.parentElement ?? (at.parentNode as ShadowRoot)?.host)
    line.push(at);
  return line;
}

/** The page's elements under a point, the topmost first. */
export function elementsAt(x: number, y: number): Element[] {
  let stack = document.elementsFromPoint(x, y).filter((element) => !isOurs(element));
  for (let host; stack[0]?.shadowRoot && stack[0] !== host;) {
    host = stack[0];
    stack = [...new Set([...host.shadowRoot!.elementsFromPoint(x, y), ...stack])].filter((e) => !isOurs(e));
  }
  return stack;
}

/** CSS pixels that the page can still scroll toward its top and toward its end. */
export function scrollRoom(): { back: number; on: number } {
  const { pageTop, height } = visualViewport!;
  return { back: pageTop, on: (document.scrollingElement?.scrollHeight ?? 0) - pageTop - height };
}

/** The boxes of a text's lines, or of those that its first so many characters lie on. */
export function lineBoxes(text: Text, characters = Infinity) {
  const range = new Range();
  range.setStart(text, 0);
  range.setEnd(text, Math.min(text.length, characters));
  const lines = [...range.getClientRects()].map(pageBox);
  // A live range would slow every later change to the page, until it is collected.
  range.collapse();
  return lines;
}
