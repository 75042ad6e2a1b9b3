// Only a browser can tell whether a CSS selector parses, so the core's checker leaves that out.
import { textOf } from '../model/fields';
import type { Pet } from '../model/pet';

function parses(selector: string): boolean {
  try {
    document.documentElement.matches(selector);
    return true;
  } catch {
    return false;
  }
}

/** Warnings, since the pet still runs: on a page, such a selector matches nothing. */
export const selectorFindings = ({ nodes }: Pet) =>
  nodes.flatMap(({ key, fields }) => {
    const selector = textOf(fields.selector).trim();
    if (!selector || parses(selector)) return [];
    const message = `“${selector}” is not a CSS selector, and so finds nothing. Write one such as #cart or .price.`;
    return { isError: false, code: 'bad-selector', message, node: key };
  });
