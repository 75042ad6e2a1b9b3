// The element's own box.
import { sheetOf } from '../base/dom';

// Only an inline garden takes room. It has its size before it has a picture, so that nothing shifts.
const NO_ROOM = ':host{display:none!important}';
// The empty grid asks for a width where the page gives none, and yet can shrink to nothing, as in a table's cell.
const INLINE_ROOM =
  ':host{display:block;aspect-ratio:16/9;min-width:0;max-width:100%}' +
  ':host::before{content:"";display:grid;grid-template-columns:minmax(0,768px)}';

export function reserveRoom(shadow: ShadowRoot, inline: boolean): void {
  const sheet = sheetOf(inline ? INLINE_ROOM : NO_ROOM);
  if (shadow.adoptedStyleSheets[0] !== sheet) shadow.adoptedStyleSheets[0] = sheet;
}
