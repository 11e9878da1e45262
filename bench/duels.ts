import { BOT_LEVELS } from '../src/core/duel.js';
import { range, sum } from '../src/core/grid.js';
import { missiles } from '../src/games/missiles/index.js';
import { treasureHunt } from '../src/games/treasure-hunt/index.js';
import { bot, carefulBeginner, playDuel } from '../test/support/duels.js';
import { heading, percent, report } from './report.js';

const DUELS = 2000;

function benchGame(title: string, rules, [least, most]: number[], morePairings = []): void {
  heading(`${title} duels, ${DUELS} of each pairing`);
  const [easy, medium, hard] = BOT_LEVELS.map((level) => bot(level, rules));
  // The openers alternate.
  const duels = (name: string, players) =>
    range(DUELS).map((seed) => ({
      opener: seed % 2,
      ...playDuel(`${name} ${seed}`, seed % 2, players, rules),
    }));
  for (const [name, players, target] of [
    ['Hard beats Medium', [hard, medium], 65],
    ['Medium beats Easy', [medium, easy], 65],
    ...morePairings,
  ]) {
    const share = duels(name, players).filter(({ view }) => rules.winner(view) === 0).length / DUELS;
    report(name, percent(share), { text: `at least ${target}%`, met: 100 * share >= target });
  }
  for (const level of BOT_LEVELS) {
    const ends = duels(level, [bot(level, rules), bot(level, rules)]);
    const share = ends.filter(({ view, opener }) => rules.winner(view) === opener).length / DUELS;
    const moves = (sum(ends.map(({ view }) => view.turn)) / DUELS).toFixed(0);
    report(`The opener wins, ${level} against itself`, `${percent(share)}, in ${moves} moves`, {
      text: `${least}–${most}%`,
      met: 100 * share >= least && 100 * share <= most,
    });
  }
}

export function benchDuels(): void {
  benchGame('Treasure Hunt', treasureHunt.duel, [47, 55]);
  benchGame(
    'Missiles',
    missiles.duel,
    [48, 54],
    [['A careful beginner beats Easy', [carefulBeginner, bot('easy')], 50]],
  );
}
