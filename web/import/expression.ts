// Works out the arithmetic in other programs' files. A name means only what the caller's table says, so nothing runs.
import jsep from 'jsep';

/** Its message says what could not be carried over. */
export class Unsupported extends Error {}

/** The number for a dotted name or, given its arguments, for a call. True is 1. Undefined if it is not known. */
export type Scope = (name: string, given: number[]) => number | undefined;

/** The page's size is not known until the pet runs, so lengths that depend on the screen's assume a laptop's. */
export const SCREEN = { width: 1280, height: 720 };

const LONGEST = 1000;

const OPERATORS = new Map<string, (a: number, b: number) => number | boolean>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['%', (a, b) => a % b],
  ['<', (a, b) => a < b],
  ['>', (a, b) => a > b],
  ['<=', (a, b) => a <= b],
  ['>=', (a, b) => a >= b],
  ...['==', '==='].map((sign) => [sign, (a: number, b: number) => a === b] as const),
  ...['!=', '!=='].map((sign) => [sign, (a: number, b: number) => a !== b] as const),
]);

const FUNCTIONS = new Map<string, (...given: number[]) => number>(
  (['abs', 'min', 'max', 'floor', 'ceil', 'round', 'sqrt'] as const).map((name) => [
    `Math.${name}`,
    (...given) => Math[name](...(given as [number])),
  ]),
);

function nameOf(expression: jsep.Expression): string {
  const node = expression as jsep.CoreExpression;
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'MemberExpression' && !node.computed)
    return `${nameOf(node.object)}.${nameOf(node.property)}`;
  return '?';
}

function valueOf(expression: jsep.Expression, scope: Scope): number {
  const node = expression as jsep.CoreExpression;
  const of = (part: jsep.Expression) => valueOf(part, scope);
  switch (node.type) {
    case 'Literal':
      return Number(node.value);
    case 'ConditionalExpression':
      return of(of(node.test) ? node.consequent : node.alternate);
    case 'UnaryExpression':
      return node.operator === '!'
        ? Number(!of(node.argument))
        : node.operator === '-'
          ? -of(node.argument)
          : of(node.argument);
    case 'BinaryExpression':
      if (node.operator === '&&') return of(node.left) && of(node.right);
      if (node.operator === '||') return of(node.left) || of(node.right);
      return Number(OPERATORS.get(node.operator)?.(of(node.left), of(node.right)));
    default: {
      const [name, given] =
        node.type === 'CallExpression' ? [nameOf(node.callee), node.arguments.map(of)] : [nameOf(node), []];
      const value = FUNCTIONS.get(name)?.(...given) ?? scope(name, given);
      if (value === undefined) throw new Unsupported(`a page has no “${name}”`);
      return value;
    }
  }
}

export type Formula = (scope: Scope) => number;

/** Both this and the formula throw Unsupported for what does not come to a number. */
export function formulaOf(text: string): Formula {
  const unreadable = () => new Unsupported(`“${text.slice(0, 60)}” does not come to a number`);
  let tree: jsep.Expression;
  try {
    if (text.length > LONGEST) throw unreadable();
    tree = jsep(text);
  } catch {
    throw unreadable();
  }
  return (scope) => {
    const value = valueOf(tree, scope);
    if (!Number.isFinite(value)) throw unreadable();
    return value;
  };
}
