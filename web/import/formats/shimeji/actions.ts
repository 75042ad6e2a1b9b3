// A Shimeji's actions as chains of nodes. Each is built from its end, since a node names the one that follows it.
import { Unsupported } from '../../expression';
import type { GraphBuilder } from '../../graph';
import type { SpriteSet } from '../../sprite-set';
import type { Tag } from '../../xml';
import { kindOf, stepsOf } from './kinds';
import { type Motion, Motions } from './motions';
import { clipOf, type Pose } from './poses';
import { bySituation, type Parameters, type Place, type Situation, situationOf } from './situations';
import { cutTo, lapsIn, type Repertoire, stepsWithin } from './timing';
import { english } from './words';

/** What the actions of one pet share. */
export interface Troupe extends Repertoire {
  sprites: SpriteSet<Pose[]>;
  hasImage(this: void, image: string): boolean;
  /** An action's animations, less those whose condition a page cannot answer. */
  animationsOf(action: Tag, parameters: Parameters): Tag[];
}

/** Where a behaviour goes on: when it is over, and when it loses its footing. */
export interface Exits {
  over: string;
  fall?: string;
}

const DEEPEST = 32;
/** A timed loop of more steps ends by chance, after its Duration on average. */
const MOST_UNROLLED = 64;
/** A Duration that is drawn at random becomes a choice among its values at these draws. */
const DRAWS = [1 / 6, 0.5, 5 / 6];

function whyNot(kind: string): string {
  if (kind.endsWith('IE')) return 'it carries or throws a window';
  return kind.startsWith('Breed') ? 'it breeds' : `a page has nothing like the action “${kind}”`;
}

export class ActionCompiler {
  readonly #motions: Motions;

  constructor(
    private readonly troupe: Troupe,
    private readonly graph: GraphBuilder,
    private readonly exits: Exits,
  ) {
    this.#motions = new Motions(graph, troupe.expressions);
  }

  /** The node that begins `tag`, which is an action or a reference to one. If its condition fails, `skip` runs. */
  compile(tag: Tag, next: string, skip = next, depth = 0): string {
    const { troupe, graph } = this;
    troupe.spend();
    const name = tag.attributes.get('Name') ?? '';
    const action = tag.name === 'Action' ? tag : troupe.actions.get(name);
    if (!action) throw new Unsupported(`there is no action “${name}”`);
    if (depth > DEEPEST) throw new Unsupported(`the action “${name}” holds itself`);
    const parameters = new Map([...action.attributes, ...tag.attributes]);
    const entry = this.#unconditional(action, parameters, next, depth);
    const condition = parameters.get('Condition');
    if (condition === undefined) return entry;
    return bySituation(graph, (situation) => {
      const chance = troupe.expressions.chance([condition], situation, parameters);
      return (
        graph.choose('maybe', [
          [entry, chance],
          [skip, 1 - chance],
        ]) ?? skip
      );
    });
  }

