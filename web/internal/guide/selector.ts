// Whether a site's selector parses. This file is in the small front.

/** What the site is told of one that does not; empty if it does. */
export function faultOf(selector: string): string {
  try {
    document.documentElement.matches(selector);
    return '';
  } catch {
    return `"${selector}" is not a CSS selector.`;
  }
}
