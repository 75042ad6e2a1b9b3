// The sprites that an imported graph plays. Those that are alike become one.
import type { Fields } from './fields';
import { freeName } from './fields';
import { plainName } from './names';

/** `Clip` is plain data that says what a sprite shows. */
export class SpriteSet<Clip> {
  readonly #clips = new Map<string, Clip>();
  readonly #alike = new Map<string, string>();
  readonly #roles = new Set<string>();

  /** A sprite that the pet plays by itself. Cast these first, so that no other takes their names. */
  cast(role: string, clip: Clip): void {
    if (this.#clips.has(role)) return;
    this.#clips.set(role, clip);
    this.#roles.add(role);
    if (!this.#alike.has(JSON.stringify(clip))) this.#alike.set(JSON.stringify(clip), role);
  }

  /** Gives the sprite's name. */
  add(label: string, clip: Clip): string {
    const key = JSON.stringify(clip);
    const name = this.#alike.get(key) ?? freeName(plainName(label) || 'sprite', this.#clips.keys());
    this.#alike.set(key, name);
    this.#clips.set(name, clip);
    return name;
  }

  /** The roles, and those that these nodes play. */
  usedBy(nodes: readonly Fields[]): [name: string, clip: Clip][] {
    const played = new Set(nodes.map(({ sprite }) => sprite));
    return [...this.#clips].filter(([name]) => played.has(name) || this.#roles.has(name));
  }
}
