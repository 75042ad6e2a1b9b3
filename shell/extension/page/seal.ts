// Shuts the ways into a closed shadow root that browsers leave open to a page.
import { sheetOf } from '../../../web/internal/base/dom';
import css from './guest.css';
import { make, until } from './dom';
import { MARK } from './guest';

/**
 * A page can style a `part`, and so tell by a font of its own which letters it holds. It can also search any text with
 * `window.find`, and Firefox then hands it the node. Neither reaches text that a style draws from an attribute.
 */
function conceal(node: Node): void {
  if (node instanceof Text) {
    // The engine reads its own words back.
    if (node.data) node.replaceWith(make('data', { value: node.data }, make('i', { hidden: '' }, node.data)));
  } else if (node instanceof Element && node.localName !== 'data') {
    const part = node.getAttribute('part');
    if (part) node.setAttribute('data-part', part);
    node.removeAttribute('part');
    for (const child of [...node.childNodes]) conceal(child);
  }
}

/** Call it before the root's host is in the page. */
export function seal(root: ShadowRoot, signal: AbortSignal): void {
  root.host.setAttribute(MARK, '');
  root.adoptedStyleSheets.push(sheetOf(css));
  for (const child of [...root.childNodes]) conceal(child);
  // Its callback comes before any script of the page can run.
  const changes = new MutationObserver((records) => {
    for (const { addedNodes } of records) for (const node of addedNodes) conceal(node);
  });
  until(signal, changes).observe(root, { subtree: true, childList: true });
}
