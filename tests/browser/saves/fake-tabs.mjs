// Tabs with real worlds over one fake store, so that a test decides when each hears of another's write, is hidden,
// reloads or crashes. No time passes in them.
import { glue } from './glue.mjs';

// The core paints once as it starts, and Node has nothing to hold the picture.
globalThis.ImageData = class {};
const core = await glue.loadCore();

const SETTINGS = { lent: [], earn: false, care: 'manual', mortal: true };

export class Tab {
  hidden = false;
  /** Its pet is in a hand. */
  held = false;
  storageKey = 'pet';
  unheard = new Set();
  writes = 0;
  errors = [];
  #cache;
  #due = false;
  #life;

  constructor(browser) {
    this.browser = browser;
    browser.tabs.push(this);
  }

  /** Like a browser's, it sees its own writes at once and the others' when it hears of them. */
  store = {
    get: (key) => this.#cache.get(key) ?? null,
    keys: () => [...this.#cache.keys()],
    set: (key, text) => {
      this.writes++;
      for (const items of [this.#cache, this.browser.items])
        text === null ? items.delete(key) : items.set(key, text);
      for (const tab of this.browser.tabs) tab.unheard[tab === this ? 'delete' : 'add'](key);
    },
  };

  report = (error) => this.errors.push(error.code);

  open() {
    this.#cache = new Map(this.browser.items);
    this.unheard.clear();
    this.#life = new AbortController();
    Object.assign(this, { signal: this.#life.signal, retained: {}, held: false, world: core.createWorld(1) });
    this.world.send('configure', SETTINGS);
    this.saves = new glue.Saves(this.world, this, {
      replaced: () => (this.held = false),
      amended() {},
      outdated: () => (this.#due = true),
    });
    this.saves.open();
    return this;
  }

  close({ crash = false } = {}) {
    if (!crash && !this.hidden) this.save();
    this.#life.abort();
    this.world.dispose();
  }

  get playing() {
    return this.world.send('details', {}).game.playing;
  }

  pull() {
    this.saves.pull(!this.hidden && (this.held || this.playing));
  }

  save() {
    this.pull();
    this.saves.push(1);
    this.#due = false;
  }

  /** One task of the page, with the save that follows it. */
  task(action) {
    this.pull();
    const result = action();
    const { records, saveDue } = this.world.output();
    this.saves.noteRecords(records);
    if (this.#due || saveDue) this.save();
    return result;
  }

  /** Within a task. */
  send(name, args) {
    const reply = this.world.send(name, args);
    this.saves.noteCommand({ name, args }, reply);
    return reply;
  }

  setHidden(hidden) {
    this.hidden = hidden;
    if (hidden) this.save();
    else this.task(() => this.saves.pullGifts());
  }

  /** Catches up with the store. A frozen tab gets no events. */
  hear({ frozen = false } = {}) {
    const heard = [...this.unheard].some((key) => this.saves.watches(key));
    this.unheard.clear();
    this.#cache = new Map(this.browser.items);
    if (heard && !frozen && (!this.hidden || this.saves.isOverwritten()))
      this.task(() => this.saves.pullGifts());
  }

  /** The save as an object. */
  read() {
    return JSON.parse(this.saves.export());
  }
}

export class Browser {
  items = new Map();
  tabs = [];

  openTab(fields) {
    return Object.assign(new Tab(this), fields).open();
  }

  /** Until no tab has anything left to hear. `pick` chooses the next, and `freezes` whether it gets no events. */
  settle(pick = (tabs) => tabs[0], freezes = () => false) {
    for (let turns = 0; turns < 60; turns++) {
      const behind = this.tabs.filter(({ unheard }) => unheard.size > 0);
      if (behind.length === 0) return;
      const tab = pick(behind);
      tab.hear({ frozen: freezes(tab) });
    }
    throw new Error('The tabs go on answering one another.');
  }
}

/** A rich pet with a bird, a grown friend, a ripe seedling and a visit from the magpie. */
export function makeRich(tab, { dead = false } = {}) {
  tab.task(() => {
    tab.send('spawnBird', {});
    tab.send('fair', { action: 'invite' });
    tab.send('advance', { ticks: 300 });
    const save = tab.read();
    const { home, nursery } = save.world;
    home.market.tickets = 5000;
    for (const item of ['feather', 'popcorn', 'token']) home.market.inventory[item] = 100;
    home.care.dead = dead;
    Object.assign(nursery, { planted: true, ripe: true, friends: [{ id: 1, look: 'radish' }] });
    tab.saves.import(JSON.stringify(save));
    tab.save();
  });
}
