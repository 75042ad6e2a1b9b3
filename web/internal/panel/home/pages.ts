// What each of the panel's tabs holds. The page-only script has only the settings, and leaves this whole folder out.
import type { Section } from '../../view/sections';
import type { Child, Kit, View } from '../kit';
import { settingsPage } from '../settings';
import { albumPage } from './album';
import { birdsPage } from './birds';
import { bondPart } from './bond';
import { carePage } from './care';
import { diaryPage } from './diary';
import { fairPage } from './fair';
import { friendsPage } from './friends';
import { hatRack } from './hats';
import { marketPage } from './market';
import { postcardButton } from './postcard';
import { sightsPart } from './sights';
import type { Guide } from './today';

/** Each tab's picture and sections. The first that the site offers gives the tab its name and its hint. */
export const TABS: [sprite: string, ...sections: Section[]][] = [
  ['icon-heart', 'care', 'diary'],
  ['icon-gift', 'album'],
  ['chick-idle', 'friends', 'birds'],
  ['item-ticket', 'fair', 'market'],
  ['icon-cog', 'settings'],
];

export const PARTS: Record<Section, (kit: Kit, guide: Guide) => Child[]> = {
  care: carePage,
  diary: (kit) => [bondPart(kit), ...diaryPage(kit)],
  album: (kit) => [sightsPart(kit), ...albumPage(kit), hatRack(kit), postcardButton(kit)],
  friends: friendsPage,
  birds: birdsPage,
  fair: fairPage,
  market: marketPage,
  settings: settingsPage,
};

/** A tab's second section waits until it has something in it. */
export function hasContent(section: Section, { birds, eggGrowth, diary }: View): boolean {
  if (section === 'birds') return birds.length > 0 || eggGrowth !== undefined;
  return section !== 'diary' || diary.length > 0;
}
