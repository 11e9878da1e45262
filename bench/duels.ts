import { BOT_LEVELS } from '../src/core/duel.js';
import { range, sum } from '../src/core/grid.js';
import { bot, carefulBeginner, playDuel } from '../test/support/duels.js';
import { heading, percent, report } from './report.js';

const DUELS = 2000;

/** The openers alternate. */
function duels(name: string, first, second) {
  return range(DUELS).map((seed) => ({
    opener: seed % 2,
    ...playDuel(`${name} ${seed}`, seed % 2, [first, second]),
  }));
}

export function benchDuels(): void {
  heading(`Duels, ${DUELS} of each pairing`);
  for (const [name, stronger, weaker, least] of [
    ['Hard beats Medium', bot('hard'), bot('medium'), 0.65],
    ['Medium beats Easy', bot('medium'), bot('easy'), 0.65],
    ['A careful beginner beats Easy', carefulBeginner, bot('easy'), 0.5],
  ]) {
    const share = duels(name, stronger, weaker).filter(({ view }) => view.toMove === 0).length / DUELS;
    report(name, percent(share), { text: `at least ${100 * least}%`, met: share >= least });
  }
  for (const level of BOT_LEVELS) {
    const ends = duels(level, bot(level), bot(level));
    const share = ends.filter(({ view, opener }) => view.toMove === opener).length / DUELS;
    const shots = (sum(ends.map(({ view }) => view.turn)) / DUELS).toFixed(0);
    report(`The opener wins, ${level} against itself`, `${percent(share)}, in ${shots} shots`, {
      text: '48–54%',
      met: share >= 0.48 && share <= 0.54,
    });
  }
}
