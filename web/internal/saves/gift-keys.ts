// Keeps a world's gifts in step with their own keys in the store, which outlive a damaged save and any race of tabs.
import type { World } from '../core/core';
import type { PetKeys } from './pet-keys';

export class GiftKeys {
  readonly #world: World;
  /** The kept gifts, as of the last change that has a key. */
  #known: string[] = [];

  constructor(world: World) {
    this.#world = world;
  }

  kept(): string[] {
    return WITH_HOME ? this.#world.send('gifts', {}).kept : [];
  }

  /** The world's gifts have come from a save, and are no news to the store. */
  accept(): void {
    this.#known = this.kept();
  }

  /** The store has no keys, so all of the world's gifts are news to it. */
  forget(): void {
    this.#known = [];
  }

  /** Adds gifts that the visitor has had already, with no ceremony. */
  give(gifts: string[]): void {
    if (WITH_HOME) this.#world.send('unlock', { gifts, source: 'script', quiet: true });
  }

  /** Gives a key to each change in this tab. */
  write(keys: PetKeys, epoch: number): void {
    const [before, now] = [this.#known, this.kept()];
    for (const id of now) if (!before.includes(id)) keys.writeGift(id, epoch, true);
    for (const id of before) if (!now.includes(id)) keys.writeGift(id, epoch, false);
    this.#known = now;
  }

  /** Applies each gift's latest change, whichever tab made it. */
  read(keys: PetKeys, epoch: number): void {
    if (!WITH_HOME) return;
    this.write(keys, epoch);
    const changes = keys.readGifts().filter((change) => change.epoch === epoch);
    const those = (wanted: boolean) => changes.filter(({ owned }) => owned === wanted).map(({ id }) => id);
    if (changes.length === 0) return;
    this.give(those(true));
    this.#world.send('lock', { gifts: those(false), quiet: true });
    this.accept();
  }
}
