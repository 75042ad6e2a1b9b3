// What the panel has only where there is a home. The page-only script leaves this whole folder out.
import type { View } from '../kit';
import type { Extras, PageRow } from '../page';
import type { Engine } from '../../engine/contract';
import { albumPage } from './album';
import { birdsPage } from './birds';
import { carePage } from './care';
import { diaryPage } from './diary';
import { fairPage } from './fair';
import { friendsPage } from './friends';
import { hatRack } from './hats';
import { marketPage, offerOf } from './market';
import { postcardButton } from './postcard';
import { purse } from './purse';

const hasGarden = (engine: Engine) => engine.site.garden !== 'none';

function hasAlbum(engine: Engine): boolean {
  const { album, kept } = engine.query('gifts', {});
  return album.length > 0 && (hasGarden(engine) || kept.length > 0);
}

const isRipe = ({ nursery }: View) => !!nursery.seedling?.ripe;
const isIll = ({ wanted }: View) => wanted.medicine;
const hasHungryBird = ({ birds }: View) => birds.some(({ mood }) => mood === 'hungry' || mood === 'starving');

const pages: PageRow[] = [
  { name: 'care', sprite: 'icon-heart', build: carePage, offered: hasGarden, urgent: isIll },
  { name: 'market', sprite: 'item-ticket', build: marketPage, offered: hasGarden },
  { name: 'birds', sprite: 'chick-idle', build: birdsPage, offered: hasGarden, urgent: hasHungryBird },
  { name: 'fair', sprite: 'fruit-cherry', build: fairPage, offered: hasGarden },
  {
    name: 'album',
    sprite: 'icon-gift',
    build: (kit) => [postcardButton(kit), hatRack(kit), ...albumPage(kit)],
    offered: hasAlbum,
  },
  { name: 'friends', sprite: 'item-friend-seed', build: friendsPage, offered: hasGarden, urgent: isRipe },
  { name: 'diary', sprite: 'item-book', build: diaryPage, offered: hasGarden },
];

export const homeExtras: Extras = { pages, purse, offerOf };
