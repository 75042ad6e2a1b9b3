// The controls for where and when the pet is shown.
import { make } from '../../../web/internal/base/dom';
import {
  FOR_GOOD,
  forgetSite,
  hide,
  isOn,
  isSetting,
  readSettings,
  showEverywhere,
  switchSite,
} from '../settings';
import { button, choice, row, say } from './parts';

const HOUR = 3600e3;

/** `site` is empty on a page that the pet cannot come on. */
export async function whereControls(site: string): Promise<HTMLElement[]> {
  let settings = await readSettings();
  const key = (await chrome.commands.getAll()).find(({ name }) => name === 'toggle')?.shortcut;
  const isHidden = () => settings.hiddenUntil > Date.now();

  const here = choice(
    { type: 'checkbox', role: 'switch' },
    site ? say('showHere', site) : say('notHere'),
    (on) => switchSite(settings, site, on),
  );
  here.label.className = 'this-site';
  here.input.disabled = !site;
  const all = choice({ type: 'radio', name: 'sites' }, say('everySite'), () => showEverywhere(true));
  const picked = choice({ type: 'radio', name: 'sites' }, say('pickedSites'), () => showEverywhere(false));
  const list = make('details');
  // The second click of a double click would undo the first.
  const hider = button('', () => hide(isHidden() ? 0 : Date.now() + HOUR));
  hider.addEventListener('click', (event) => event.detail > 1 && event.stopImmediatePropagation(), true);
  const note = make('small', { role: 'status' });

  function show(): void {
    const { everywhere, switched, hiddenUntil } = settings;
    here.input.checked = !!site && isOn(settings, site);
    (everywhere ? all : picked).input.checked = true;

    const exceptions = [...switched.keys()].filter((other) => switched.get(other) !== everywhere);
    list.hidden = exceptions.length === 0;
    list.replaceChildren(
      make('summary', {}, say(everywhere ? 'sitesOff' : 'sitesOn', `${exceptions.length}`)),
      ...exceptions.map(
        (other) => choice({ type: 'checkbox', checked: '' }, other, () => forgetSite(other)).label,
      ),
    );

    hider.textContent = say(isHidden() ? 'showNow' : 'hideHour');
    if (!isHidden()) note.textContent = key ? say('key', key) : '';
    else if (hiddenUntil === FOR_GOOD) note.textContent = say('hidden');
    else
      note.textContent = say(
        'hiddenUntil',
        new Date(hiddenUntil).toLocaleTimeString([], { timeStyle: 'short' }),
      );
  }

  chrome.storage.local.onChanged.addListener((changes) => {
    if (Object.keys(changes).some(isSetting))
      void readSettings().then((fresh) => ((settings = fresh), show()));
  });
  show();
  const sites = row(all.label, picked.label);
  Object.assign(sites, { role: 'radiogroup', ariaLabel: say('where') });
  return [here.label, sites, list, row(hider, note)];
}
