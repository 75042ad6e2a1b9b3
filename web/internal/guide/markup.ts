// Gifts, reactions and tours with no JavaScript: the page's `data-pet-` attributes.
import { warn } from '../base/advice';
import { listen, OVERHEAR, until } from '../base/dom';
import { spelled, splitList } from '../base/keywords';
import { whenParsed } from '../base/tasks';
import { isInLayer } from './forms';
import type { Reaction } from './reaction';

const ON = 'data-pet-on';
const ACTIONS = ['gift', 'say', 'perform', 'signal', 'goto', 'tour'].map((name) => `data-pet-${name}`);
const TRIGGERS = ['click', 'view', 'load', 'hover', 'focus', 'submit', 'invalid', 'copy'] as const;
type Trigger = (typeof TRIGGERS)[number];
const EVENTS: Partial<Record<Trigger, string>> = { hover: 'pointerover', focus: 'focusin' };

/** A trigger that is misspelt falls back to the click. */
const triggersOf = (element: Element) =>
  splitList(element.getAttribute(ON)?.trim() || 'click').map((word) => spelled(word, TRIGGERS) ?? 'click');

function reactionOf(source: Element, on: Trigger): Reaction[] {
  const values = ACTIONS.map((name) => source.getAttribute(name));
  const isStep = source.hasAttribute('data-pet-step');
  const name = source.getAttribute('data-pet-once');
  const content = [source.getAttribute(ON), ...values.map((value, at) => (isStep && at === 1 ? '' : value))];
  // A step's words are for the tour, unless it has others for that, or they answer a form.
  if (isStep && on !== 'submit' && !source.hasAttribute('data-pet-step-say')) values[1] = null;
  if (values.every((value) => value === null)) return [];
  const [gifts, say, perform, signal, goto] = values.map((value) => value?.trim() || undefined);
  const once = name === null ? undefined : name || content.join('\n');
  const tour = values[5] !== null;
  return [{ gifts: splitList(gifts ?? ''), say, perform, signal, goto, tour, once, on, source }];
}

/** Of the elements that one event happens in, the innermost speaks. One with a single turn has its say afterwards. */
function leaveToInnermost(reactions: Reaction[]): void {
  for (const key of ['say', 'perform', 'goto'] as const)
    for (const outer of reactions.filter((reaction) => reaction[key]).slice(1))
      if (!outer.once) outer[key] = undefined;
}

/** Calls `react` with all that one event or one change causes. */
export function watchMarkup(
  signal: AbortSignal,
  react: (reactions: Reaction[], event?: Event) => void,
): void {
  function fire(trigger: Trigger, elements: Element[], event?: Event): void {
    const reactions = elements
      .filter((element) => triggersOf(element).includes(trigger))
      .flatMap((element) => reactionOf(element, trigger));
    if (event) leaveToInnermost(reactions);
    // It is the field that gets mended, whichever element has the words.
    if (trigger === 'invalid') for (const reaction of reactions) reaction.source = elements[0];
    if (reactions.length > 0) react(reactions, event);
  }

  for (const trigger of TRIGGERS) {
    if (trigger === 'view' || trigger === 'load') continue;
    const hear = (event: Event) => {
      // A move within an element is no new hover or focus.
      const from = (event as FocusEvent).relatedTarget as Node | null;
      const entered = (at: EventTarget): at is Element =>
        at instanceof Element && !(from && at.contains(from));
      if (!isInLayer(event)) fire(trigger, event.composedPath().filter(entered), event);
    };
    listen(window, (EVENTS[trigger] ?? trigger) as 'click', signal, hear, OVERHEAR);
  }

  const viewing = until(
    signal,
    new IntersectionObserver((entries) => {
      const seen = entries.filter(({ isIntersecting }) => isIntersecting).map(({ target }) => target);
      for (const element of seen) viewing.unobserve(element);
      fire('view', seen);
    }),
  );

  function search(roots: Node[]): void {
    const within = (root: Node) =>
      root instanceof Element ? [root, ...root.querySelectorAll(`[${ON}]`)] : [];
    const marked = [...new Set(roots.flatMap(within))].filter((element) => element.hasAttribute(ON));
    for (const element of marked) {
      const given = element.getAttribute(ON)!;
      if (triggersOf(element).includes('view')) viewing.observe(element);
      if (splitList(given).some((word) => !spelled(word, TRIGGERS)))
        warn(`${ON}="${given}" is ignored. It may be ${TRIGGERS.join(', ')}.`);
    }
    fire('load', marked);
  }

  const changes = new MutationObserver((records) =>
    search(
      records.flatMap(({ type, target, addedNodes }) => (type === 'attributes' ? target : [...addedNodes])),
    ),
  );
  void whenParsed().then(() => {
    if (signal.aborted) return;
    until(signal, changes).observe(document, {
      subtree: true,
      childList: true,
      attributeFilter: [ON, ...ACTIONS],
    });
    search([document.documentElement]);
  });
}
