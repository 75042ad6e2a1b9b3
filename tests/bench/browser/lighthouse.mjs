// Lighthouse's mobile score, with applied throttling, for a long article with the README's tag and without it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { examplesIn } from '../../browser/support/examples.mjs';
import { inCheckout } from '../../browser/support/server.mjs';
import { LONG_ARTICLE } from './slow-phone.mjs';
import { median, spread } from './table.mjs';

const { resolve } = createRequire(inCheckout('tests/bench/lighthouse/'));
export const load = (name) => import(pathToFileURL(resolve(name)));

export const pageWith = (tag) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <title>An article</title>${tag}<script src="site.js" defer></script><body>${LONG_ARTICLE}`;

const SITE_SCRIPT = `performance.mark('site'); addEventListener('pet-ready', () => performance.mark('pet'));`;

async function audit(url) {
  const [{ default: lighthouse }, { launch }] = await Promise.all(
    ['lighthouse', 'chrome-launcher'].map(load),
  );
  const chromePath = process.env.CHROMIUM ?? '/usr/bin/chromium';
  const browser = await launch({ chromePath, chromeFlags: ['--headless', '--no-sandbox'] });
  try {
    const flags = { port: browser.port, onlyCategories: ['performance'], throttlingMethod: 'devtools' };
    const { audits, categories, runtimeError } = (await lighthouse(url, flags)).lhr;
    if (runtimeError) throw new Error(runtimeError.message);
    const markAt = (mark) =>
      audits['user-timings'].details.items.find(({ name }) => name === mark)?.startTime;
    return {
      score: Math.round(categories.performance.score * 100),
      blocking: audits['total-blocking-time'].numericValue,
      site: markAt('site') / 1000,
      pet: markAt('pet') / 1000,
    };
  } finally {
    await browser.kill();
  }
}

export async function lighthouseRows({ site }, rounds) {
  site.serve('/gardenling.js', gzipSync(readFileSync(inCheckout('dist/gardenling.js'))), {
    'content-encoding': 'gzip',
  });
  site.serve('/site.js', SITE_SCRIPT);
  const tag = examplesIn('README.md').find(({ language }) => language === 'html').code;
  const [bare, ours] = [[], []];
  for (let round = 0; round < rounds; round++) {
    bare.push(await audit(site.serve('/bare.html', pageWith(''))));
    ours.push(await audit(site.serve('/ours.html', pageWith(tag))));
  }
  // A pet that started only after Lighthouse had stopped looking would cost nothing.
  if (!ours.every(({ pet }) => pet > 0)) throw new Error('The pet was not ready within a Lighthouse run.');

  const all = (runs, key) => runs.map((run) => run[key]);
  const added = (key) => median(all(ours, key)) - median(all(bare, key));
  const against = (key, digits, unit) =>
    `${spread(all(ours, key), digits, unit)}, against ${spread(all(bare, key), digits, unit)} with no pet`;
  return [
    {
      measure: 'Lighthouse, mobile: score',
      result: against('score', 0),
      must: { text: 'within 2', met: added('score') >= -2 },
    },
    {
      measure: 'Lighthouse: blocking time',
      result: against('blocking', 0, 'ms'),
      must: { text: '100 ms more', met: added('blocking') <= 100 },
      aim: { text: 'no more', met: added('blocking') <= 0 },
    },
    { measure: "Lighthouse: the site's deferred script runs at", result: against('site', 1, 's') },
    { measure: 'Lighthouse: the pet is ready at', result: spread(all(ours, 'pet'), 1, 's') },
  ];
}
