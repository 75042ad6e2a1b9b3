// The longest task on a phone's screen with the processor slowed fourfold: in start-up, a scroll, a drag and the
// opening of the panel.
import { monthOldSave, startPet } from '../../browser/cost/start.mjs';
import { centreOf, part, stateOf } from '../../browser/support/pet.mjs';
import { median, spread } from './table.mjs';

const SLOWDOWN = 4;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

const SENTENCES =
  'A row of beans needs a fence to climb, and water at its roots rather than on its leaves. '.repeat(4);
const section = (_, index) =>
  `<h2>Part ${index + 1}</h2>${`<p>${SENTENCES}<a href="#">More</a></p>`.repeat(8)}`;
/** 80 paragraphs. */
export const LONG_ARTICLE = `<main style="max-width: 640px; margin: 0 auto; padding: 16px; font: 18px/1.5 sans-serif">
  <h1>Growing beans</h1>${Array.from({ length: 10 }, section).join('')}</main>`;

async function swipe(page, session, from, to) {
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  for (let step = 1; step <= 15; step++)
    await touch('touchMove', {
      x: from.x + ((to.x - from.x) * step) / 15,
      y: from.y + ((to.y - from.y) * step) / 15,
    });
  await touch('touchEnd');
  await page.waitForTimeout(700);
}

const tap = async (page, { x, y }) => (await page.touchscreen.tap(x, y), page.waitForTimeout(700));

/** Each may prepare, and returns what is timed. Playwright's own looks at the page are long tasks, so that has none. */
const STEPS = {
  'start-up': (page, _, web) => () => startPet(page, web.script),
  async 'a scroll'(page, session) {
    await page.evaluate(() => pet.moveTo(200, 300));
    return async () => {
      for (let count = 0; count < 2; count++)
        await swipe(page, session, { x: 30, y: 700 }, { x: 30, y: 200 });
    };
  },
  async 'a drag'(page, session) {
    await page.evaluate(() => (pet.moveTo(200, 300), (pet.paused = true)));
    await page.waitForTimeout(1200);
    const from = centreOf((await stateOf(page)).rect);
    await page.evaluate(() => {
      addEventListener('pet-place', ({ detail }) => (window.wasHeld ||= detail.place === 'held'));
      pet.paused = false;
    });
    return async () => {
      await swipe(page, session, from, { x: 100, y: 100 });
      if (!(await page.evaluate('window.wasHeld'))) throw new Error('The drag missed the pet.');
    };
  },
  async 'opening the garden'(page) {
    const house = centreOf(await part(page, 'small-button').boundingBox());
    return () => tap(page, house);
  },
  async 'opening the panel'(page) {
    const menu = centreOf(await part(page, 'menu-button').boundingBox());
    return () => tap(page, menu);
  },
};

/** One visit in a new process. Gives each step's longest main-thread task in milliseconds, and its trace to `inspect`. */
export async function longestTasks(
  web,
  { save, slowdown = SLOWDOWN, steps = Object.keys(STEPS), categories = [], inspect },
) {
  const page = await web.open(LONG_ARTICLE, PHONE);
  await page.evaluate((save) => {
    if (save) localStorage.gardenling = save;
    Object.defineProperty(window, 'pet', { get: () => Gardenling.pet });
  }, save);
  // The browser is busy with a new window for a while.
  await page.waitForTimeout(1000);
  const session = await page.context().newCDPSession(page);
  const longest = {};
  for (const name of steps) {
    const timed = await STEPS[name](page, session, web);
    await web.browser.startTracing(page, {
      categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing', ...categories],
    });
    await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await page.evaluate(() => void performance.mark('step'));
    await timed();
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    const { traceEvents } = JSON.parse(await web.browser.stopTracing());
    const { pid, tid, ts } = traceEvents.find(({ name }) => name === 'step');
    const tasks = traceEvents.filter(
      (event) =>
        event.name === 'RunTask' && event.pid === pid && event.tid === tid && event.ts > ts && event.dur,
    );
    longest[name] = Math.max(...tasks.map(({ dur }) => dur)) / 1000;
    inspect?.(name, tasks, traceEvents);
  }
  if (steps.includes('opening the panel')) await part(page, 'panel').waitFor();
  await web.closePages();
  return longest;
}

export async function slowPhoneRows(web, rounds) {
  const save = await monthOldSave(web);
  const visits = [];
  for (let round = 0; round < rounds; round++) {
    const back = await longestTasks(web, { save, steps: ['start-up'] });
    visits.push({ 'start-up after a month away': back['start-up'], ...(await longestTasks(web, {})) });
  }
  return Object.keys(visits[0]).map((name) => {
    const times = visits.map((visit) => visit[name]);
    return {
      measure: `Four times slower, the longest task: ${name}`,
      result: spread(times, 0, 'ms'),
      must: { text: '50 ms', met: median(times) <= 50 },
    };
  });
}
