import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOT_LEVELS } from '../../src/core/duel.js';
import { range, sum } from '../../src/core/grid.js';
import { seededRandom } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { duel } from '../../src/games/missiles/duel.js';
import { oddsOf } from '../../src/games/missiles/odds.js';
import { english } from '../../src/text/translate.js';
import { drawn, missilesDeal, shotsAt } from '../support/boards.js';
import { bot, carefulBeginner, playDuel } from '../support/duels.js';

const DEAL = missilesDeal('BBBBBBBB B------B B------- -------- -------- -------- -------- --------');
const after = (squares, opener = 0) =>
  shotsAt(squares).reduce((view, move) => unwrap(duel.play(DEAL, view, move)), duel.opening(DEAL, opener));

test('a miss passes the turn, and a hit fires again unless it is the opening shot', () => {
  expect([[0], [63], [0, 1], [0, 1, 63], [63, 62, 0]].map((squares) => after(squares).toMove)).toEqual([
    1, 1, 1, 0, 0,
  ]);
  expect(drawn(duel.scene(after([0, 1, 63], 1), english).board)[0]).toBe('SH------');
});

test('a repeated or off-board shot is refused', () => {
  expect(
    [
      [0, 0],
      [8, 0],
    ].map((move) => duel.play(DEAL, after([0]), move).ok),
  ).toEqual([false, false]);
});

test('any two bots end a duel when one has six hits, and the odds stay exact', () => {
  const level = fc.constantFrom(...BOT_LEVELS);
  fc.assert(
    fc.property(fc.string(), fc.constantFrom(0, 1), level, level, (seed, opener, first, second) => {
      const { deal, view } = playDuel(seed, opener, [bot(first), bot(second)]);
      expect(new Set(deal.buildings).size).toBe(11);
      expect([view.score[view.toMove], view.score[1 - view.toMove] < 6, view.played[0].side]).toEqual([
        6,
        true,
        opener,
      ]);
      expect(sum(oddsOf(view, 8, 11))).toBeCloseTo(11 - view.hits, 9);
    }),
  );
});

test('Hard fires at the likeliest square', () => {
  const view = duel.opening(duel.deal(seededRandom('hard')), 0);
  const odds = oddsOf(view, 8, 11);
  const [x, y] = duel.botMove('hard', view, seededRandom('shot'));
  expect(odds[8 * y + x]).toBe(Math.max(...odds));
});

test.each([
  ['Hard', 'Medium', bot('hard'), bot('medium')],
  ['Medium', 'Easy', bot('medium'), bot('easy')],
  ['a careful beginner', 'Easy', carefulBeginner, bot('easy')],
])('%s mostly beats %s', (_, __, ...players) => {
  const wins = range(200).filter((seed) => playDuel(`${seed}`, seed % 2, players).view.toMove === 0);
  expect(wins.length).toBeGreaterThan(120);
});
