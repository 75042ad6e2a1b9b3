// The element's own box.
import { sheetOf } from '../base/dom';

// Only an inline garden takes room. It has its size before it has a picture, so that nothing shifts.
// Any other keeps a box that nobody sees, so that it can tell when the site gives it `display: none`.
const NO_ROOM =
  ':host{display:block;position:fixed!important;inset:0 auto auto 0!important;width:1px!important;' +
  'height:1px!important;contain:strict!important;visibility:hidden!important}';
// The empty grid asks for a width where the page gives none, and yet can shrink to nothing, as in a table's cell.
// The padding is a card's height, which a narrow box has unless the site limits it.
const INLINE_ROOM =
  ':host{display:block;aspect-ratio:16/9;min-width:0;max-width:100%;max-height:100%}' +
  ':host::before{content:"";display:grid;grid-template-columns:minmax(0,768px)}' +
  ':host(:not([controls=off i]))::after{content:"";display:block;padding-top:min(288px,170%)}';

export function reserveRoom(shadow: ShadowRoot, inline: boolean): void {
  const sheet = sheetOf(WITH_HOME && inline ? INLINE_ROOM : NO_ROOM);
  if (shadow.adoptedStyleSheets[0] !== sheet) shadow.adoptedStyleSheets[0] = sheet;
}
