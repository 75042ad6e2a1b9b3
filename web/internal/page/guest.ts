// How our elements sit in a page whose DOM belongs to a framework.

/** React 18 throws a server's page away over a stranger in <html>, but lets those at the end of <body> be. */
export const endOfPage = () =>
  document.body && !document.body.isContentEditable ? document.body : document.documentElement;

/** Turbo's morph takes out what the server did not send, by the same `remove()` with which a site dismisses a pet. */
export function stayThroughMorphs(element: Element): void {
  element.addEventListener('turbo:before-morph-element', (event) => event.preventDefault());
}
