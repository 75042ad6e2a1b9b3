// A treasure hunt: an album that the site has listed, and how much of it the visitor has found.
import { GIFT_IDS } from '../../generated/catalogue';
import type { Engine } from '../engine/contract';
import type { Site } from '../settings/site';

const isListed = (album: readonly string[]) => !GIFT_IDS.every((id) => album.includes(id));

/** What the site lends, less what the visitor has to find. */
export const lentGifts = ({ gifts, album, earn }: Pick<Site, 'gifts' | 'album' | 'earn'>) =>
  earn === 'off' && isListed(album) ? gifts.filter((id) => !album.includes(id)) : gifts;

/** Undefined if none of the new gifts is in the album. */
export function huntProgress({ query }: Engine, fresh: readonly string[]) {
  const { owned, album } = query('gifts', {});
  if (!fresh.some((id) => album.includes(id))) return undefined;
  const found = album.filter((id) => owned.includes(id)).length;
  return { album, found, complete: found === album.length, counted: isListed(album) };
}
