// Starts a pet on a page that is already drawn, so that all that happens next is the pet's doing.
import { ARTICLE } from '../support/harness.mjs';

const MONTH = 30 * 24 * 60 * 60 * 1000;

/** The stored save of a pet with all gifts and a full flock, whose visitor left a month ago. */
export async function monthOldSave(web) {
  const page = await web.openPet();
  await page.evaluate(() => {
    pet.unlock(...Gardenling.gifts.map(({ id }) => id));
    for (let bird = 0; bird < 6; bird++) pet.birds.spawn({ stage: 'chick' });
    pet.advance(60);
    pet.remove();
  });
  const text = await page.evaluate(() => localStorage.gardenling);
  await page.context().close();
  return JSON.stringify({ ...JSON.parse(text), at: Date.now() - MONTH });
}

export async function pageBeforeThePet(web, save, markup = '') {
  const page = await web.open(ARTICLE + markup);
  await page.evaluate(async (save) => {
    if (save) localStorage.gardenling = save;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }, save);
  return page;
}

/** Adds the script tag. Returns the layout shift, the time until the pet is ready, and its age then in ticks. */
export const startPet = (page, script, attributes = {}) =>
  page.evaluate(
    async ([src, attributes]) => {
      const shifts = [];
      const observer = new PerformanceObserver((list) => shifts.push(...list.getEntries()));
      observer.observe({ type: 'layout-shift' });
      const start = performance.mark('start').startTime;
      const tag = Object.assign(document.createElement('script'), { src });
      Object.assign(tag.dataset, attributes);
      document.body.append(tag);
      await new Promise((done) => document.addEventListener('pet-ready', done));
      const [ready, { tick }] = [performance.now() - start, Gardenling.pet.state];
      await new Promise((done) => setTimeout(() => requestAnimationFrame(() => setTimeout(done)), 500));
      const shift = [...shifts, ...observer.takeRecords()].reduce((sum, { value }) => sum + value, 0);
      return { shift, ready, tick };
    },
    [script, attributes],
  );
