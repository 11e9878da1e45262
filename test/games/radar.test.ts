import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointOf, range } from '../../src/core/grid.js';
import { sample, seededRandom } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { radar } from '../../src/games/radar/index.js';
import { roundsFor } from '../../src/games/radar/levels.js';
import { maskOf } from '../../src/games/radar/masks.js';
import { openingCells } from '../../src/games/radar/rules.js';
import { shortestProof } from '../../src/games/radar/solver.js';
import { english } from '../../src/text/translate.js';
import { radarGame } from '../support/arbitraries.js';
import { drawn, squaresOf } from '../support/boards.js';

const touches = (a, b) =>
  a !== b && Math.abs((a % 5) - (b % 5)) <= 1 && Math.abs(Math.floor(a / 5) - Math.floor(b / 5)) <= 1;

/** Every placement of five buildings that agrees with the cells, found without the solver. */
function placements(cells, chosen = [], from = 0) {
  const counts = (fits) =>
    cells.every(
      (cell, at) => typeof cell !== 'number' || fits(chosen.filter((one) => touches(one, at)).length, cell),
    );
  if (!counts((found, cell) => found <= cell)) return [];
  if (chosen.length < 5)
    return range(25).flatMap((square) =>
      square < from || typeof cells[square] === 'number'
        ? []
        : placements(cells, [...chosen, square], square + 1),
    );
  const isWhole =
    counts((found, cell) => found === cell) &&
    cells.every((cell, at) => cell !== 'hit' || chosen.includes(at));
  return isWhole ? [chosen] : [];
}

const deals = fc
  .tuple(fc.string(), fc.constantFrom(0, 1, 2))
  .map(([seed, level]) => ({ level, deal: radar.deal(seededRandom(seed), { level }) }));

/**
 * Counts rounds as the rules word them, with no use of the deal or of the dealer's reasoning: a square is given when
 * every way of filling the squares around one clue, or two, agrees on it.
 */
function roundsByTrial(cells) {
  const known = cells.map((cell) => (cell === undefined ? undefined : 0));
  const unknown = () => range(25).filter((square) => known[square] === undefined);
  const clues = range(25).filter((square) => cells[square] !== undefined);
  function givenBy(...some) {
    const open = unknown().filter((square) => some.some((clue) => touches(square, clue)));
    const bitsOf = some.map((clue) => open.flatMap((square, bit) => (touches(square, clue) ? [bit] : [])));
    const needs = some.map(
      (clue) => cells[clue] - range(25).filter((square) => known[square] && touches(square, clue)).length,
    );
    const ways = range(2 ** open.length).filter((way) =>
      bitsOf.every((bits, index) => bits.filter((bit) => (way >> bit) & 1).length === needs[index]),
    );
    return open.flatMap((square, bit) =>
      ways.every((way) => ((way ^ ways[0]) >> bit) % 2 === 0) ? [[square, (ways[0] >> bit) & 1]] : [],
    );
  }
  for (let rounds = 0; ; ) {
    const left = 5 - known.filter(Boolean).length;
    if (left === 0 || left === unknown().length) return rounds;
    let given = clues.flatMap((clue) => givenBy(clue));
    if (given.length === 0) {
      given = clues.flatMap((one) =>
        clues.filter((other) => other > one).flatMap((other) => givenBy(one, other)),
      );
      rounds++;
    }
    if (given.length === 0) return undefined;
    for (const [square, holds] of given) known[square] = holds;
  }
}

test('a board takes as many rounds as its level says, by a solver of its own', () => {
  fc.assert(
    fc.property(deals, ({ deal, level }) => {
      expect(Math.min(roundsByTrial(openingCells(deal)), 2)).toBe(level);
    }),
    { numRuns: 150 },
  );
});

test('every board has one solution, by brute force, and no clue to spare', () => {
  fc.assert(
    fc.property(deals, ({ deal }) => {
      const cells = openingCells(deal);
      expect(placements(cells)).toEqual([deal.buildings.toSorted((a, b) => a - b)]);
      const without = (clue) => roundsFor(maskOf(deal.buildings), maskOf(deal.clues) & ~(1 << clue));
      expect(deal.clues.filter((clue) => without(clue) !== undefined)).toEqual([]);
      expect(deal.clues).toContain(20);
    }),
    { numRuns: 200 },
  );
});

test('a building that no clue touches follows from the total', () => {
  const picture = 'BBooo BBooo ooooo ooooo ooooB';
  const cells = openingCells({ buildings: squaresOf(picture, 'B'), clues: squaresOf(picture, 'o') });
  for (const hit of [1, 5, 6, 24]) cells[hit] = 'hit';
  expect(shortestProof(cells)).toMatchObject([{ clues: [], buildings: 1 }]);
});

