// Gifts, reactions and tours with no JavaScript: the page's `data-pet-` attributes.
import { warn } from '../base/advice';
import { listen, OVERHEAR, until } from '../base/dom';
import type { Reaction } from './reaction';
import { spelled, splitList } from '../base/keywords';
import { whenParsed } from '../base/tasks';

const ON = 'data-pet-on';
const STEP = 'data-pet-step';
const DEEDS = ['gift', 'say', 'perform', 'signal', 'goto', 'tour'].map((name) => `data-pet-${name}`);
const TRIGGERS = ['click', 'view', 'load', 'hover', 'focus', 'submit', 'invalid', 'copy'] as const;
type Trigger = (typeof TRIGGERS)[number];
const EVENTS: Partial<Record<Trigger, string>> = { hover: 'pointerover', focus: 'focusin' };

/** Milliseconds. One refused submit makes each bad field `invalid`, and the first is the one that the browser shows. */
const SAME_SUBMIT = 200;

/** A trigger that is misspelt falls back to the click. */
const triggersOf = (element: Element) =>
  splitList(element.getAttribute(ON)?.trim() || 'click').map((word) => spelled(word, TRIGGERS) ?? 'click');

/** Short, since the save keeps it. */
const hashOf = (text: string) =>
  [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.codePointAt(0)!) >>> 0, 0).toString(36);

function reactionOf(element: Element): Reaction[] {
  const values = DEEDS.map((name) => element.getAttribute(name));
  // A step's words are for the tour.
  if (element.hasAttribute(STEP)) values[1] = null;
  if (values.every((value) => value === null)) return [];
  const [gifts, say, perform, signal, goto] = values.map((value) => value?.trim() || undefined);
  const name = element.getAttribute('data-pet-once');
  const once = name === null ? undefined : hashOf(name || [element.getAttribute(ON), ...values].join('\n'));
  return [{ gifts: splitList(gifts ?? ''), say, perform, signal, goto, tour: values[5] !== null, once }];
}

/** In the order of their numbers, and then of the page. */
export const markedSteps = () =>
  [...document.querySelectorAll<HTMLElement>(`[${STEP}]`)]
    .map((target) => ({
      target,
      text: target.dataset.petSay ?? '',
      order: parseFloat(target.dataset.petStep!) || 0,
    }))
    .sort((a, b) => a.order - b.order);

/** Calls `react` with all that one event or one change sets off, the most particular first. */
export function watchMarkup(
  signal: AbortSignal,
  react: (reactions: Reaction[], event?: Event) => void,
): void {
  function fire(trigger: Trigger, elements: Element[], event?: Event): void {
    const reactions = elements.filter((element) => triggersOf(element).includes(trigger)).flatMap(reactionOf);
    if (reactions.length > 0) react(reactions, event);
  }

  let invalidAt = -Infinity;
  for (const trigger of TRIGGERS) {
    if (trigger === 'view' || trigger === 'load') continue;
    const hear = (event: Event) => {
      if (trigger === 'invalid' && event.timeStamp - invalidAt < SAME_SUBMIT) return;
      if (trigger === 'invalid') invalidAt = event.timeStamp;
      // A move within an element is no new hover or focus.
      const from = (event as FocusEvent).relatedTarget as Node | null;
      const entered = (at: EventTarget): at is Element =>
        at instanceof Element && !(from && at.contains(from));
      fire(trigger, event.composedPath().filter(entered), event);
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
      attributeFilter: [ON, ...DEEDS],
    });
    search([document.documentElement]);
  });
}
