// A Shimeji's actions as chains of nodes. Each is built from its end, since a node names the one that follows it.
import { Unsupported } from '../../expression';
import type { GraphBuilder } from '../../graph';
import type { SpriteSet } from '../../sprite-set';
import { childrenOf, type Tag } from '../../xml';
import { type Motion, Motions } from './motions';
import { clipOf, type Pose } from './poses';
import {
  bySituation,
  type Expressions,
  type Parameters,
  type Place,
  type Situation,
  situationOf,
} from './situations';
import { english } from './words';

/** What the actions of one pet share. */
export interface Troupe {
  actions: ReadonlyMap<string, Tag>;
  expressions: Expressions;
  sprites: SpriteSet<Pose[]>;
  hasImage(this: void, image: string): boolean;
  /** Throws once the file has asked for too much work. */
  spend(): void;
}

/** Where a behaviour goes on: when it is over, and when it loses its footing. */
export interface Exits {
  over: string;
  fall?: string;
}

const DEEPEST = 32;

/** Built-in actions that are plain ones on a page, where there are no other pets to call to. */
const PLAIN = new Map(
  Object.entries({
    Broadcast: 'Animate',
    BroadcastStay: 'Stay',
    BroadcastMove: 'Move',
    BroadcastJump: 'Jump',
    MoveWithTurn: 'Move',
    Pause: 'Stay',
    Fixed: 'Animate',
    Composite: 'Sequence',
    Dragged: 'Animate',
    Regist: 'Animate',
    Mute: 'Offset',
  }),
);

export function kindOf({ attributes }: Tag): string {
  const type = english(attributes.get('Type'));
  const kind = type === 'Embedded' ? (attributes.get('Class')?.split('.').at(-1) ?? '') : type;
  return PLAIN.get(kind) ?? kind;
}

function whyNot(kind: string): string {
  if (kind.endsWith('IE')) return 'it carries or throws a window';
  return kind.startsWith('Breed') ? 'it breeds' : `a page has nothing like the action “${kind}”`;
}

export const stepsOf = (action: Tag): Tag[] =>
  action.children.filter(({ name }) => name === 'Action' || name === 'ActionReference');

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
      case 'Sequence': {
        const again = parameters.get('Loop') === 'true' ? this.graph.promise() : undefined;
        const entry = stepsOf(action).reduceRight(
          (after, step) => this.compile(step, after, after, depth + 1),
          again ?? next,
        );
        if (entry === again) return next;
        if (again) this.graph.settle(again, entry);
        return entry;
      }
      case 'Select':
        return stepsOf(action).reduceRight(
          (otherwise, step) => this.compile(step, next, otherwise, depth + 1),
          next,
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
    let left = 1;
    return childrenOf(action, 'Animation').flatMap((animation): [Tag, number][] => {
      if (animation.attributes.get('IsTurn') === 'true') return [];
      const condition = animation.attributes.get('Condition');
      const chance = Math.min(
        left,
        condition ? this.troupe.expressions.chance([condition], situation, parameters) : 1,
      );
      left -= chance;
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
      if (animations.length === 0) animations.push([childrenOf(action, 'Animation')[0] ?? action, 1]);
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