/**
 * Checks a step as a player would, from its picture alone. It tries every way of filling the undecided squares around
 * the lettered clues, or around none for the total, and requires those that fit to agree with the marks.
 */
function expectSound({ picture }, cells, provedEmpty) {
  const marked = (letters) => range(25).filter((at) => letters.includes(picture.cells[at].letter));
  const hitsAround = (clue) => range(25).filter((at) => cells[at] === 'hit' && touches(at, clue)).length;
  const isPlain = (square) =>
    range(25).some((clue) => touches(square, clue) && cells[clue] === hitsAround(clue));
  expect(marked('.').filter((square) => !isPlain(square) && !provedEmpty.includes(square))).toEqual([]);

  const clues = marked('AB');
  const open = marked('-+*x').filter(
    (square) => clues.length === 0 || clues.some((clue) => touches(square, clue)),
  );
  const fits = (way) =>
    clues.length === 0
      ? way.length + marked('H').length === 5
      : clues.every(
          (clue) => way.filter((at) => touches(at, clue)).length + hitsAround(clue) === cells[clue],
        );
  const ways = range(2 ** open.length)
    .map((bits) => open.filter((_, bit) => (bits >> bit) & 1))
    .filter(fits);
  expect(ways.length).toBeGreaterThan(0);
  expect(marked('*x').length).toBeGreaterThan(0);
  for (const way of ways) {
    expect(marked('*').filter((square) => !way.includes(square))).toEqual([]);
    expect(marked('x').filter((square) => way.includes(square))).toEqual([]);
  }
  expect(marked('+')).toEqual(
    clues.length === 2 ? open.filter((square) => clues.every((clue) => touches(square, clue))) : [],
  );
  return marked('x');
}

test.each([0, 1, 2])(
  'hints win every board of level %i, also after misses, and each step follows from its picture',
  (level) => {
    let mostSteps = 0;
    for (const seed of range(60)) {
      const random = seededRandom(`steps ${level} ${seed}`);
      const deal = radar.deal(random, { level });
      let view = unwrap(radar.play(deal, []));
      while (view.status === 'playing') {
        const steps = radar.tutor.steps(view, english, true);
        const provedEmpty = [];
        for (const step of steps) provedEmpty.push(...expectSound(step, view.cells, provedEmpty));
        expect(steps.map(({ targets }) => targets.length > 0)).toEqual(
          steps.map((_, at) => at === steps.length - 1),
        );
        mostSteps = Math.max(mostSteps, steps.length);
        const empties = range(25).filter(
          (at) => view.cells[at] === undefined && !deal.buildings.includes(at),
        );
        const misses = view.turn - view.hits < seed % 3 && random(3) === 0;
        const [square] = sample(random, misses ? empties : steps.at(-1).targets, 1);
        view = unwrap(radar.play(deal, [pointOf(square, 5)], view));
      }
      expect(view.status).toBe('won');
    }
    expect(mostSteps > 1).toBe(level > 0);
  },
);

const PICTURE = 'Bo--B oo--- ----B B---- o---B';
const DEAL = { buildings: squaresOf(PICTURE, 'B'), clues: squaresOf(PICTURE, 'o') };
const after = (...squares) =>
  radar.play(
    DEAL,
    squares.map((square) => pointOf(square, 5)),
  );

test('a miss opens its square, a third loses, and five hits win on the last missile', () => {
  const { board } = radar.scene(after(0, 9).value, english);
  expect(drawn(board)).toEqual(['H1---', '11--2', '-----', '-----', '1----']);
  expect(after(9, 8).value.status).toBe('playing');
  expect(after(9, 8, 7).value).toMatchObject({ status: 'lost', turn: 3 });
  expect(after(9, 8, ...DEAL.buildings).value).toMatchObject({ status: 'won', turn: 7 });
  expect([after(1), after(0, 0), radar.play(DEAL, [[5, 0]])].map(({ ok }) => ok)).toEqual([
    false,
    false,
    false,
  ]);
});

test('a review goes back to what was known before each miss', () => {
  fc.assert(
    fc.property(radarGame, ({ deal, moves }) => {
      const view = unwrap(radar.play(deal, moves));
      const before = radar.tutor.beforeMisses(view);
      expect(before).toHaveLength(view.turn - view.hits);
      for (const earlier of before)
        expect(earlier).toEqual(unwrap(radar.play(deal, moves.slice(0, earlier.turn))));
    }),
  );
});
