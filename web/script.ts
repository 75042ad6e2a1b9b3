// The script tag: defines <garden-pet> and `window.Gardenling`, and puts a pet on a page that has none.
import { api } from './internal/element/api';
import { ATTRIBUTES, attributeName, isOn } from './internal/element/attributes';
import { AUTOMATIC, TAG } from './internal/element/roster';
import { whenParsed } from './internal/tasks';

// Null where a bundler or `type="module"` loaded it.
const script = document.currentScript;

function mountAutomatically(): void {
  if (api.pet || document.querySelector(TAG)) return;
  const pet = document.createElement(TAG);
  pet.setAttribute(AUTOMATIC, '');
  for (const name of ATTRIBUTES.map(attributeName)) {
    const value = script?.getAttribute(`data-${name}`);
    if (value != null) pet.setAttribute(name, value);
  }
  // At the root it outlives a router's swap of <body>.
  if (pet.garden !== 'inline') document.documentElement.append(pet);
  else if (script && document.body.contains(script)) script.after(pet);
  else document.body.append(pet);
}

// An element with this id would pass for the global, so it takes more than being there.
if (!(window as Partial<Window>).Gardenling?.mount) window.Gardenling = api;
api.define();
if (!isOn(script?.getAttribute('data-manual') ?? null)) {
  // Mounting early lets the next script use the pet. It starts only once the page is parsed, and gives way to a
  // <garden-pet> further down.
  if (document.body) mountAutomatically();
  else void whenParsed().then(mountAutomatically);
}
