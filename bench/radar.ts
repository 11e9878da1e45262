import { range } from '../src/core/grid.js';
import { seededRandom } from '../src/core/random.js';
import { pointOf } from '../src/core/grid.js';
import { unwrap } from '../src/core/result.js';
import { english } from '../src/text/translate.js';
import { radar } from '../src/games/radar/index.js';
import { english } from '../src/text/translate.js';
import { heading, percentile, report } from './report.js';

const DEALS = 4000;

export function benchRadar(): void {
  heading(`Radar, ${DEALS} deals of each kind`);
  const timeOf = (seed: string, course: readonly object[]) => {
    const [random, start] = [seededRandom(seed), performance.now()];
    for (const settings of course) radar.deal(random, settings);
    return performance.now() - start;
  };
  const kinds = radar.setup.layouts.map((level) => [radar.setup.describe(level, english), [level]] as const);
  for (const [name, course] of [...kinds, ['A race’s five', radar.course] as const]) {
    const p99 = percentile(
      range(DEALS).map((seed) => timeOf(`bench ${seed}`, course)),
      0.99,
    );
    report(`${name}, 99th percentile`, `${p99.toFixed(2)} ms`, { text: 'at most 20 ms', met: p99 <= 20 });
  }
}
