// A Shimeji's behaviours as a graph: each runs an action, and then the next is drawn by frequency.
import { Refusal } from '../../entry';
import { Unsupported } from '../../expression';
import type { Fields } from '../../fields';
import { GraphBuilder } from '../../graph';
import type { Reading } from '../../reading';
import { SpriteSet } from '../../sprite-set';
import { childrenOf, type Tag } from '../../xml';
import { ActionCompiler, type Troupe } from './actions';
import { stepsOf } from './kinds';
import { clipOf, type Pose } from './poses';
import { bySituation, Expressions, type Parameters, situationOf } from './situations';
import { english } from './words';

/** A behaviour, or a reference to one, with the conditions around it. */
interface Candidate {
  name: string;
  tag: Tag;
  frequency: number;
  conditions: string[];
}

/** The actions of the standard set that lend their poses to the sprites that the pet plays by itself. */
const ROLES = {
  idle: 'Stand',
  walk: 'Walk',
  run: 'Run',
  sit: 'Sit',
  sleep: 'Sprawl',
  fall: 'Falling',
  land: 'Bouncing',
  jump: 'Jumping',
  wall: 'ClimbWall',
  hang: 'GrabCeiling',
  held: 'Dragged',
};

const MOST_BEHAVIOURS = 1000;
const MOST_STEPS = 500_000;

function candidatesIn(list: Tag, conditions: string[] = []): Candidate[] {
  return list.children.flatMap((tag) => {
    const all = [...conditions, ...[tag.attributes.get('Condition') ?? []].flat()];
    if (tag.name === 'Condition') return candidatesIn(tag, all);
    if (tag.name !== 'Behavior' && tag.name !== 'BehaviorReference') return [];
    const frequency = Math.min(Number(tag.attributes.get('Frequency')), 1e9) || 0;
    return { name: tag.attributes.get('Name') ?? '', tag, frequency, conditions: all };
  });
}

const byName = (tags: Tag[]) => new Map(tags.map((tag) => [tag.attributes.get('Name') ?? '', tag]));

export class ShimejiBehaviour implements Troupe {
  readonly sprites = new SpriteSet<Pose[]>();
  readonly actions: ReadonlyMap<string, Tag>;
  readonly expressions: Expressions;
  readonly #graph: GraphBuilder;
  readonly #all: Candidate[];
  /** Those that can be carried over, by name. */
  readonly #usable = new Map<string, Candidate>();
  readonly #links = new Map<Candidate, string>();
  readonly #tooMuch: Refusal;
  /** The draw among all behaviours. */
  #usual = '';
  #steps = 0;

