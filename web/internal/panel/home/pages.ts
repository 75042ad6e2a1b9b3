// What the panel has only where there is a home. The page-only script leaves this whole folder out.
import type { Extras, PageRow } from '../page';
import type { PanelHost } from '../../panel-host';
import { albumPage } from './album';
import { birdsPage } from './birds';
import { carePage } from './care';
import { fairPage } from './fair';
import { marketPage, offerOf } from './market';
import { postcardButton } from './postcard';
import { purse } from './purse';

const hasGarden = (host: PanelHost) => host.site().garden !== 'none';

function hasAlbum(host: PanelHost): boolean {
  const { album, kept } = host.ask('gifts', {});
  return album.length > 0 && (hasGarden(host) || kept.length > 0);
}

const pages: PageRow[] = [
  { name: 'care', sprite: 'icon-heart', build: carePage, offered: hasGarden },
  { name: 'market', sprite: 'item-ticket', build: marketPage, offered: hasGarden },
  { name: 'birds', sprite: 'chick-idle', build: birdsPage, offered: hasGarden },
  { name: 'fair', sprite: 'fruit-cherry', build: fairPage, offered: hasGarden },
  {
    name: 'album',
    sprite: 'icon-gift',
    build: (kit) => [postcardButton(kit), ...albumPage(kit)],
    offered: hasAlbum,
  },
];

export const homeExtras: Extras = { pages, purse, offerOf };
