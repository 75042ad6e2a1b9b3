// What the toolbar button opens: the garden, the pet's panel, and the extension's own controls. It also works as a tab.
import { followSystemScheme } from '../../../web/internal/page/scheme';
import { make } from '../../../web/internal/base/dom';
import type { PetEngine } from '../../../web/internal/engine/engine';
import { startPet } from '../host';
import { OWN_PET } from '../own-pet';
import { siteOf } from '../settings';
import { ownControls } from './own-controls';
import { button, say } from './parts';
import { whereControls } from './where';

const problem = make('p', { role: 'alert' });
const garden = make('div', { class: 'garden' });
const shadow = garden.attachShadow({ mode: 'open' });
const controls = make('div', { class: 'controls' });
let life = new AbortController();
let engine: PetEngine | undefined;

function tell(text: string): void {
  problem.textContent = text;
  if (text) problem.scrollIntoView({ block: 'nearest' });
}

function showPanel(): void {
  if (engine?.choices.hidden) engine.choose({ hidden: false });
  engine?.stage.dock.showPanel(true);
}

async function showPet(): Promise<void> {
  engine?.leave();
  engine = undefined;
  life.abort();
  const { signal } = (life = new AbortController());
  const report = (error: unknown) => signal.aborted || tell((error as Error).message);
  // A pet that is out keeps to the floor, and off the controls.
  const site = { garden: 'inline', intro: 'off', surfaces: 'none' } as const;
  try {
    engine = await startPet({ element: garden, shadow, site, signal, report, emit: () => undefined });
    engine.stage.dock.showPanel(true);
  } catch (error) {
    report(error);
  }
}

/** Firefox closes a popup as soon as it asks for a file, so there the user goes on in a tab. */
function chooseFilesInTab(tabId: number | undefined): void {
  const moveToTab = (event: Event) => {
    if ((event.composedPath()[0] as HTMLInputElement).type !== 'file') return;
    event.preventDefault();
    void chrome.tabs.create({ url: `popup.html?tab=${tabId}&files` }).then(() => close());
  };
  addEventListener('click', moveToTab, true);
}

async function showControls(): Promise<void> {
  const given = new URLSearchParams(location.search);
  const tab = given.has('tab')
    ? await chrome.tabs.get(Number(given.get('tab'))).catch(() => undefined)
    : (await chrome.tabs.query({ active: true, currentWindow: true }))[0];
  if (location.protocol === 'moz-extension:' && !(await chrome.tabs.getCurrent())) chooseFilesInTab(tab?.id);
  // The page's pet may be a minute ahead of its save. A page with no pet gives no answer.
  if (tab) chrome.tabs.sendMessage(tab.id, 'save').catch(() => undefined);
  const site = tab?.url ? siteOf(new URL(tab.url)) : '';
  controls.prepend(...(await whereControls(site)), ...(await ownControls(tell)));
  if (given.has('files')) tell(say('chooseHere'));
}

// The panel lies over this, until the user closes it.
const reopen = Object.assign(button(say('openPanel'), showPanel), { className: 'reopen' });
controls.append(problem);
document.documentElement.lang = say('language');
document.body.className = 'theme';
followSystemScheme(document.body);
document.body.append(make('main', {}, garden, controls, reopen));
chrome.storage.local.onChanged.addListener((changes) => OWN_PET in changes && void showPet());
void showControls();
void showPet();
