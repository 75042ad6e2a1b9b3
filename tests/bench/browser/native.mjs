// The rows that the native benchmarks give.
import { execFileSync } from 'node:child_process';
import { inCheckout } from '../../browser/support/server.mjs';
import { median, spread } from './table.mjs';

const LEAST_SPEED = 100_000;
/** How much dearer an hour may be in a run that is 10 times as long. */
const LINEAR = 1.25;

export function nativeRows(rounds) {
  const output = execFileSync(inCheckout('build/native/benchmarks'), [
    '--benchmark_format=json',
    '--benchmark_filter=simulate/.*/(10|100)$|sixChicks',
    '--benchmark_min_time=0.2',
    '--benchmark_enable_random_interleaving',
    `--benchmark_repetitions=${rounds}`,
  ]);
  const runs = JSON.parse(output).benchmarks.filter((run) => run.run_type === 'iteration');
  const speedsOf = (name) => runs.filter((run) => run.name === name).map((run) => run.realTimes);
  const speedRow = (measure, name) => ({
    measure: `Native simulation, ${measure}`,
    result: spread(
      speedsOf(name).map((speed) => Math.round(speed / 1000) * 1000),
      0,
      '× real time',
    ),
    must: { text: '100,000 ×', met: median(speedsOf(name)) >= LEAST_SPEED },
  });
  const growth = speedsOf('simulate/all/100').map((speed) => median(speedsOf('simulate/all/10')) / speed);
  return [
    speedRow('starter gifts', 'simulate/starter/100'),
    speedRow('all gifts', 'simulate/all/100'),
    speedRow('all gifts and six chicks', 'sixChicks'),
    {
      measure: 'Native time for an hour, in a run of 100 against one of 10',
      result: spread(growth, 2, '×'),
      must: { text: `linear (${LINEAR} ×)`, met: median(growth) <= LINEAR },
    },
  ];
}
