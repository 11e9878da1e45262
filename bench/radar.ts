import { range, sum } from '../src/core/grid.js';
import { seededRandom } from '../src/core/random.js';
import { radar } from '../src/games/radar/index.js';
import { heading, percentile, report } from './report.js';

const DEALS = 4000;

export function benchRadar(): void {
  heading(`Radar, ${DEALS} deals of each kind`);
  for (const occasion of [undefined, 'daily']) {
    const deals = range(DEALS).map((seed) => {
      const start = performance.now();
      const { clues } = radar.deal(seededRandom(`bench ${seed}`), {}, occasion);
      return { ms: performance.now() - start, clues: clues.length };
    });
    const p99 = percentile(
      deals.map(({ ms }) => ms),
      0.99,
    );
    const clues = (sum(deals.map((deal) => deal.clues)) / DEALS).toFixed(1);
    report(
      `${occasion ? 'A Daily' : 'An ordinary deal'}, 99th percentile`,
      `${p99.toFixed(2)} ms, ${clues} clues`,
      {
        text: 'under 5 ms',
        met: p99 < 5,
      },
    );
  }
}
