// Checks what sites pass to `say`, `goTo` and `tour`.
import type { BubbleAction, SayOptions, Target, TourStep } from '../../public/guide';
import { warn } from '../base/advice';
import { faultOf } from '../guide/selector';
import { demand, isOptions, textOf } from '../base/arguments';

const isTarget = (given: unknown): given is Target =>
  typeof given === 'string' ? !!given.trim() : (given as Node | null)?.nodeType === Node.ELEMENT_NODE;

export function checkedTarget(given: unknown, options: unknown): Target {
  demand(
    isTarget(given) && isOptions(options),
    'goTo needs an element or a selector, and then { scroll } if anything.',
  );
  const fault = typeof given === 'string' ? faultOf(given) : '';
  demand(!fault, fault);
  return given;
}

/** Returns the actions, each with an id, and the bubble's life in milliseconds. */
export function checkedSpeech(options: unknown): [BubbleAction[], number | undefined] {
  // A second argument was once ignored, as `forEach` and the like still need.
  const { actions = [], seconds } = Object(options) as SayOptions;
  demand(
    seconds == null || (/number|string/.test(typeof seconds) && seconds > 0),
    'seconds must be a number above 0.',
  );
  const problem = "actions must be a list, such as [{ id: 'yes', label: 'Yes' }].";
  demand(Array.isArray(actions), problem);
  const checked = actions.map((action: BubbleAction | null) => {
    const label = textOf(action?.label ?? '', problem);
    demand(!!action && !!label.trim(), problem);
    return { id: textOf(action.id ?? label, problem), label, href: textOf(action.href ?? '', problem) };
  });
  return [checked, seconds ? seconds * 1000 : undefined];
}

/** A step with a bad selector or path is left out, with a warning. */
export function checkedSteps(given: unknown): TourStep[] {
  const problem = "tour needs a list of steps, such as [{ target: '#cart', text: 'Your cart' }].";
  demand(Array.isArray(given), problem);
  return given.flatMap((step: TourStep | null, index) => {
    demand(!!step && (step.target == null || isTarget(step.target)), problem);
    // Null is what querySelector gives for an element that is not there.
    const target = step.target === null ? ':not(*)' : step.target;
    const link = Object.assign(document.createElement('a'), { href: textOf(step.path ?? '', problem) });
    const text = textOf(step.text, problem);
    const fault =
      (typeof target === 'string' && faultOf(target)) ||
      (step.path && link.origin !== location.origin && `"${step.path}" is not on this site.`);
    if (fault) warn(`Step ${index + 1} of the tour is left out: ${fault}`);
    return fault
      ? []
      : { target, text, path: step.path ? link.href : undefined, missed: step.target === null };
  });
}
