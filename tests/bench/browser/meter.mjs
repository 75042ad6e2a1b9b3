// Reads what a page costs: its main thread's time, and the CPU time of all the browser's processes.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** Milliseconds on a CPU so far, by thread or process. Linux counts finely; Chromium's own count is in 10 ms. */
export function cpuTimes({ id, cpuTime }) {
  if (!existsSync(`/proc/${id}/schedstat`)) return [[id, cpuTime * 1000]];
  return readdirSync(`/proc/${id}/task`).flatMap((thread) => {
    try {
      return [[thread, parseInt(readFileSync(`/proc/${id}/task/${thread}/schedstat`, 'utf8')) / 1e6]];
    } catch {
      return []; // It has just ended.
    }
  });
}

/** Returns a function that watches the page for some seconds, and gives milliseconds of cost for each. */
export async function meterOf(page) {
  const session = await page.context().newCDPSession(page);
  const browser = await page.context().browser().newBrowserCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function taskTime() {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  }

  return async (seconds) => {
    const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
    const mainBefore = await taskTime();
    const before = new Map(processInfo.flatMap(cpuTimes));
    const start = performance.now();
    await sleep(seconds * 1000);
    const elapsed = (performance.now() - start) / 1000;
    const all = processInfo
      .flatMap(cpuTimes)
      .reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0);
    return { main: ((await taskTime()) - mainBefore) / elapsed, all: all / elapsed };
  };
}
