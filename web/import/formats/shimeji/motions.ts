// The actions that take time, as `move` nodes.
import type { Pair } from '../../draft';
import { SCREEN, Unsupported } from '../../expression';
import type { Fields } from '../../fields';
import { type GraphBuilder, INSTANT, rounded, velocityFields, within } from '../../graph';
import { type Clip, TICKS_A_SECOND } from './poses';
import { type Expressions, type Parameters, type Situation, WINDOW } from './situations';

/** One action, with what its reference adds, played in one way. */
export interface Motion {
  name: string;
  parameters: Parameters;
  clip: Clip;
  sprite: string;
  situation: Situation;
  /** The fields that every node of it has. */
  base: Fields;
  next: string;
}

/** Seconds. Shimeji sets no limit to an action that has no Duration. */
const UNLIMITED = 60;
const UNTIL_THERE = 600;
/** Shimeji's pets turn onto the ceiling this far below it, with half of the image above the screen. */
const NEAR_THE_TOP = 128;

export class Motions {
  constructor(
    private readonly graph: GraphBuilder,
    private readonly expressions: Expressions,
  ) {}

  #range({ parameters, situation }: Motion, key: string): Pair | undefined {
    const text = parameters.get(key);
    this.expressions.asked.clear();
    return text === undefined ? undefined : this.expressions.range(text, situation, parameters);
  }

  #mean(motion: Motion, key: string, otherwise: number): number {
    const [least, most] = this.#range(motion, key) ?? [otherwise, otherwise];
    return (least + most) / 2;
  }

  #dependsOn(name: string): boolean {
    return [...this.expressions.asked].some((asked) => asked.startsWith(name));
  }

  #duration(motion: Motion, otherwise: unknown): unknown {
    const ticks = this.#range(motion, 'Duration');
    return ticks ? secondsOf(ticks.map((count) => count / TICKS_A_SECOND)) : otherwise;
  }

  #add({ name, base, next }: Motion, fields: Fields): string {
    const moves = 'velocity' in fields || 'velocities' in fields;
    return this.graph.add(name, { ...base, next, edge: moves ? next : undefined, ...fields });
  }

  stay(motion: Motion): string {
    return this.#add(motion, {
      duration: this.#duration(motion, UNLIMITED),
      ...velocityFields(motion.clip.velocities),
    });
  }

  animate(motion: Motion): string {
    const loop = motion.clip.poses.reduce((sum, { milliseconds }) => sum + milliseconds, 0) / 1000;
    const isCut = this.#mean(motion, 'Duration', Infinity) / TICKS_A_SECOND < loop;
    const duration = isCut ? this.#duration(motion, loop) : { mode: 'loops' };
    return this.#add(motion, { duration, ...velocityFields(motion.clip.velocities) });
  }

  move(motion: Motion): string {
    const { clip, situation, base } = motion;
    const isUpright = base.on === 'wall';
    const velocity = velocityFields(clip.velocities);
    const target = this.#range(motion, isUpright ? 'TargetY' : 'TargetX');
    const speed = meanSpeed(clip, isUpright ? 1 : 0);
    if (!target || speed === 0) return this.stay(motion);
    if (this.#dependsOn('cursor'))
      return this.#add(motion, { face: 'pointer', duration: { min: 0.5, max: 1.5 }, ...velocity });
    if (this.#dependsOn('mascot.anchor')) {
      const gaps = target.map((place) => place - (isUpright ? situation.y : situation.x));
      const face = isUpright ? undefined : (gaps[0] ?? 0) + (gaps[1] ?? 0) > 0 ? 'right' : 'left';
      return this.#add(motion, {
        face,
        duration: secondsOf(gaps.map((gap) => Math.abs(gap) / speed)),
        ...velocity,
      });
    }
    const [from, to] = isUpright
      ? [0, SCREEN.height]
      : this.#dependsOn('activeIE')
        ? [WINDOW.left, WINDOW.right]
        : [0, SCREEN.width];
    const percent = (place: number) =>
      isUpright && place <= NEAR_THE_TOP
        ? 0
        : within(Math.round((100 * (place - from)) / (to - from)), 0, 100);
    return this.#add(motion, {
      to: target.map(percent),
      duration: this.#duration(motion, UNTIL_THERE),
      ...velocity,
    });
  }

  /** Gravity and the air's resistance become a few straight changes of speed. */
  fall(motion: Motion): string {
    const [across, down] = [this.#mean(motion, 'InitialVX', 0), this.#mean(motion, 'InitialVY', 0)];
    const gravity = Math.max(this.#mean(motion, 'Gravity', 2), 0.1);
    const [dragX, dragY] = [this.#mean(motion, 'ResistanceX', 0.05), this.#mean(motion, 'ResistanceY', 0.1)];
    const after = (ticks: number): Pair => {
      let [x, y] = [Math.abs(across), down];
      for (let tick = 0; tick < ticks; tick++)
        [x, y] = [x - x * within(dragX, 0, 1), y - y * within(dragY, 0, 1) + gravity];
      return [x * TICKS_A_SECOND, y * TICKS_A_SECOND];
    };
    const spans = [
      [0, 8],
      [8, 24],
      [24, 72],
    ] as const;
    const plunge = this.#add(motion, {
      on: 'air',
      velocity: undefined,
      ...velocityFields([[0, Math.max(after(72)[1], 25)]]),
      duration: UNLIMITED,
    });
    return spans.reduceRight((next, [from, to]) => {
      const face = from > 0 || across === 0 ? undefined : across > 0 ? 'right' : 'left';
      const speeds = {
        velocity: undefined,
        ...velocityFields([after(from)]),
        ...velocityFields([after(to)], 'endVelocity'),
      };
      return this.#add(motion, { on: 'air', face, ...speeds, duration: (to - from) / TICKS_A_SECOND, next });
    }, plunge);
  }

  /** A jump at the window becomes a leap onto an element, after which `onLedge` goes on. */
  jump(motion: Motion, onLedge: string): string {
    const { name, sprite, situation } = motion;
    const speed = Math.max(this.#mean(motion, 'VelocityParam', 20), 1) * TICKS_A_SECOND;
    const y = this.#mean(motion, 'TargetY', NaN);
    const isAtWindow = this.#dependsOn('activeIE');
    const x = this.#mean(motion, 'TargetX', NaN);
    if (isAtWindow || this.#dependsOn('activeIE'))
      return this.graph.add(name, { type: 'jump', sprite, next: onLedge, else: onLedge });
    if (Number.isNaN(x + y)) throw new Unsupported('a jump has no target');
    const face = this.#dependsOn('cursor') ? 'pointer' : x > situation.x ? 'right' : 'left';
    const [across, down] = [Math.abs(x - situation.x), y - situation.y];
    const length = Math.max(Math.hypot(across, down), 1);
    // The page may be wider than was reckoned, so a jump at its side or top goes on until it gets there.
    const isAtEdge = x <= 0 || x >= SCREEN.width || y <= 0;
    const velocity = velocityFields([[(speed * across) / length, (speed * down) / length]]);
    return this.#add(motion, {
      on: 'air',
      face,
      ...velocity,
      duration: secondsOf([((isAtEdge ? 4 : 1) * length) / speed]),
    });
  }

  /** Turns the pet as the node `id` begins. */
  faced(id: string, face: string, depth = 0): string {
    const { graph } = this;
    const fields = graph.fieldsOf(id);
    if (fields?.type === 'move')
      return graph.add(id.replace(/\..*/, ''), { ...fields, face: fields.face ?? face });
    if (fields?.fact === 'facing-right' && face !== 'pointer' && depth === 0) {
      const [right = id, left = id] = [fields.then, fields.else].map((link) =>
        this.faced(String(link), face, 1),
      );
      return face === 'back'
        ? graph.branch({ fact: 'facing-right' }, left, right)
        : face === 'right'
          ? right
          : left;
    }
    return graph.add('look', { type: 'move', sprite: 'idle', on: 'air', face, duration: INSTANT, next: id });
  }
}

function secondsOf(lengths: number[]): unknown {
  const [min = 0, max = min] = lengths
    .map((length) => within(rounded(length), INSTANT, 3600))
    .sort((a, b) => a - b);
  return min === max ? min : { min, max };
}

function meanSpeed({ poses, velocities }: Clip, axis: 0 | 1): number {
  const time = poses.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
  return Math.abs(
    poses.reduce((sum, { milliseconds }, index) => sum + milliseconds * (velocities[index]?.[axis] ?? 0), 0) /
      time,
  );
}
