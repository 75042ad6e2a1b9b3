// The script tag: defines <garden-pet> and `window.Gardenling`, and puts a pet on a page that has none.
import { api } from './internal/element/api';
import { isOn } from './internal/settings/attributes';
import { mountAutomatically } from './internal/element/automatic';
import { whenParsed } from './internal/base/tasks';

/** A script with `type="module"` is not told which tag it came from, but a stack names its file. */
function moduleTag(): HTMLScriptElement | undefined {
  const { stack = '' } = new Error();
  const modules = [...document.scripts].filter(({ type, src }) => type === 'module' && src);
  return (
    modules.find(({ src }) => stack.includes(`${src}:`)) ??
    // After a redirect, as from a CDN's short address, the stack names another.
    modules.find(({ src }) => /\/gardenling(@[^/]*|-page\.js|\.js)?($|\?)/.test(src))
  );
}

function start(): void {
  const script = document.currentScript ?? moduleTag() ?? null;
  // An element with this id would pass for the global, so it takes more than being there.
  if (!(window as Partial<Window>).Gardenling?.mount) window.Gardenling = api;
  api.define();
  if (isOn(script?.getAttribute('data-manual') ?? null)) return;
  const mount = () => api.pet ?? mountAutomatically(script);
  // Mounting early lets the next script use the pet. It starts only once the page is parsed, and gives way to a
  // <garden-pet> further down.
  if (document.body) mount();
  else void whenParsed().then(mount);
}

// A server may import it too.
if (typeof document !== 'undefined') start();
