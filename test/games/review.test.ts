import { describe, expect, test } from 'vitest';
import { reviewScreen } from '../../src/app/coach/screens.js';
import { movesLostTo } from '../../src/core/coach.js';
import { range, sum } from '../../src/core/grid.js';
import { sample, seededRandom } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { missiles } from '../../src/games/missiles/index.js';
import { treasureHunt } from '../../src/games/treasure-hunt/index.js';
import { STANDARD, WITH_CLUES } from '../../src/games/treasure-hunt/settings.js';
import { knowledgeOf, planFor } from '../../src/games/treasure-hunt/strategy.js';
import { moveTo } from '../../src/games/treasure-hunt/view.js';
import { english } from '../../src/text/translate.js';
import { followHints, SAMPLE_DEAL, shotsAt, walk } from '../support/boards.js';

function finish(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

const reviewOf = (game, view) => finish(game.coach.review(view, english));
const fieldsOf = (game, view) =>
  Object.fromEntries(
    reviewScreen(game, { view }, reviewOf(game, view), english).fields.map(({ name, value }) => [
      name,
      value,
    ]),
  );
const mean = (numbers) => sum(numbers) / numbers.length;

const hinted = (game, settings) => (random) => reviewOf(game, followHints(game, game.deal(random, settings)));

function duelOfBots(random) {
  const { duel } = missiles;
  const deal = duel.deal(random);
  let view = duel.opening(deal, 0);
  while (view.status === 'playing')
    view = unwrap(duel.play(deal, view, duel.botMove('medium', view, random)));
  return finish(duel.review(view, 0, english));
}

test.each([
  ['Missiles', 10, hinted(missiles, {})],
  ['a Missiles duel', 6, duelOfBots],
  ['Treasure Hunt', 10, hinted(treasureHunt, { size: 8, chests: 10, bandits: 5 })],
  ['Treasure Hunt with four chests', 4, hinted(treasureHunt, { size: 8, chests: 4, bandits: 0 })],
])(
  'luck in %s is told in figures that can be true, and evens out',
  (_, most, play) => {
    const games = range(80).map((seed) => {
      const { chances } = play(seededRandom(`luck ${seed}`));
      const [paid, tries, share, chance, ...others] = chances.match(/[\d.]*\d/g).map(Number);
      expect(others).toEqual([]);
      expect(paid).toBeLessThanOrEqual(most);
      expect(Math.abs(share - (100 * paid) / tries)).toBeLessThan(0.51);
      expect(chance).toBeLessThanOrEqual(100);
      return paid - (tries * chance) / 100;
    });
    expect(Math.abs(mean(games))).toBeLessThan(0.6);
  },
  30_000,
);

describe('the verdict on luck', () => {
  /** Follows the hints, except where `stray` names another square. */
  function huntWith(settings, seed, stray) {
    const random = seededRandom(`stray ${seed}`);
    const deal = treasureHunt.deal(random, settings);
    let view = unwrap(treasureHunt.play(deal, []));
    while (view.status === 'playing')
      view = unwrap(
        treasureHunt.play(deal, [moveTo(view, stray(view, random) ?? planFor(view).square)], view),
      );
    return view;
  }

  test.each([
    [missiles, {}],
    [treasureHunt, STANDARD],
    [treasureHunt, WITH_CLUES],
  ])('follows the result of a flawless game (%#)', (game, settings) => {
    const said = range(60).map((seed) => {
      const view = followHints(game, game.deal(seededRandom(`against par ${seed}`), settings));
      const over = view.status === 'won' ? view.turn - reviewOf(game, view).par : Infinity;
      const { Luck } = fieldsOf(game, view);
      expect(Luck).toBe(
        over > 2 ? 'Luck was against you.' : over < -2 ? 'Luck was with you.' : 'Your luck was ordinary.',
      );
      return Luck;
    });
    expect(new Set(said).size).toBe(3);
  });

  test.each([STANDARD, WITH_CLUES])(
    'never blames luck for a walk into a known bandit, with %j',
    (settings) => {
      const left = range(60).flatMap((seed) => {
        let hasBlundered = false;
        const view = huntWith(settings, seed, ({ coins, known, position }) => {
          const bandit = known.findIndex((held, square) => held === 'bandit' && square !== position);
          if (hasBlundered || coins < 70 || bandit < 0) return undefined;
          hasBlundered = true;
          return bandit;
        });
        if (!hasBlundered || view.status !== 'won') return [];
        const { par, mistakes } = reviewOf(treasureHunt, view);
        expect(fieldsOf(treasureHunt, view).Luck).toMatch(
          settings.clues ? /^You found/ : /mistakes cost about \d\d moves/,
        );
        return view.turn - par - (movesLostTo(mistakes) ?? view.turn - par);
      });
      expect(left.length).toBeGreaterThan(10);
      expect(Math.abs(mean(left))).toBeLessThan(4);
    },
  );

  test('evens out over games that ignore the clues', () => {
    const left = range(60).flatMap((seed) => {
      const view = huntWith(WITH_CLUES, seed, (now, random) =>
        planFor(now).aim === 'explore' ? sample(random, knowledgeOf(now).unexplored, 1)[0] : undefined,
      );
      const { par, mistakes } = reviewOf(treasureHunt, view);
      return view.turn - par - movesLostTo(mistakes);
    });
    expect(Math.abs(mean(left))).toBeLessThan(3);
  });
});

describe('the review’s fields', () => {
  const hunt = (squares) =>
    unwrap(treasureHunt.play({ size: 8, chests: [0, 1, 2, 3], bandits: [] }, walk(8, squares)));

  test('each mistake gives the better square’s chance, also where that square is the same', () => {
    const view = unwrap(missiles.play(SAMPLE_DEAL, shotsAt([12, 13, 14])));
    expect(fieldsOf(missiles, view)['Costliest decisions'].match(/Better was `5,4`, at \d/g)).toHaveLength(3);
  });

  test('different better squares are each named', () => {
    const text = fieldsOf(treasureHunt, hunt([40, 41, 40, 16, 17, 16]))['Costliest decisions'];
    expect(text.match(/Better was `.+`, to [A-H]\d/g)).toHaveLength(2);
  });

  test('a blind sweep’s 100% comes with the reason', () => {
    expect(fieldsOf(treasureHunt, hunt([48, 40, 32, 24])).Accuracy).toMatch(/^100%.*dig is pure luck/s);
  });

  test('a game with no moves had no luck', () => {
    expect(fieldsOf(treasureHunt, hunt([]))).not.toHaveProperty('Luck');
  });
});
