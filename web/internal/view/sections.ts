// The sections of the panel, by the names that the attribute `tabs` takes, and which of them a site offers.
import { spelled, splitList } from '../base/keywords';
import type { Engine } from '../engine/contract';

export const SECTIONS = ['care', 'diary', 'album', 'friends', 'birds', 'fair', 'market', 'settings'] as const;
export type Section = (typeof SECTIONS)[number];

/** A list with no known name in it counts as none. */
export function offers({ site, world }: Engine, section: string): boolean {
  const listed = splitList(site.tabs).flatMap((name): string | [] => spelled(name, SECTIONS) ?? []);
  if (listed[0] && !listed.includes(section)) return false;
  const hasGarden = site.garden !== 'none';
  if (section !== 'album') return hasGarden || section === 'settings';
  const { album, kept } = world.send('gifts', {});
  return album.length > 0 && (hasGarden || kept.length > 0);
}
