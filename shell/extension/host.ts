// Runs the engine on the extension's storage, for a page or for the popup.
import type { PetEngine } from '../../web/internal/engine/engine';
import type { Host } from '../../web/internal/engine/host';
import { createEngine } from '../../web/internal/engine/start';
import { defaultSite } from '../../web/internal/settings/attributes';
import type { Site } from '../../web/internal/settings/site';
import { reserveRoom } from '../../web/internal/view/inline-room';
import { offerPictures } from './download';
import { OWN_PET, type OwnPet } from './own-pet';
import { limitReach } from './reach';
import { openStorage, PET } from './storage';

interface Place extends Pick<Host, 'element' | 'shadow' | 'signal' | 'emit' | 'report'> {
  site: Partial<Site>;
  /** Called before anything is in the page. */
  prepare?: (engine: PetEngine) => void;
}

/** Rejects with the signal's reason, or if the storage cannot be read. */
export async function startPet({ site, prepare, ...place }: Place): Promise<PetEngine> {
  const { store, everything } = openStorage(place.signal);
  const { graph = '', skin = '', pictures = {} } = ((await everything)[OWN_PET] ?? {}) as Partial<OwnPet>;
  offerPictures(pictures);
  reserveRoom(place.shadow, site.garden === 'inline');
  const engine = await createEngine({
    ...place,
    site: { ...defaultSite(), ...site, graph, skin },
    labels: JSON.parse(chrome.i18n.getMessage('labels')) as Host['labels'],
    store,
    storageKey: PET,
    retained: {},
  });
  limitReach(engine.world);
  prepare?.(engine);
  await engine.restore();
  engine.begin();
  return engine;
}
