// Gifts with no JavaScript: `data-pet-gift`, and `data-pet-on`.
import { warn } from '../advice';
import { listen, OVERHEAR, until } from '../dom';
import { spelled, splitList } from '../keywords';
import { whenParsed } from '../tasks';

const GIFT = 'data-pet-gift';
const ON = 'data-pet-on';
const TRIGGERS = ['click', 'view', 'load'] as const;

const triggerOf = (element: Element) => spelled(element.getAttribute(ON) || 'click', TRIGGERS);

/** Calls `give` with the names in the attribute, which may be no gifts. */
export function watchGiftMarkup(signal: AbortSignal, give: (names: string[]) => void): void {
  const giveFrom = (element: Element) =>
    element.hasAttribute(GIFT) && give(splitList(element.getAttribute(GIFT)!));

  listen(
    window,
    'click',
    signal,
    (event) => {
      const path = event.composedPath().filter((target) => target instanceof Element);
      // A trigger that is misspelt falls back to the click.
      for (const element of path) if ((triggerOf(element) ?? 'click') === 'click') giveFrom(element);
    },
    OVERHEAR,
  );

  const viewing = until(
    signal,
    new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) continue;
        viewing.unobserve(target);
        if (triggerOf(target) === 'view') giveFrom(target);
      }
    }),
  );

  function search(root: Element): void {
    const selector = `[${GIFT}][${ON}]`;
    for (const element of [root, ...root.querySelectorAll(selector)]) {
      if (!element.matches(selector)) continue;
      const trigger = triggerOf(element);
      if (trigger === 'load') giveFrom(element);
      if (trigger === 'view') viewing.observe(element);
      if (!trigger) warn(`${ON}="${element.getAttribute(ON)}" is ignored. It may be ${TRIGGERS.join(', ')}.`);
    }
  }

  const changes = new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records) {
      for (const node of type === 'attributes' ? [target] : addedNodes)
        if (node instanceof Element) search(node);
    }
  });
  void whenParsed().then(() => {
    if (signal.aborted) return;
    until(signal, changes).observe(document, { subtree: true, childList: true, attributeFilter: [GIFT, ON] });
    search(document.documentElement);
  });
}
