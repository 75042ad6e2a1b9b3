// Checks a page against WCAG 2.2 AA with axe.
import axe from 'axe-core';

const STANDARDS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/**
 * axe judges no contrast near an offset shadow or a pseudo-element, which
 * the embed's outlines and tails are. It would also judge a toast that is still fading in.
 */
function exposeEmbed() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    * { box-shadow: none !important; animation: none !important }
    ::before, ::after { content: none !important }`);
  for (const { shadowRoot } of document.querySelectorAll('garden-pet, garden-pet-layer')) {
    shadowRoot?.adoptedStyleSheets.push(sheet);
  }
}

/** One line for each element under `selector` that breaks a rule. */
export async function violationsIn(page, selector) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  await page.evaluate(exposeEmbed);
  const violations = await page.evaluate(
    async ([selector, runOnly]) =>
      (await window.axe.run(selector, { runOnly, resultTypes: ['violations'] })).violations,
    [selector, STANDARDS],
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}
