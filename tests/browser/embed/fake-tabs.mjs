// Runs in a page. Its iframes play tabs over one fake store, with a frozen clock, so that a test decides when each
// tab is hidden, hears of another's write, reloads or crashes.

/** One tab's view of the store. Like a browser's, it sees its own writes at once and the others' when told. */
function viewOf(shared, tab) {
  const cache = new Map(shared.items);
  const change = (key, value) => {
    if (tab.crashed) return;
    for (const items of [cache, shared.items]) value === null ? items.delete(key) : items.set(key, value);
    for (const other of shared.tabs) other.unheard[other === tab ? 'delete' : 'add'](key);
  };
  return {
    get length() {
      return cache.size;
    },
    key: (index) => [...cache.keys()][index] ?? null,
    getItem: (key) => cache.get(key) ?? null,
    setItem: change,
    removeItem: (key) => change(key, null),
    refresh: (key) => (shared.items.has(key) ? cache.set(key, shared.items.get(key)) : cache.delete(key)),
  };
}

class Tab {
  unheard = new Set();
  hidden = false;
  crashed = false;

  constructor(shared, window) {
    Object.assign(this, { shared, window });
    const [now, date] = [performance.now(), Date.now()];
    window.performance.now = () => now;
    window.Date.now = () => date;
    Object.defineProperty(window, 'localStorage', { get: () => this.view });
    Object.defineProperty(window.document, 'hidden', { get: () => this.hidden });
  }

  async open() {
    this.crashed = false;
    this.unheard.clear();
    this.view = viewOf(this.shared, this);
    this.pet = this.window.Gardenling.mount({
      gifts: 'none',
      earn: 'off',
      care: 'off',
      intro: 'off',
      seed: 1,
    });
    await this.pet.ready;
  }

  async close({ crash }) {
    this.crashed = crash;
    if (!crash) this.window.dispatchEvent(new Event('pagehide'));
    this.crashed = true;
    this.pet.remove();
    await settled();
  }

  setHidden(hidden) {
    this.hidden = hidden;
    this.window.document.dispatchEvent(new Event('visibilitychange'));
  }

  /** Catches up with the store. A frozen tab gets no events. */
  hear({ frozen = false } = {}) {
    const keys = [...this.unheard];
    this.unheard.clear();
    for (const key of keys) this.view.refresh(key);
    if (!frozen) for (const key of keys) this.window.dispatchEvent(new StorageEvent('storage', { key }));
  }
}

/** Saves are made in microtasks. */
export const settled = () => new Promise((resolve) => setTimeout(resolve));

export function createTabs() {
  const shared = { items: new Map(), tabs: [] };
  shared.tabs = [...document.querySelectorAll('iframe')].map(
    ({ contentWindow }) => new Tab(shared, contentWindow),
  );
  return shared;
}
