// A sequence's Duration. A graph has no clock that spans nodes, so the steps are laid out until the time is used up.
import { childrenOf, type Tag } from '../../xml';
import { kindOf, stepsOf } from './kinds';
import { type Expressions, situationOf } from './situations';

export interface Repertoire {
  actions: ReadonlyMap<string, Tag>;
  expressions: Expressions;
  /** Throws once the file has asked for too much work. */
  spend(): void;
}

/** The ticks that are reckoned for a step that ends when it gets somewhere. */
const USUAL_TICKS = 50;
const DEEPEST = 8;

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** The usual length of an action or a reference to one. NaN if only running it can tell. */
function ticksOf(step: Tag, repertoire: Repertoire, depth = 0): number {
  repertoire.spend();
  const action = step.name === 'Action' ? step : repertoire.actions.get(step.attributes.get('Name') ?? '');
  if (!action || depth > DEEPEST) return NaN;
  const parameters = new Map([...action.attributes, ...step.attributes]);
  const given = parameters.get('Duration');
  const limit =
    given === undefined
      ? Infinity
      : repertoire.expressions.value(given, situationOf('floor'), 0.5, parameters);
  const steps = stepsOf(action).map((inner) => ticksOf(inner, repertoire, depth + 1));
  const poses = childrenOf(childrenOf(action, 'Animation')[0], 'Pose');
  const played = sum(poses.map(({ attributes }) => Number(attributes.get('Duration')) || 0));
  const own = new Map([
    ['Sequence', parameters.get('Loop') === 'true' ? Infinity : sum(steps)],
    ['Select', Math.max(0, ...steps)],
    ['Animate', played],
    ['Turn', played],
    ['Stay', Infinity],
    ['Look', 0],
    ['Offset', 0],
  ]).get(kindOf(action));
  return own === undefined || Number.isNaN(own) ? (given === undefined ? NaN : limit) : Math.min(own, limit);
}

/** The step, ended after these ticks if it could last longer. */
export const cutTo = (step: Tag, ticks: number, repertoire: Repertoire): Tag =>
  ticksOf(step, repertoire) <= ticks
    ? step
    : { ...step, attributes: new Map([...step.attributes, ['Duration', String(ticks)]]) };

function reckoned(step: Tag, repertoire: Repertoire): number {
  const ticks = ticksOf(step, repertoire);
  return Number.isNaN(ticks) ? USUAL_TICKS : ticks;
}

/** How many times the steps play through in these ticks. */
export function lapsIn(steps: Tag[], ticks: number, repertoire: Repertoire): number {
  const lap = sum(steps.map((step) => reckoned(step, repertoire)));
  return lap > 0 ? Math.max(1, Math.ceil(ticks / lap)) : 1;
}

/** Those of the steps that begin within these ticks, the last of them cut short. */
export function stepsWithin(steps: Tag[], ticks: number, repertoire: Repertoire): Tag[] {
  let left = ticks;
  return steps.flatMap((step) => {
    if (left <= 0) return [];
    const cut = cutTo(step, left, repertoire);
    left -= reckoned(step, repertoire);
    return cut;
  });
}
