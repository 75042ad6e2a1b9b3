// The least that a host of the engine can be: a closed root in a plain element, and storage that answers late.
import type { createEngine } from '../../../web/internal/engine/start';
import { lateStore } from '../../../web/internal/saves/late-store';
import { defaultSite } from '../../../web/internal/settings/attributes';

export async function host(create: typeof createEngine, stored: Record<string, string>) {
  const late = () => new Promise((resolve) => setTimeout(resolve, 20));
  const store = lateStore({
    readAll: () => late().then(() => ({ ...stored })),
    write: (key, text) => late().then(() => void (text === null ? delete stored[key] : (stored[key] = text))),
    watch: () => undefined,
  });
  const element = document.body.appendChild(document.createElement('div'));
  const life = new AbortController();
  const engine = await create({
    element,
    shadow: element.attachShadow({ mode: 'closed' }),
    site: { ...defaultSite(), dock: 'open', intro: 'off' },
    labels: {},
    store,
    storageKey: 'pet',
    retained: {},
    signal: life.signal,
    emit: () => undefined,
    report: reportError,
  });
  await engine.restore();
  engine.begin();
  return { engine, end: () => (engine.leave(), life.abort(), element.remove()) };
}