  constructor(
    private readonly path: string,
    roots: Tag[],
    readonly hasImage: (image: string) => boolean,
    private readonly reading: Reading,
  ) {
    const lists = (name: string) => roots.flatMap((root) => childrenOf(root, name));
    this.#tooMuch = new Refusal(path, 'its actions and behaviours are too many, or too deeply nested.');
    this.#graph = new GraphBuilder(path);
    this.actions = byName(lists('ActionList').flatMap((list) => childrenOf(list, 'Action')));
    const constants = [...byName(lists('Constant'))].map(
      ([name, tag]) => [name, tag.attributes.get('Value') ?? ''] as const,
    );
    this.expressions = new Expressions(new Map(constants), this.#tooMuch);
    this.#all = lists('BehaviorList').flatMap((list) => candidatesIn(list));
    if (this.#all.length > MOST_BEHAVIOURS) throw new Refusal(path, 'it has over 1,000 behaviours.');
  }

  spend(): void {
    if (++this.#steps > MOST_STEPS) throw this.#tooMuch;
  }

  animationsOf(action: Tag, parameters: Parameters): Tag[] {
    const all = childrenOf(action, 'Animation');
    return all.filter(({ attributes }, index) => {
      const condition = attributes.get('Condition');
      if (!condition) return true;
      const ask = () => this.expressions.chance([condition], situationOf('floor'), parameters);
      const name = `animation ${index + 1} of the action “${action.attributes.get('Name') ?? ''}”`;
      return (all.length > 1 ? this.#attempt(name, ask) : ask()) !== undefined;
    });
  }

  /** No nodes, and so the built-in graph, if no behaviour can be carried over. */
  build(): Fields[] {
    const graph = this.#graph;
    this.#castRoles();
    // The pet's own handling stands in for these two.
    const own = this.#all.filter(({ name }) => !['Dragged', 'Thrown'].includes(english(name)));
    for (const behaviour of own) {
      this.#attempt(`the behaviour “${behaviour.name}”`, () => {
        const trial = new GraphBuilder(this.path);
        const over = trial.promise();
        if (this.#compile(behaviour, trial, over) === over) throw new Unsupported('it takes no time');
        this.#usable.set(behaviour.name, behaviour);
      });
    }
    if (![...this.#usable.values()].some(({ frequency }) => frequency > 0)) return [];
    graph.addEntry('start', { type: 'start', next: (this.#usual = this.#draw('choose', this.#all)) });
    const settled = new Set<Candidate>();
    const settleAll = () => {
      for (const [behaviour, link] of this.#links) {
        if (!settled.has(behaviour))
          graph.settle(link, this.#compile(behaviour, graph, this.#after(behaviour), this.#fall()));
        settled.add(behaviour);
      }
    };
    settleAll();
    // What Shimeji starts only from its menu, or on a window's side, a site can start with a signal.
    for (const behaviour of this.#usable.values()) {
      if (this.#links.has(behaviour)) continue;
      if (behaviour.frequency > 0)
        this.reading.leaveOut(
          `the behaviour “${behaviour.name}”`,
          'its condition never holds on a page, so only a signal starts it',
        );
      graph.addEntry(`on ${behaviour.name}`, {
        type: 'on',
        event: 'signal',
        name: english(behaviour.name) || 'unnamed',
        next: this.#linkTo(behaviour),
      });
    }
    settleAll();
    return graph.finish();
  }

  #attempt<T>(name: string, task: () => T): T | undefined {
    try {
      return task();
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      this.reading.leaveOut(name, error.message);
      return undefined;
    }
  }

  /** An action's poses with the pointer at rest, and those of a sequence one after another. */
  #posesOf(action: Tag | undefined, depth = 0): Pose[] {
    if (!action || depth > 2) return [];
    const steps = stepsOf(action)
      .slice(0, 8)
      .map((step) => (step.name === 'Action' ? step : this.actions.get(step.attributes.get('Name') ?? '')));
    if (steps.length > 0) return steps.flatMap((step) => this.#posesOf(step, depth + 1));
    const animations = childrenOf(action, 'Animation');
    const atRest = animations.find(({ attributes }) => {
      const condition = attributes.get('Condition') ?? 'true';
      try {
        return this.expressions.value(condition, situationOf('floor'), 0.5);
      } catch (error) {
        if (error instanceof Unsupported) return false;
        throw error;
      }
    });
    return animations.length > 0 ? clipOf(atRest ?? animations[0], this.hasImage).poses : [];
  }

  #castRoles(): void {
    const actions = [...this.actions];
    for (const [role, wanted] of Object.entries(ROLES)) {
      const named = actions.filter(([name]) => english(name) === wanted);
      for (const [name, action] of role === 'idle' ? [...named, ...actions] : named) {
        const poses = this.#attempt(`the action “${name}”`, () => this.#posesOf(action));
        if (!poses?.length) continue;
        this.sprites.cast(role, poses);
        break;
      }
    }
  }

  #compile({ name, tag }: Candidate, graph: GraphBuilder, over: string, fall?: string): string {
    const given = [...tag.attributes].filter(([key]) => key !== 'Condition');
    const attributes = new Map([...given, ['Name', tag.attributes.get('Action') ?? name]]);
    return new ActionCompiler(this, graph, { over, fall }).compile(
      { ...tag, name: 'ActionReference', attributes },
      over,
    );
  }

  #linkTo(behaviour: Candidate): string {
    const link = this.#links.get(behaviour) ?? this.#graph.promise();
    this.#links.set(behaviour, link);
    return link;
  }

  #fall(): string | undefined {
    const fall = [...this.#usable.values()].find(({ name }) => english(name) === 'Fall');
    return fall && this.#linkTo(fall);
  }

  #after({ name, tag }: Candidate): string {
    const lists = childrenOf(tag, 'NextBehaviorList');
    const adds = lists.every(({ attributes }) => attributes.get('Add')?.toLowerCase() === 'true');
    const own = lists.flatMap((list) => candidatesIn(list)).filter((next) => this.#usable.has(next.name));
    return own.length > 0 ? this.#draw(`after ${name}`, adds ? [...this.#all, ...own] : own) : this.#usual;
  }

  /** With nothing to draw, Shimeji falls. */
  #draw(name: string, candidates: Candidate[]): string {
    const graph = this.#graph;
    return bySituation(graph, (situation) => {
      const choices = candidates.flatMap(({ name, frequency, conditions }) => {
        this.spend();
        const behaviour = this.#usable.get(name);
        if (!behaviour || frequency <= 0) return [];
        const chance = this.#attempt(`the behaviour “${name}”`, () =>
          this.expressions.chance(conditions, situation),
        );
        return chance ? [[this.#linkTo(behaviour), frequency * chance] as const] : [];
      });
      return (
        graph.choose(name, choices) ??
        this.#fall() ??
        graph.add('wait', { type: 'move', sprite: 'idle', next: graph.add('end', { type: 'end' }) })
      );
    });
  }
}
