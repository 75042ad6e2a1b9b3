// Joins what the site has asked for with what the visitor has chosen.
import type { Settings } from '../core/protocol';
import type { Choices } from '../settings/choices';
import { coatIndex } from '../settings/coats';
import { DEFAULT_NAME, type Site } from '../settings/site';

export const seedOf = (site: Site) => site.seed ?? Math.floor(Math.random() * 2 ** 32);

/** `ownName` is that of a pet file with its own art. */
export function choicesInForce(site: Site, ownName: string | undefined, chosen: Partial<Choices>): Choices {
  const { sound, paused, focusMode, corner, hat } = site;
  const unchosen = {
    hidden: false,
    stayIn: false,
    motion: false,
    folded: undefined,
    wide: false,
    introduced: false,
  };
  return {
    name: site.name || ownName || DEFAULT_NAME,
    sound,
    paused,
    focusMode,
    corner,
    hat,
    ...unchosen,
    ...chosen,
    look: site.look || (chosen.look ?? 'pim'),
    coat: site.look ? site.coat : (chosen.coat ?? ''),
  };
}

export const worldSettings = (
  site: Site,
  { paused, look, coat, hat, stayIn, focusMode }: Choices,
  reducedMotion: boolean,
): Partial<Settings> => ({
  garden: site.garden !== 'none',
  outings: site.outings === 'on' && site.garden === 'dock',
  earn: site.earn === 'on',
  pace: site.pace,
  care: site.care,
  time: site.time,
  season: site.season,
  look,
  coat: coatIndex(look, coat),
  hat,
  mortal: site.mortal,
  chatty: site.intro === 'on' && !focusMode,
  polite: site.roam === 'polite',
  stayIn,
  paused,
  reducedMotion,
});
