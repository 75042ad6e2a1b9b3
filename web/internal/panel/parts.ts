// The panel's elements that a site may style, as `::part(panel-NAME)`. Its other classes are free to change.
import { make as makePlain } from '../base/dom';

const PARTS = [
  'header',
  'name',
  'tab',
  'page',
  'card',
  'button',
  'meter',
  'switch',
  'field',
  'gift',
  'footer',
];

/** Makes an element, which is a part if its first class is one. */
export const make: typeof makePlain = (tag, attributes, ...children) => {
  const element = makePlain(tag, attributes, ...children);
  const kind = element.classList[0] ?? '';
  if (PARTS.includes(kind)) element.part.add(`panel-${kind}`);
  return element;
};
