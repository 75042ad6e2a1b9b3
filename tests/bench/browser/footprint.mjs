// The rows for what a pet costs apart from running: rest, size, start-up and memory.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import {
  growthIn,
  overADay,
  overAHundredMounts,
  UNCOMPILED,
  WASM_LIMIT,
} from '../../browser/cost/memory.mjs';
import { looksAtPage } from '../../browser/cost/looks.mjs';
import { drawingBytes } from '../../browser/pet-file/drawing.mjs';
import { BRAND } from './brand.mjs';
import { callbacksAtRest, RESTS } from './rest.mjs';
import { monthOldSave, pageBeforeThePet, startPet } from '../../browser/cost/start.mjs';
import { startBrowser } from '../../browser/support/harness.mjs';
import { inCheckout } from '../../browser/support/server.mjs';
import { spread } from './table.mjs';

export async function restRows(web) {
  let callbacks = 0;
  for (const way of Object.values(RESTS)) callbacks += (await callbacksAtRest(web, way, 1500)).resting;
  return {
    measure: 'Hidden, paused, or inline and out of view',
    result: `${callbacks} timer or frame callbacks`,
    must: { text: 'none', met: callbacks === 0 },
  };
}

export async function mapRows(web) {
  const [short, long] = [await looksAtPage(web, 2500), await looksAtPage(web, 25_000)];
  return [
    {
      measure: 'Measurements to map 50,000 elements, and 5,000',
      result: `${long.changed} and ${short.changed}`,
      must: { text: '1.1 ×', met: long.changed <= 1.1 * short.changed },
    },
    {
      measure: 'Measurements in a minute with no change',
      result: `${long.unchanged}`,
      must: { text: 'none', met: long.unchanged === 0 },
    },
  ];
}

/** ci/size holds these to their limits. */
export const sizeRows = () =>
  ['gardenling.js', 'gardenling-page.js'].map((name) => {
    const { length } = gzipSync(readFileSync(inCheckout(`dist/${name}`)), { level: 9 });
    return { measure: `\`${name}\`, gzipped`, result: `${(length / 1000).toFixed(1)} KB` };
  });

/** One start in a new process, with nothing cached. `longest` is its longest main-thread task, by the clock. */
async function traceStart(web, { save, markup, attributes }) {
  const page = await pageBeforeThePet(web, save, markup);
  // The browser is busy with a new window for a while, and on few cores that would stretch the page's tasks.
  await page.waitForTimeout(1000);
  const categories = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
  await web.browser.startTracing(page, { categories });
  const start = await startPet(page, web.script, attributes);
  const { traceEvents } = JSON.parse(await web.browser.stopTracing());
  await web.closePages();
  const mark = traceEvents.find(({ name }) => name === 'start');
  const tasks = traceEvents.filter(
    ({ name, pid, tid, ts, dur }) =>
      name === 'RunTask' && pid === mark.pid && tid === mark.tid && ts > mark.ts && dur,
  );
  return { ...start, longest: Math.max(...tasks.map(({ dur }) => dur)) / 1000 };
}

export async function startRows(web, rounds) {
  const visits = [
    { measure: 'Start-up, first visit', starts: [] },
    { measure: 'Start-up after a month away', starts: [], save: await monthOldSave(web) },
    {
      measure: 'Start-up with 200 own gifts',
      starts: [],
      markup: BRAND,
      attributes: { home: '#home', gifts: 'all' },
    },
    {
      measure: 'Start-up with a picture of 4,096 pixels as the skin',
      starts: [],
      attributes: { skin: web.cdn.serve('/large.png', drawingBytes(4096, [255, 255, 255, 255])) },
    },
  ];
  for (let round = 0; round < rounds; round++) {
    for (const visit of visits) visit.starts.push(await traceStart(web, visit));
  }
  return visits.map(({ measure, starts }) => {
    const [longest, ready, shifts] = ['longest', 'ready', 'shift'].map((key) =>
      starts.map((start) => start[key]),
    );
    const shift = Math.max(...shifts);
    return {
      measure,
      result: `longest task ${spread(longest, 0, 'ms')}; layout shift ${shift}; ready in ${spread(ready, 0, 'ms')}`,
      must: { text: '50 ms, no shift', met: Math.max(...longest) <= 50 && shift === 0 },
    };
  });
}

export async function memoryRows() {
  const web = await startBrowser(UNCOMPILED);
  const spans = {
    'Growth over 24 simulated hours': await overADay(web),
    'Growth over 100 mounts and removals': await overAHundredMounts(web),
  };
  await web.close();
  const wasm = Math.max(...Object.values(spans).map(({ after }) => after.wasm));
  return [
    {
      measure: 'Wasm memory',
      result: `${(wasm / 1e6).toFixed(1)} MB`,
      must: { text: `${WASM_LIMIT / 1e6} MB`, met: wasm <= WASM_LIMIT },
    },
    ...Object.entries(spans).map(([measure, counts]) => {
      const grown = (name, unit = 1) => Math.round((counts.after[name] - counts.before[name]) / unit);
      return {
        measure,
        result: `wasm ${grown('allocated')} bytes, script heap ${grown('heap', 1000)} KB, ${grown('nodes')} nodes, ${grown('listeners')} listeners`,
        must: { text: 'flat', met: growthIn(counts).length === 0 },
      };
    }),
  ];
}
