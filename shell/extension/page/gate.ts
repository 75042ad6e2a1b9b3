// The one script that every page gets. It decides whether the pet is to be there, and only then sends for the engine.
import { whenLoaded } from '../../../web/internal/base/tasks';
import { isOn, isSetting, readSettings, siteOf } from '../settings';
import { isOrphaned, watchStorage } from '../storage';
import { listen } from './dom';
import { GATE, GUEST, shared } from './guest';

/** Milliseconds. A timer cannot be set for ever. */
const LONGEST_TIMER = 24 * 3600e3;

const site = siteOf(location);
const life = new AbortController();
/** Whatever watches or waits while the tab is shown. */
let watching = new AbortController();

/** A site's pet always has a layer at the end of the page, even if its element is in a shadow root. */
const isTaken = () => !!(document.fullscreenElement ?? document.querySelector('garden-pet,garden-pet-layer'));

function watchPage(signal: AbortSignal): void {
  const [taken, body] = [isTaken(), document.body];
  const observer = new MutationObserver(() => {
    if (isOrphaned() || isTaken() !== taken || document.body !== body) update();
  });
  for (const parent of [document.documentElement, body])
    if (parent) observer.observe(parent, { childList: true });
  signal.addEventListener('abort', () => observer.disconnect());
}

async function decide(signal: AbortSignal): Promise<void> {
  await whenLoaded();
  if (signal.aborted) return;
  watchPage(signal);
  if (isTaken()) return shared[GUEST]?.leave();
  watchStorage(signal, (changes) => Object.keys(changes).some(isSetting) && update());
  const settings = await readSettings(site);
  if (signal.aborted) return;
  const wait = settings.hiddenUntil - Date.now();
  if (wait > 0) {
    const timer = setTimeout(update, Math.min(wait, LONGEST_TIMER));
    signal.addEventListener('abort', () => clearTimeout(timer));
  }
  if (wait > 0 || !isOn(settings, site)) return shared[GUEST]?.leave();
  if (!shared[GUEST]) await chrome.runtime.sendMessage('send-pet');
  if (!signal.aborted) shared[GUEST]?.come();
}

function update(): void {
  watching.abort();
  watching = new AbortController();
  if (isOrphaned()) {
    life.abort();
    shared[GUEST]?.leave();
  } else if (!document.hidden) {
    // It fails only while the extension is being replaced, and then the new one takes over.
    decide(watching.signal).catch(() => undefined);
  }
}

// A picture, a PDF or an XML file is no page. One that was loading during an install gets this script twice.
if (/html/.test(document.contentType) && !shared[GATE]) {
  shared[GATE] = true;
  for (const type of ['visibilitychange', 'fullscreenchange', 'resume'])
    listen(document, type as 'visibilitychange', life.signal, update);
  listen(window, 'pageshow', life.signal, ({ persisted }) => persisted && update());
  update();
}
