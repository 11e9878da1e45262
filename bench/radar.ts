import { pointOf, range } from '../src/core/grid.js';
import { seededRandom } from '../src/core/random.js';
import { unwrap } from '../src/core/result.js';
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
    report(`${name}, 99th percentile`, `${p99.toFixed(2)} ms`, { text: 'at most 40 ms', met: p99 <= 40 });
  }
  for (const [name, [level]] of kinds) {
    const lengths = range(DEALS).flatMap((seed) => hintLengths(level, seed));
    const withOne = lengths.filter((steps) => steps === 1).length / lengths.length;
    report(
      `${name}, steps of a hint`,
      `${Math.max(...lengths)} at most, and one in ${(100 * withOne).toFixed(0)}%`,
    );
  }
}

/** Follows the hints through a board. On two boards in three it misses once or twice on the way. */
function hintLengths(level: object, seed: number): number[] {
  const random = seededRandom(`hints ${seed}`);
  const deal = radar.deal(random, level);
  const lengths = [];
  for (let view = unwrap(radar.play(deal, [])); view.status === 'playing'; ) {
    const steps = radar.tutor.steps(view, english, false);
    lengths.push(steps.length);
    const empties = range(25).filter((at) => view.cells[at] === undefined && !deal.buildings.includes(at));
    const misses = view.turn - view.hits < seed % 3 && random(3) === 0;
    view = unwrap(
      radar.play(
        deal,
        [pointOf(misses ? empties[random(empties.length)] : steps.at(-1).targets[0], 5)],
        view,
      ),
    );
  }
  return lengths;
}
