// Stands in for the engine's pet-file/download.ts. The extension makes no request, so an address is only ever
// the name of a file that the user chose.
import { dataBytes } from '../../web/internal/pet-file/bytes';
import { type download as real, LoadFailure } from '../../web/internal/pet-file/download';

export * from '../../web/internal/pet-file/download';

let pictures = new Map<string, string>();

/** These are what there is to load from now on. */
export const offerPictures = (named: Record<string, string>) =>
  void (pictures = new Map(Object.entries(named)));

export const download: typeof real = ({ protocol, href, pathname }) => {
  const name = new TextDecoder().decode(dataBytes(`,${pathname.split('/').at(-1)}`)).normalize();
  const address = protocol === 'data:' ? href : pictures.get(name);
  return address
    ? Promise.resolve({ bytes: dataBytes(address), finalUrl: '' })
    : Promise.reject(new LoadFailure('network', chrome.i18n.getMessage('missingPicture', [name])));
};
