// Ways to watch and handle the page's `pet` as a visitor would.

export const stateOf = (page) => page.evaluate(() => pet.state);

export const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
export const feetOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height });

/** Waits until the pet is there, and returns its state. */
export async function reaches(page, place) {
  const found = await page.waitForFunction((place) => pet.state?.place === place && pet.state, place);
  return found.jsonValue();
}

/**
 * Lets so many seconds go by at once, in a page that was opened with `clock: true`. Timers, frames, `Date` and
 * `performance.now` follow, in every tab of its context. CSS transitions and observers keep to real time.
 */
export const pass = (page, seconds) => page.clock.runFor(Math.round(seconds * 1000));

/** Collects the details of `pet-TYPE` events from now on. Returns a function that reads them. */
export async function record(page, type) {
  const details = await page.evaluateHandle((type) => {
    const list = [];
    document.addEventListener(`pet-${type}`, ({ detail }) => list.push(detail));
    return list;
  }, type);
  return () => details.jsonValue();
}

/** Presses the mouse on the pet, which holds still meanwhile, and carries it to a point. */
export async function carry(page, to) {
  const wasPaused = await page.evaluate(() => [pet.paused, (pet.paused = true)][0]);
  const from = centreOf((await stateOf(page)).rect);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.evaluate((paused) => (pet.paused = paused), wasPaused);
}

/** The same, and then sets it down with no throw. */
export async function drag(page, to) {
  await carry(page, to);
  await page.waitForTimeout(150);
  await page.mouse.up();
}

export const part = (page, name) => page.locator(`[part~="${name}"]`);

/** Opens the panel by whichever button there is, and returns it. */
export async function openPanel(page) {
  await page.locator('[part~="menu-button"]:visible, [part~="small-button"]:visible').first().click();
  await page.locator('[part~="panel"]:not([aria-busy])').waitFor();
  return part(page, 'panel');
}

/** A pet file that stands still for an hour. */
export const STATUE = {
  nodes: [
    { id: 'start', type: 'start', next: 'stand' },
    { id: 'stand', type: 'idle', sprite: 'idle', duration: 3600, next: 'start' },
  ],
};

/** One that walks for an hour. */
export const WALKER = {
  nodes: [
    { id: 'start', type: 'start', next: 'walk' },
    { id: 'walk', type: 'walk', sprite: 'walk', duration: 3600, next: 'start' },
  ],
};

/** Runs in the page: runs a paused pet forward to the start of a walk in its garden that lasts so long. */
export function findWalk(seconds) {
  let save;
  for (let kept = 0; kept <= seconds; kept = pet.state.activity === 'walk' ? kept + 0.5 : 0) {
    pet.advance(0.5);
    if (kept === 0) save = pet.exportSave();
  }
  pet.importSave(save);
}

/** Playwright's pages are always visible, so this plays the browser's part. */
export const setTabHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** The extent of an element's text on screen. */
export const textBox = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const range = new Range();
    range.selectNodeContents(element);
    const { x, y, width, height } = range.getBoundingClientRect();
    const headroom = Math.round(0.18 * parseFloat(getComputedStyle(element).fontSize));
    return { x, y: y + headroom, width, height: height - headroom };
  });

/** Waits until the pet stands with its feet at this height. */
export const standsAt = (page, y) =>
  page.waitForFunction((y) => {
    const { place, rect } = pet.state;
    return place === 'page' && Math.abs(rect.y + rect.height - y) <= 1;
  }, y);

/** Sets the pet down at a point, where it then stands still, and returns its state. */
export async function standStill(page, x, y) {
  await page.evaluate(
    async ([graph, x, y]) => {
      await pet.loadGraph(graph);
      pet.moveTo(x, y);
      pet.advance(2);
    },
    [STATUE, x, y],
  );
  return reaches(page, 'page');
}
