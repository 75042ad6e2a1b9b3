// A node's settings in a few words, for its card.
import { type Fields, fieldsOf, listOf, textOf } from '../model/fields';
import { EVENTS, FACTS, kindOf, labelIn, PERCENT_FACTS } from '../model/kinds';

/** `duration` in its long form. */
export const durationOf = ({ duration }: Fields): Fields =>
  textOf(duration) ? { min: duration, max: duration } : fieldsOf(duration);

/** The bounds that apply, as the checker fills in those that are left out. */
export function boundsOf(fields: Fields): [min: number, max: number] {
  const { mode, min, max } = durationOf(fields);
  const [least, most] = mode === 'loops' ? [1, 1] : (kindOf(fields).seconds ?? [0, 0]);
  const low = typeof min === 'number' ? min : Math.min(least, typeof max === 'number' ? max : least);
  return [low, typeof max === 'number' ? max : Math.max(most, low)];
}

export function lengthOf(fields: Fields): string {
  if (!kindOf(fields).seconds) return '';
  const [min, max] = boundsOf(fields);
  const unit = durationOf(fields).mode !== 'loops' ? 's' : max === 1 ? 'loop' : 'loops';
  return `${kindOf(fields).endsEarly ? 'up to ' : ''}${min === max ? min : `${min}–${max}`} ${unit}`;
}

function countQuestion({ name, min, max }: Fields): string {
  const [low, high] = [textOf(min), textOf(max)];
  return `${textOf(name)} ${low && high ? `${low}–${high}` : high ? `≤ ${high}` : `≥ ${low}`}?`;
}

function countChange({ name, add = 1, set }: Fields): string {
  return `${textOf(name)} ${set === undefined ? `+ ${textOf(add)}`.replace('+ -', '− ') : `= ${textOf(set)}`}`;
}

function eventOf({ event, name, selector }: Fields): string {
  if (event === 'page') return [textOf(name), textOf(selector)].filter(Boolean).join(' on ');
  return event === 'signal' ? `Signal “${textOf(name)}”` : labelIn(EVENTS, event);
}

function questionOf({ fact, gift, path, min = 0, max = 100 }: Fields): string {
  if (fact === 'gift') return `Has the ${textOf(gift)}?`;
  if (fact === 'path') return `On page ${textOf(path)}?`;
  const range = Object.hasOwn(PERCENT_FACTS, textOf(fact)) ? ` ${textOf(min)}–${textOf(max)}%` : '';
  return `${labelIn(FACTS, fact)}${range}?`;
}

export function summaryOf(fields: Fields): string {
  switch (kindOf(fields).fields[0]) {
    case 'text':
      return `“${textOf(fields.text) || textOf(listOf(fields.text)[0])}”`;
    case 'sound':
      return textOf(fields.sound);
    case 'gift':
      return textOf(fields.gift);
    case 'name':
      return fields.type === 'count' ? countChange(fields) : textOf(fields.name);
    case 'selector':
      return textOf(fields.selector);
    case 'fact':
      return fields.fact === 'count' ? countQuestion(fields) : questionOf(fields);
    case 'event':
      return eventOf(fields);
    default:
      return fields.type === 'end' ? 'Back to Start' : '';
  }
}
