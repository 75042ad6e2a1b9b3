// Shimeji's expressions ask about the desktop. Each is worked out here for every kind of place where the pet can be,
// and the graph then asks the facts that tell those places apart.
import { type Formula, formulaOf, SCREEN, type Scope, Unsupported } from '../../expression';
import type { GraphBuilder } from '../../graph';
import { english } from './words';

export type Place = 'floor' | 'ledge' | 'wall' | 'ceiling' | 'air';

export interface Situation {
  place: Place;
  x: number;
  y: number;
  facesRight: boolean;
}

export type Parameters = ReadonlyMap<string, string>;

const DESKTOP = { left: 0, right: SCREEN.width, top: 0, bottom: SCREEN.height };
/** The window that it plays on, which Shimeji calls activeIE. */
export const WINDOW = { left: 320, right: 960, top: 240, bottom: 560 };

const HEIGHTS = {
  floor: DESKTOP.bottom,
  ledge: WINDOW.top,
  wall: DESKTOP.bottom / 2,
  ceiling: 0,
  air: DESKTOP.bottom / 2,
};

/** `share` is how far across the surface it is. */
export function situationOf(place: Place, share = 0.5, facesRight = false): Situation {
  const { left, right } = place === 'ledge' ? WINDOW : DESKTOP;
  return { place, x: left + share * (right - left), y: HEIGHTS[place], facesRight };
}

/** The nodes that lead to `outcome` of the pet's situation. Questions that make no difference are not asked. */
export function bySituation(graph: GraphBuilder, outcome: (situation: Situation) => string): string {
  const at = (place: Place, share: number) =>
    graph.branch(
      { fact: 'facing-right' },
      outcome(situationOf(place, share, true)),
      outcome(situationOf(place, share)),
    );
  const along = (place: Place) =>
    graph.branch(
      { fact: 'x', max: 33 },
      at(place, 1 / 6),
      graph.branch({ fact: 'x', max: 66 }, at(place, 0.5), at(place, 5 / 6)),
    );
  const wall = graph.branch(
    { fact: 'x', max: 50 },
    outcome(situationOf('wall', 0)),
    outcome(situationOf('wall', 1, true)),
  );
  const aloft = graph.branch(
    { fact: 'at-ceiling' },
    along('ceiling'),
    graph.branch({ fact: 'at-wall' }, wall, outcome(situationOf('air'))),
  );
  // How far across the page it is says nothing of where it is on a ledge, so either half is as likely.
  const ledge =
    graph.choose('either end', [
      [at('ledge', 0.25), 1],
      [at('ledge', 0.75), 1],
    ]) ?? aloft;
  return graph.branch({ fact: 'on-floor' }, along('floor'), graph.branch({ fact: 'on-ledge' }, ledge, aloft));
}

function aboutDesktop(
  name: string,
  { place, x, y, facesRight }: Situation,
  draw: number,
): number | boolean | undefined {
  const [, area, side] = /^(workArea|screen|activeIE)\.(.*)$/.exec(name) ?? [];
  const isWindow = area === 'activeIE';
  const box = isWindow ? WINDOW : DESKTOP;
  const cursor = { x: draw * SCREEN.width, y: draw * SCREEN.height };
  switch (side ?? name) {
    case 'left':
    case 'right':
    case 'top':
    case 'bottom':
      return side && side in box ? box[side as keyof typeof box] : undefined;
    case 'width':
      return box.right - box.left;
    case 'height':
      return box.bottom - box.top;
    case 'visible':
      return true;
    case 'topBorder.isOn':
      return place === (isWindow ? 'ledge' : 'ceiling');
    case 'bottomBorder.isOn':
      return !isWindow && place === 'floor';
    case 'leftBorder.isOn':
    case 'rightBorder.isOn':
      return !isWindow && place === 'wall' && facesRight === name.includes('right');
    case 'floor.isOn':
      return place === 'floor' || place === 'ledge';
    case 'wall.isOn':
      return place === 'wall';
    case 'ceiling.isOn':
      return place === 'ceiling';
    case 'cursor.x':
    case 'FootX':
    case 'footX':
      return cursor.x;
    case 'cursor.y':
      return cursor.y;
    case 'cursor.dx':
    case 'cursor.dy':
    case 'FootDX':
    case 'VelocityX':
    case 'mascot.anchor':
      return 0;
    case 'mascot.anchor.x':
      return x;
    case 'mascot.anchor.y':
      return y;
    case 'mascot.lookRight':
      return facesRight;
    // It is asked in a fall, which is mostly downwards.
    case 'VelocityY':
    case 'mascot.totalCount':
    case 'mascot.count':
      return 1;
    case 'Math.random':
      return draw;
    default:
      return undefined;
  }
}

