// Builds the graph of an imported pet. Nodes that are alike become one, and those that nothing reaches are dropped.
import { MAX_MOVE_SPEED, MAX_NODES, MAX_PATHS } from '../generated/catalogue';
import type { Pair } from './draft';
import { Refusal } from './entry';
import { type Fields, fieldsOf, listOf, patched, textOf } from './fields';
import { plainName } from './names';

const EXITS = ['next', 'then', 'else', 'fall', 'edge'];

/** One tick, in seconds: the length of a node that only places or turns the pet. */
export const INSTANT = 0.02;

export const within = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;

/** A `move` node's fields for these pixels a second, one for each frame. */
export function velocityFields(velocities: readonly Pair[], key = 'velocity'): Fields {
  const tidy = velocities.map((pair) =>
    pair.map((speed) => rounded(within(speed, -MAX_MOVE_SPEED, MAX_MOVE_SPEED))),
  );
  const [first = [0, 0]] = tidy;
  if (tidy.some((pair) => pair.join() !== first.join())) return { velocities: tidy };
  return first.some(Boolean) || key !== 'velocity' ? { [key]: first } : {};
}

export class GraphBuilder {
  readonly #nodes = new Map<string, Fields>();
  readonly #alike = new Map<string, string>();
  readonly #aliases = new Map<string, string | undefined>();
  readonly #counts = new Map<string, number>();
  readonly #entries: string[] = [];

  constructor(private readonly path: string) {}

  #newId(name: string): string {
    const stem = plainName(name) || 'node';
    const count = (this.#counts.get(stem) ?? 0) + 1;
    this.#counts.set(stem, count);
    // A plain name has no dots, so this is no other node's.
    return count > 1 ? `${stem}.${count}` : stem;
  }

  add(name: string, given: Fields): string {
    const fields = patched({}, given);
    const key = JSON.stringify(fields);
    const id = this.#alike.get(key) ?? this.#newId(name);
    this.#alike.set(key, id);
    this.#nodes.set(id, fields);
    if (this.#nodes.size > MAX_NODES) throw new Refusal(this.path, 'it would make over 10,000 nodes.');
    return id;
  }

  addEntry(name: string, fields: Fields): void {
    this.#entries.push(this.add(name, fields));
  }

  /** Undefined for a link that is not settled yet. */
  fieldsOf(id: string): Fields | undefined {
    return this.#nodes.get(id);
  }

  /** A link to a node that has yet to be made, as a loop needs. */
  promise(): string {
    const link = `#${this.#aliases.size}`;
    this.#aliases.set(link, undefined);
    return link;
  }

  settle(link: string, id: string): void {
    this.#aliases.set(link, id);
  }

  /** Draws one of these by weight. Undefined if none can be drawn. */
  choose(name: string, choices: readonly (readonly [id: string, weight: number])[]): string | undefined {
    const weights = new Map<string, number>();
    for (const [id, weight] of choices) if (weight > 0) weights.set(id, (weights.get(id) ?? 0) + weight);
    const merged = [...weights];
    if (merged.length < 2) return merged[0]?.[0];
    if (merged.length > MAX_PATHS) {
      const some = merged.splice(-MAX_PATHS);
      return this.choose(name, [
        ...merged,
        [this.choose(name, some) ?? '', some.reduce((sum, [, weight]) => sum + weight, 0)],
      ]);
    }
    const paths = merged.map(([next, weight]) => ({ next, weight: Number(weight.toPrecision(6)) }));
    return this.add(name, { type: 'random', paths });
  }

  branch(question: Fields, yes: string, no: string): string {
    return yes === no
      ? yes
      : this.add(textOf(question.fact), { type: 'if', ...question, then: yes, else: no });
  }

  #resolved(link: unknown): string | undefined {
    let id: string | undefined = textOf(link);
    for (let left = this.#aliases.size; id?.startsWith('#'); left--)
      id = left > 0 ? this.#aliases.get(id) : undefined;
    return id || undefined;
  }

  /** The nodes that can run, in the order in which they are reached. */
  finish(): Fields[] {
    const reached = new Set(this.#entries);
    const nodes: Fields[] = [];
    for (const id of reached) {
      const follow = (link: unknown) => {
        const target = this.#resolved(link);
        if (target) reached.add(target);
        return target;
      };
      const fields = this.#nodes.get(id) ?? {};
      const paths =
        fields.paths &&
        listOf(fields.paths)
          .map(fieldsOf)
          .map((path) => ({ ...path, next: follow(path.next) }));
      nodes.push(
        patched(
          { id, ...fields },
          { paths, ...Object.fromEntries(EXITS.map((exit) => [exit, follow(fields[exit])])) },
        ),
      );
    }
    return nodes;
  }
}
