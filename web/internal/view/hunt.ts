import type { Engine } from '../engine/contract';

/** How the album stands now. Undefined if none of the new gifts is in it. */
export function huntProgress({ query }: Engine, fresh: readonly string[]) {
  const gifts = query('gifts', {});
  return fresh.some((id) => gifts.album.includes(id)) ? gifts : undefined;
}