  #unconditional(action: Tag, parameters: Parameters, next: string, depth: number): string {
    const motions = this.#motions;
    const played = (make: (motion: Motion) => string) => this.#played(action, parameters, next, make);
    const kind = kindOf(action);
    switch (kind) {
      case 'Sequence':
        return this.#timed(parameters, next, (ticks) =>
          this.#sequence(stepsOf(action), parameters.get('Loop') === 'true', ticks, next, depth + 1),
        );
      case 'Select':
        return this.#timed(parameters, next, (ticks) =>
          stepsOf(action)
            .map((step) => (ticks < Infinity ? cutTo(step, ticks, this.troupe) : step))
            .reduceRight((otherwise, step) => this.compile(step, next, otherwise, depth + 1), next),
        );
      // Offsets only get it onto and off walls and ceilings, which a move does by itself.
      case 'Offset':
        return next;
      case 'Look':
        return this.#look(parameters, next);
      case 'Turn':
        return this.#look(
          parameters,
          played((motion) => motions.animate(motion)),
        );
      case 'Stay':
        return played((motion) => motions.stay(motion));
      case 'Animate':
        return played((motion) => motions.animate(motion));
      case 'Move':
        return played((motion) => motions.move(motion));
      case 'Fall':
        return played((motion) => motions.fall(motion));
      case 'Jump':
        return played((motion) => motions.jump(motion, this.exits.over));
      default:
        throw new Unsupported(whyNot(kind));
    }
  }

  #timed(parameters: Parameters, next: string, make: (ticks: number) => string): string {
    const text = parameters.get('Duration');
    if (text === undefined) return make(Infinity);
    const lengths = DRAWS.map((draw) =>
      this.troupe.expressions.value(text, situationOf('floor'), draw, parameters),
    );
    const choices = [...new Set(lengths)].map((ticks) => [make(ticks), 1] as const);
    return this.graph.choose('how long', choices) ?? next;
  }

  #sequence(steps: Tag[], loops: boolean, ticks: number, next: string, depth: number): string {
    const { troupe, graph } = this;
    const chain = (some: Tag[], last: string) =>
      some.reduceRight((after, step) => this.compile(step, after, after, depth), last);
    if (!loops) return chain(ticks < Infinity ? stepsWithin(steps, ticks, troupe) : steps, next);
    const laps = ticks < Infinity ? lapsIn(steps, ticks, troupe) : Infinity;
    if (laps === 1 || laps * steps.length <= MOST_UNROLLED)
      return chain(stepsWithin(Array.from({ length: laps }, () => steps).flat(), ticks, troupe), next);
    const again = graph.promise();
    const entry = chain(steps, again);
    if (entry === again) return next;
    const onward = graph.choose('again', [
      [entry, 1 - 1 / laps],
      [next, 1 / laps],
    ]);
    graph.settle(again, onward ?? entry);
    return entry;
  }

  #look(parameters: Parameters, next: string): string {
    const { expressions } = this.troupe;
    const text = parameters.get('LookRight') ?? '!mascot.lookRight';
    expressions.asked.clear();
    const [fromLeft, fromRight] = [false, true].map((facesRight) =>
      expressions.value(text, situationOf('floor', 0.5, facesRight), 0.5, parameters),
    );
    if (expressions.asked.has('cursor.x')) return this.#motions.faced(next, 'pointer');
    if (!fromLeft && fromRight) return next;
    return this.#motions.faced(next, fromLeft && !fromRight ? 'back' : fromLeft ? 'right' : 'left');
  }

  /** How often each of an action's animations is the first whose condition holds. */
  #animations(action: Tag, parameters: Parameters, situation: Situation): [Tag, number][] {
    const earlier: string[] = [];
    return this.troupe.animationsOf(action, parameters).flatMap((animation): [Tag, number][] => {
      if (animation.attributes.get('IsTurn') === 'true') return [];
      this.troupe.spend();
      const condition = animation.attributes.get('Condition') || 'true';
      const chance = this.troupe.expressions.chance([condition], situation, parameters, earlier);
      earlier.push(condition);
      return chance > 0 ? [[animation, chance]] : [];
    });
  }

  #played(action: Tag, parameters: Parameters, next: string, make: (motion: Motion) => string): string {
    const { troupe, graph } = this;
    const name = parameters.get('Name') ?? kindOf(action);
    const border = english(parameters.get('BorderType')).toLowerCase();
    const on: Place = border === 'floor' || border === 'wall' || border === 'ceiling' ? border : 'air';
    const inSituation = (situation: Situation) => {
      const animations = this.#animations(action, parameters, situation);
      if (animations.length === 0) animations.push([troupe.animationsOf(action, parameters)[0] ?? action, 1]);
      const choices = animations.map(([animation, chance]) => {
        troupe.spend();
        const clip = clipOf(animation, troupe.hasImage);
        const sprite = troupe.sprites.add(name, clip.poses);
        const base = { type: 'move', sprite, on, fall: on === 'air' ? undefined : this.exits.fall };
        return [make({ name, parameters, clip, sprite, situation, base, next }), chance] as const;
      });
      return graph.choose(name, choices) ?? next;
    };
    if (kindOf(action) === 'Jump') {
      const from = (share: number) => inSituation(situationOf('floor', share));
      return graph.branch({ fact: 'x', max: 50 }, from(1 / 6), from(5 / 6));
    }
    if (on !== 'wall') {
      const facing = (right: boolean) => inSituation(situationOf(on, 0.5, right));
      return graph.branch({ fact: 'facing-right' }, facing(true), facing(false));
    }
    // Up and down may have animations of their own.
    const { y, ...wall } = situationOf('wall', 0);
    return graph.branch(
      { fact: 'y', max: 50 },
      inSituation({ ...wall, y: y / 2 }),
      inSituation({ ...wall, y: 2 * y }),
    );
  }
}
