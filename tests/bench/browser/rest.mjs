// The ways in which a pet comes to rest, and a count of what it still asks of the browser then.
import { ARTICLE } from '../../browser/support/harness.mjs';
import { setTabHidden } from '../../browser/support/pet.mjs';

/** Runs before the page's scripts. `callbacks` then has what is booked now, and how many have been made. */
export function spyOnCallbacks() {
  window.callbacks = { booked: new Set(), made: 0 };
  const { callbacks } = window;
  for (const [book, cancel] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
    ['requestIdleCallback', 'cancelIdleCallback'],
  ]) {
    const [realBook, realCancel] = [window[book], window[cancel]];
    window[book] = (callback, ...rest) => {
      const counted = (...values) => {
        if (book !== 'setInterval') callbacks.booked.delete(book + id);
        callbacks.made++;
        callback(...values);
      };
      const id = realBook(counted, ...rest);
      callbacks.booked.add(book + id);
      return id;
    };
    window[cancel] = (id) => {
      callbacks.booked.delete(book + id);
      realCancel(id);
    };
  }
}

const inlineAtTop = {
  attributes: {},
  body: `<garden-pet garden="inline" gifts="all"></garden-pet>${ARTICLE}`,
};
const set = (name) => (page) => page.evaluate((name) => (pet[name] = true), name);
const inDock = { attributes: { gifts: 'all' } };
const onPage = { attributes: { garden: 'none' } };

export const RESTS = {
  'in a hidden tab': { ...inDock, rest: (page) => setTabHidden(page, true) },
  'on the page of a hidden tab': { ...onPage, rest: (page) => setTabHidden(page, true) },
  'hidden by the site': { ...inDock, rest: set('hidden') },
  paused: { ...inDock, rest: set('paused') },
  'paused on the page': { ...onPage, rest: set('paused') },
  'inline and out of view': { ...inlineAtTop, rest: (page) => page.evaluate(() => scrollTo(0, 1400)) },
};

/** Polls from outside, since Playwright's own waiting uses the page's frames. */
async function until(page, condition) {
  for (let tries = 0; tries < 200 && !(await page.evaluate(condition)); tries++)
    await page.waitForTimeout(50);
}

/** Callbacks made while the pet lives, and those made or still booked once it rests, as a visitor moves about. */
export async function callbacksAtRest(web, { attributes, body, rest }, milliseconds) {
  const page = await web.openPet(attributes, { body, init: spyOnCallbacks });
  const takeCount = () => page.evaluate(() => [window.callbacks.made, (window.callbacks.made = 0)][0]);
  await takeCount();
  await until(page, () => window.callbacks.made > 0 && pet.state.place !== 'air');
  const living = await takeCount();
  await rest(page);
  await until(page, () => window.callbacks.booked.size === 0);
  await takeCount();
  await page.mouse.move(300, 300, { steps: 3 });
  await page.evaluate(() => scrollBy(0, 20));
  await page.waitForTimeout(milliseconds);
  const resting = (await takeCount()) + (await page.evaluate(() => window.callbacks.booked.size));
  await page.context().close();
  return { living, resting };
}
