// eSheep's animations as a graph. A window is an element of the page, and the taskbar is the floor.
import { SCREEN } from '../../expression';
import type { Fields } from '../../fields';
import { GraphBuilder, INSTANT, within } from '../../graph';
import type { Reading } from '../../reading';
import { SpriteSet } from '../../sprite-set';
import type { Cast } from './roles';
import { type Act, holdsAt, type Next, type SheepSource, type Tiles, type Where } from './source';
import { repeatsOf, type Step, stepsIn, stretchesOf } from './stretches';

/** A value that is drawn at random becomes a choice among its values at these draws. */
const DRAWS = [0.1, 0.3, 0.5, 0.7, 0.9];

export class SheepBehaviour {
  readonly sprites = new SpriteSet<Step[]>();
  readonly #graph: GraphBuilder;
  readonly #links = new Map<Act, string>();
  readonly #spawn: string;

  constructor(
    path: string,
    private readonly source: SheepSource,
    private readonly tiles: Tiles,
    private readonly cast: Cast,
    private readonly reading: Reading,
  ) {
    this.#graph = new GraphBuilder(path);
    this.#spawn = this.#graph.promise();
  }

  build(): Fields[] {
    const graph = this.#graph;
    const acts = [...this.source.acts.values()];
    const [first] = acts as [Act];
    const fall = this.#named('fall');
    const usual = this.cast.walk ?? first;
    for (const [role, steps] of this.cast.roles) this.sprites.cast(role, steps);
    graph.settle(this.#spawn, this.#spawns() ?? this.#linkTo(first));
    graph.addEntry('start', { type: 'start', next: this.#spawn });
    if (fall) graph.addEntry('dropped', { type: 'on', event: 'drop', next: this.#linkTo(fall) });
    // Without this, every landing would end in a spawn somewhere else.
    const landing = fall && this.#choose(fall, fall.border, 'taskbar');
    graph.addEntry('landed', { type: 'on', event: 'land', next: landing ?? this.#linkTo(usual) });
    const sync = this.#named('sync');
    if (sync)
      graph.addEntry('on-sync', { type: 'on', event: 'signal', name: 'sync', next: this.#linkTo(sync) });
    for (const [act, link] of this.#links) graph.settle(link, this.#nodesOf(act));
    for (const act of acts.filter((act) => !this.#links.has(act) && act !== this.#named('drag'))) {
      const why =
        act === this.#named('kill')
          ? 'eSheep plays it as it closes'
          : 'only a child plays it, or nothing does';
      this.reading.leaveOut(`the animation “${act.name}”`, why);
    }
    return graph.finish();
  }

  /** eSheep knows a few animations by name. */
  #named(key: string): Act | undefined {
    return [...this.source.acts.values()].findLast(({ name }) => name === key);
  }

  #linkTo(act: Act): string {
    const link = this.#links.get(act) ?? this.#graph.promise();
    this.#links.set(act, link);
    return link;
  }

  #choose(from: Act, nexts: Next[], where: Where): string | undefined {
    const choices = nexts.flatMap(({ id, weight, only }) => {
      const act = this.source.acts.get(id);
      if (!act) this.reading.leaveOut(`the link from “${from.name}” to ${id}`, 'no animation has that id');
      return act && holdsAt(only, where) && weight > 0 ? [[this.#linkTo(act), weight] as const] : [];
    });
    return this.#graph.choose(`after ${from.name}`, choices);
  }

  /** A pet is always in view, so one that would walk or drop in from outside begins at the edge. */
  #spawns(): string | undefined {
    const percent = (place: number, room: number) =>
      within(Math.round((100 * place) / Math.max(room, 1)), 0, 100);
    const choices = this.source.spawns.flatMap(({ weight, x, y, next }) => {
      const act = this.source.acts.get(next);
      if (!act) this.reading.leaveOut(`the spawn that leads to ${next}`, 'no animation has that id');
      if (!act || weight <= 0) return [];
      const sprite = this.sprites.add(act.name, stretchesOf(act, 0.5)[0]?.steps ?? []);
      return DRAWS.map((draw) => {
        const at = [
          percent(x(draw), SCREEN.width - this.tiles.width),
          percent(y(draw), SCREEN.height - this.tiles.height),
        ];
        const fields = {
          type: 'move',
          sprite,
          on: 'air',
          at,
          face: this.cast.facesLeft ? 'left' : 'right',
          duration: INSTANT,
          next: this.#linkTo(act),
        };
        return [this.#graph.add('spawn', fields), weight / DRAWS.length] as const;
      });
    });
    return this.#graph.choose('spawns', choices);
  }

  #afterSequence(act: Act): string {
    const after = (where: Where) => this.#choose(act, act.sequence, where) ?? this.#spawn;
    const graph = this.#graph;
    const onLedge = after('window');
    const elsewhere = graph.branch({ fact: 'on-ledge' }, onLedge, after('anywhere'));
    return graph.branch({ fact: 'on-floor' }, after('taskbar'), elsewhere);
  }

  /**
   * With no animation for the border that it meets, eSheep goes through: off a window, or off the screen and back by a
   * spawn. One that does not go far enough to leave the screen is held at the edge.
   */
  #atBorder(act: Act, draw: number, onward: string, falling: string | undefined): string | undefined {
    const graph = this.#graph;
    const steps = stepsIn(act, repeatsOf(act, 0.5));
    const [xs, ys] = [
      [act.start.x(draw), act.end.x(draw)] as const,
      [act.start.y(draw), act.end.y(draw)] as const,
    ];
    const repeatsItself = act.sequence.every(({ id }) => id === act.id);
    const leaves = ([from, to]: readonly [number, number], size: number) =>
      Math.abs(((from + to) / 2) * steps) > (repeatsItself ? 0 : size);
    const [leavesAcross, leavesUpOrDown] = [leaves(xs, this.tiles.width), leaves(ys, this.tiles.height)];
    if (act.border.length === 0 && !leavesAcross && !leavesUpOrDown) return undefined;

    const at = (where: Where, otherwise: () => string) => this.#choose(act, act.border, where) ?? otherwise();
    const beyond = (isLeaving: boolean) => () => (isLeaving ? this.#spawn : onward);
    const fall = this.#named('fall');
    const [goesAcross, goesUp, goesDown] = [xs.some(Boolean), ys.some((y) => y < 0), ys.some((y) => y > 0)];
    const offWindow = () =>
      goesDown ? this.#linkTo(act) : (falling ?? (fall ? this.#linkTo(fall) : onward));
    const borders = [
      goesAcross && (['at-wall', at('vertical', beyond(leavesAcross))] as const),
      goesUp && (['at-ceiling', at('horizontal', beyond(leavesUpOrDown))] as const),
      goesDown && (['on-floor', at('taskbar', beyond(leavesUpOrDown))] as const),
      (goesDown || (goesAcross && !goesUp)) && (['on-ledge', at('window', offWindow)] as const),
    ].filter((border) => border !== false);
    const last = borders.pop()?.[1];
    return (
      last && borders.reduceRight((otherwise, [fact, id]) => graph.branch({ fact }, id, otherwise), last)
    );
  }

  #nodesOf(act: Act): string {
    const onward = this.#afterSequence(act);
    const variants = DRAWS.map((draw) => {
      const rises = act.start.y(draw) < 0 || act.end.y(draw) < 0;
      const fall = rises ? undefined : this.#choose(act, act.gravity, 'anywhere');
      const edge = this.#atBorder(act, draw, onward, fall);
      const entry = stretchesOf(act, draw, this.cast.facesLeft).reduceRight((next, { steps, fields }) => {
        const turn = (act.flips && next === onward) || undefined;
        const sprite = this.sprites.add(act.name, steps);
        return this.#graph.add(act.name, {
          type: 'move',
          sprite,
          on: fall ? 'floor' : 'air',
          ...fields,
          turn,
          next,
          fall,
          edge,
        });
      }, onward);
      return [entry, 1] as const;
    });
    return this.#graph.choose(act.name, variants) ?? onward;
  }
}
