// Where and when the pet is shown. Each setting has a key of its own, so that no two writers can undo each other.
//
//   sites          "picked" if the pet comes only where it is asked; otherwise it comes everywhere
//   site/HOST      true or false, for a site that the user has switched
//   hidden-until   milliseconds since 1970

const SITE = 'site/';

/** For `hide`: until the user shows it again. */
export const FOR_GOOD = Number.MAX_SAFE_INTEGER;

export interface Settings {
  everywhere: boolean;
  switched: Map<string, boolean>;
  hiddenUntil: number;
}

/** Empty for a page that is not on the web. */
export const siteOf = ({ protocol, host }: URL | Location) =>
  /^https?:$/.test(protocol) ? host.replace(/^www\./, '') : '';

export const isSetting = (key: string) => key === 'sites' || key === 'hidden-until' || key.startsWith(SITE);

/** With a site, it reads no other site's switch. */
export async function readSettings(site?: string): Promise<Settings> {
  const stored = await chrome.storage.local.get(
    site === undefined ? null : ['sites', 'hidden-until', SITE + site],
  );
  const switched = Object.keys(stored).filter((key) => key.startsWith(SITE));
  return {
    everywhere: stored.sites !== 'picked',
    switched: new Map(switched.sort().map((key) => [key.slice(SITE.length), !!stored[key]])),
    hiddenUntil: Number(stored['hidden-until']) || 0,
  };
}

export const isOn = ({ everywhere, switched }: Settings, site: string) => switched.get(site) ?? everywhere;

export const showEverywhere = (everywhere: boolean) =>
  chrome.storage.local.set({ sites: everywhere ? 'all' : 'picked' });

export const forgetSite = (site: string) => chrome.storage.local.remove(SITE + site);

/** A site that is like all the others is not kept. */
export const switchSite = ({ everywhere }: Settings, site: string, on: boolean) =>
  on === everywhere ? forgetSite(site) : chrome.storage.local.set({ [SITE + site]: on });

/** 0 shows it. */
export const hide = (until: number) => chrome.storage.local.set({ 'hidden-until': until });
