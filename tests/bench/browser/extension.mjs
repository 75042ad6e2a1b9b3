// What the browser extension costs in Chromium: in tabs that are not shown, with many tabs, and by Lighthouse.
import { setTimeout as sleep } from 'node:timers/promises';
import { GUEST, launch } from '../../browser/extension/browsers.mjs';
import { cpuTimes } from './meter.mjs';
import { load, pageWith } from './lighthouse.mjs';
import { spyOnCallbacks } from './rest.mjs';
import { median, spread } from './table.mjs';

const TABS = 30;
/** Seconds: for start-up to end, for the browser to collect the garbage of tabs that have gone hidden, and a sample. */
const [SETTLE, COLLECT, SAMPLE] = [5, 70, 5];

/** A pet that walks to and fro for ever, so that every sample has the same work in it. */
const WALKER = {
  nodes: [
    { id: 'start', type: 'start', next: 'walk' },
    { id: 'walk', type: 'walk', sprite: 'walk', duration: 600, next: 'walk' },
  ],
};

/** Milliseconds a second in all the browser's processes. Each sample holds one save, which is 12 times their rate. */
async function costOf(user, shown) {
  const session = await user.browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const before = new Map(processInfo.flatMap(cpuTimes));
  const start = performance.now();
  await user.inExtension((tabId) => chrome.tabs.sendMessage(tabId, 'save'), shown);
  await sleep(SAMPLE * 1000);
  const spent = processInfo
    .flatMap(cpuTimes)
    .reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0);
  return (spent * 1000) / (performance.now() - start);
}

async function tabRows({ site }, rounds) {
  const url = site.serve('/article.html', pageWith('').replace(/<script.*?<\/script>/, ''));
  // Each is a site of its own, with its own process.
  const siteNumber = (number) => url.replace('127.0.0.1', `site${number}.localhost`);
  const user = await launch('chromium');
  try {
    await user.install();
    const graph = `data:,${encodeURIComponent(JSON.stringify(WALKER))}`;
    await user.store({ 'own-pet': { name: 'walker.json', graph, skin: '', pictures: {} } });
    const open = async (number) => {
      const page = await user.browser.newPage();
      await page.goto(siteNumber(number));
      await page.waitForSelector(GUEST);
      return page;
    };
    const first = await open(0);
    const [{ id }] = await user.inExtension((url) => chrome.tabs.query({ url }), 'http://site0.localhost/*');
    const sample = async (wait = 0) => {
      await first.bringToFront();
      await sleep(SETTLE * 1000);
      // This save is the one at which the hidden tabs let go.
      await costOf(user, id);
      await sleep(wait * 1000);
      const costs = [];
      for (let round = 0; round < rounds; round++) costs.push(await costOf(user, id));
      return costs;
    };
    const one = await sample();

    const unseen = await user.browser.newPage({ background: true });
    await unseen.goto(siteNumber(1));
    const others = [];
    for (let number = 2; number < TABS; number++) others.push(await open(number));
    // The last still has its engine. Its timers are spied on from a moment at which it is shown.
    const last = others.at(-1);
    await user.besidePet(last, spyOnCallbacks);
    await sleep(2000);
    await first.bringToFront();
    const takeCount = () =>
      user.besidePet(last, () => [window.callbacks.made, (window.callbacks.made = 0)][0]);
    await sleep(1000);
    const living = await takeCount();
    const many = await sample(COLLECT);
    const resting = (await takeCount()) + (await user.besidePet(last, () => window.callbacks.booked.size));
    const engines = Number(await user.besidePet(unseen, () => Symbol.for('gardenling.guest') in window));

    const ratio = median(many) / median(one);
    return [
      {
        measure: 'Extension: tabs that are not shown',
        result: `${engines} engines in one never shown; ${resting} timers in a hidden one, after ${living} while shown`,
        must: { text: 'none', met: engines + resting === 0 && living > 0 },
      },
      {
        measure: `Extension: all processes with ${TABS} tabs, against one`,
        result: `${ratio.toFixed(2)}: ${spread(many, 0, 'ms')} a second, against ${spread(one, 0, 'ms')}`,
        must: { text: '1.2', met: ratio <= 1.2 },
      },
    ];
  } finally {
    await user.close();
  }
}

async function audit(url, withExtension) {
  const { default: lighthouse } = await load('lighthouse');
  const user = await launch('chromium');
  try {
    if (withExtension) await user.install();
    const page = await user.browser.newPage();
    const flags = { onlyCategories: ['performance'], throttlingMethod: 'devtools' };
    const { audits, categories, runtimeError } = (await lighthouse(url, flags, undefined, page)).lhr;
    if (runtimeError) throw new Error(runtimeError.message);
    const { errorMessage } = audits['total-blocking-time'];
    if (errorMessage) throw new Error(errorMessage);
    // A pet that came only after Lighthouse had stopped looking would cost nothing.
    if (withExtension !== audits['user-timings'].details.items.some(({ name }) => name === 'pet'))
      throw new Error('The pet did not come within a Lighthouse run.');
    return {
      score: Math.round(categories.performance.score * 100),
      blocking: audits['total-blocking-time'].numericValue,
    };
  } finally {
    await user.close();
  }
}

async function lighthouseRow({ site }, rounds) {
  const notesPet = `new MutationObserver(() => document.querySelector('${GUEST}') && performance.mark('pet'))
    .observe(document.body, { childList: true })`;
  site.serve('/watched/site.js', notesPet);
  const url = site.serve('/watched/article.html', pageWith(''));
  const [bare, ours] = [[], []];
  for (let round = 0; round < rounds; round++) {
    bare.push(await audit(url, false));
    ours.push(await audit(url, true));
  }
  const all = (runs, key) => runs.map((run) => run[key]);
  const against = (key, unit) =>
    `${spread(all(ours, key), 0, unit)}, against ${spread(all(bare, key), 0, unit)}`;
  return {
    measure: "Extension: Lighthouse's mobile score; blocking time",
    result: `${against('score')}; ${against('blocking', 'ms')}`,
    must: { text: 'within 2', met: median(all(ours, 'score')) - median(all(bare, 'score')) >= -2 },
  };
}

export const extensionRows = async (web, rounds) => [
  ...(await tabRows(web, rounds)),
  await lighthouseRow(web, rounds),
];
