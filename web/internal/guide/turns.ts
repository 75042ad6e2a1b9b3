// The turns of `data-pet-once`, which the save remembers by a hash of their names.
import type { Engine } from '../engine/contract';

/** FNV-1a. With 64 bits, no two of a site's names meet. */
const hashOf = (name: string) =>
  [...name]
    .reduce(
      (hash, letter) => BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0)!)) * 0x100000001b3n),
      0xcbf29ce484222325n,
    )
    .toString(36);

/** What release 0.1.0 stored. It is only read. */
const shortHashOf = (name: string) =>
  [...name].reduce((hash, letter) => (Math.imul(hash, 31) + letter.codePointAt(0)!) >>> 0, 0).toString(36);

export const isSpent = ({ choices }: Engine, name: string) =>
  [hashOf(name), shortHashOf(name)].some((hash) => choices.fired?.includes(hash));

export const spend = (engine: Engine, name: string) => engine.choose({ fired: [hashOf(name)] });