const STEPS = 20;
const HALVINGS = 16;
const LAST_DRAW = 1 - 1e-9;

/** The share of draws for which a test holds. It is tried at even steps, and each change between two is narrowed down. */
function shareOf(holds: (draw: number) => boolean): number {
  let [share, held] = [0, holds(0)];
  for (let step = 0; step < STEPS; step++) {
    const [from, to] = [step / STEPS, (step + 1) / STEPS];
    const holdsAtEnd = holds(Math.min(to, LAST_DRAW));
    let [low, high] = [from, to];
    for (let left = HALVINGS; held !== holdsAtEnd && left > 0; left--) {
      const middle = (low + high) / 2;
      [low, high] = holds(middle) === held ? [middle, high] : [low, middle];
    }
    share += (held ? high - from : 0) + (holdsAtEnd ? to - high : 0);
    held = holdsAtEnd;
  }
  return Math.round(share * 1e5) / 1e5;
}

const DEEPEST = 8;
const MOST_WORK = 5_000_000;

export class Expressions {
  /** The names that have been looked up. Callers clear it to learn what a value depends on. */
  readonly asked = new Set<string>();
  readonly #formulas = new Map<string, Formula>();
  readonly #chances = new Map<string, number>();
  #work = 0;

  constructor(
    private readonly constants: Parameters,
    private readonly tooMuch: Error,
  ) {}

  value(text: string, situation: Situation, draw: number, parameters?: Parameters, depth = 0): number {
    if (depth > DEEPEST) throw new Unsupported('a value is given by itself');
    const formula = this.#formulas.get(text) ?? formulaOf(text.replace(/^[$#]\{([^]*)\}$/, '$1'));
    this.#formulas.set(text, formula);
    const scope: Scope = (written) => {
      if (++this.#work > MOST_WORK) throw this.tooMuch;
      const name = written.replace('mascot.environment.', '');
      this.asked.add(name);
      const given = parameters?.get(english(name)) ?? this.constants.get(name);
      const value =
        given === undefined
          ? aboutDesktop(name, situation, draw)
          : this.value(given, situation, draw, parameters, depth + 1);
      return value === undefined ? value : Number(value);
    };
    return formula(scope);
  }

  range(text: string, situation: Situation, parameters?: Parameters): [least: number, most: number] {
    const values = [0, 0.5, 0.9999].map((draw) => this.value(text, situation, draw, parameters));
    return [Math.min(...values), Math.max(...values)];
  }

  /** How often all `conditions` hold and none of `unless`, from 0 to 1. Each that asks for chance has a draw of its own. */
  chance(
    conditions: readonly string[],
    situation: Situation,
    parameters?: Parameters,
    unless: readonly string[] = [],
  ): number {
    const tests = [
      ...unless.map((text) => [text, false] as const),
      ...conditions.map((text) => [text, true] as const),
    ];
    const isRandom = ([text]: (typeof tests)[number]) => text.includes('Math.random');
    const groups = [tests.filter((test) => !isRandom(test)), ...tests.filter(isRandom).map((test) => [test])];
    return groups.reduce((chance, group) => {
      if (chance === 0) return 0;
      const key = JSON.stringify([group, situation, parameters && [...parameters]]);
      const holds = (draw: number) =>
        group.every(([text, wanted]) => Boolean(this.value(text, situation, draw, parameters)) === wanted);
      const share = this.#chances.get(key) ?? shareOf(holds);
      this.#chances.set(key, share);
      return chance * share;
    }, 1);
  }
}
