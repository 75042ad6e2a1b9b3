// The rows that compare one scene's running cost with another's.
import { setTimeout as sleep } from 'node:timers/promises';
import { meterOf } from './meter.mjs';
import { changesPerSecond, openScene } from './scenes.mjs';
import { median, spread } from './table.mjs';

/** Seconds. A scene plays for a moment before it is measured, so that starting it is left out. */
const SETTLE = 0.4;
const SAMPLE = 4;
const SPARE = 2;
/** One change missed in a sample gives 11.75. */
const LEAST_CHANGES = 11.85;

const against = (scene, base, cost, measure, must, aim) => ({ scene, base, cost, measure, must, aim });

export const RUNNING = {
  dock: [against('dock', 'baseline', 'main', 'Main thread, walking in the dock with all gifts', 0.45, 0.25)],
  page: [
    against('page', 'baseline', 'main', 'Main thread, walking on the page', 0.25, 0.1),
    against('polite', 'baseline', 'main', 'Main thread, living beside a column of text', 0.25),
    against('house', 'baseline', 'main', 'Main thread, in the little house', 0.25),
  ],
  acted: [
    against(
      'pixels',
      'page',
      'main',
      'One pixel drawing walking on the page, against the built-in pet',
      1.25,
    ),
    against('painting', 'page', 'main', 'The same for a smooth drawing of 512 pixels', 1.25),
  ],
  asleep: [
    against('asleep', 'baseline', 'main', 'Main thread, asleep in the dock', 0.25),
    against('asleepAmongGifts', 'baseline', 'main', 'The same with all gifts, and their birds', 0.25),
  ],
  processes: [
    against('dock', 'baseline', 'all', 'All processes, walking in the dock', 0.9),
    against('page', 'baseline', 'all', 'All processes, walking on the page', 0.9, 0.5),
  ],
  bare: [
    against('bare', 'baseline', 'main', 'For scale: main thread, a bare canvas at 12 Hz'),
    against('bare', 'baseline', 'all', 'For scale: all processes, the same'),
  ],
  many: [
    against('crowd', 'baseline', 'main', 'Main thread, 20 pets walking on the page', 1.5),
    against('docks', 'baseline', 'main', 'Main thread, 20 pets walking in docks', 3),
  ],
  friends: [
    against('friends', 'baseline', 'main', 'Main thread, with 12 friends on the page', 1, 0.5),
    against('throng', 'baseline', 'main', 'Main thread, with 32 friends on the page', 2, 1),
  ],
  brand: [
    against('brand', 'baseline', 'main', 'Main thread, in the dock with 200 own gifts and marks', 0.45),
  ],
  elements: [against('large', 'small', 'main', 'A changing page of 50,000 elements, against 5,000', 1.5)],
};

async function whilePlaying(page, watch) {
  await page.evaluate(() => window.scene.play());
  await sleep(SETTLE * 1000);
  const seen = await watch();
  await page.evaluate(() => window.scene.stop());
  return seen;
}

export async function runningRows(web, comparisons, rounds) {
  const scenes = new Map();
  for (const name of new Set(comparisons.flatMap(({ base, scene }) => [base, scene]))) {
    const page = await openScene(web, name, SETTLE + SAMPLE + SPARE);
    // Watching pixels costs something, so it has a showing of its own, which also warms the page up.
    const changes = await whilePlaying(page, () => changesPerSecond(page, SAMPLE));
    scenes.set(name, { page, changes, meter: await meterOf(page), samples: [] });
  }
  for (let round = 1; round <= rounds; round++) {
    console.error(`Round ${round} of ${rounds}`);
    const order = [...scenes.values()];
    for (const { page, meter, samples } of round % 2 ? order : order.reverse()) {
      samples.push(await whilePlaying(page, () => meter(SAMPLE)));
    }
  }
  await web.closePages();

  const rows = comparisons.map(({ scene, base, cost, measure, must, aim }) => {
    const [ours, theirs] = [scene, base].map((name) =>
      scenes.get(name).samples.map((sample) => sample[cost]),
    );
    const ratios = ours.map((time, round) => time / theirs[round]);
    const goal = (limit) => limit && { text: `${limit} ×`, met: median(ratios) <= limit };
    const times = `${median(ours).toFixed(1)} against ${median(theirs).toFixed(1)} ms/s`;
    return { measure, result: `${spread(ratios, 2, '×')}; ${times}`, must: goal(must), aim: goal(aim) };
  });
  const walks = [...scenes].filter(
    ([name]) => !/^(baseline|bare|polite|house|asleep|friends|throng)/.test(name),
  );
  if (walks.length === 0) return rows;
  const rates = walks.map(([, { changes }]) => changes);
  return rows.concat({
    measure: 'Changes of picture a second, in each walking scene',
    result: spread(rates, 1),
    must: { text: '12', met: Math.min(...rates) >= LEAST_CHANGES },
  });
}
