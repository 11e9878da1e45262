import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { seededRandom } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { missiles } from '../../src/games/missiles/index.js';
import { placeBuildings, uav } from '../../src/games/missiles/rules.js';
import { drawBoard } from '../../src/games/missiles/scene.js';
import { blockAround, isInner } from '../../src/games/missiles/view.js';
import { english } from '../../src/text/translate.js';
import {
  drawn,
  emptySquares,
  missilesDeal,
  reasonOf,
  rowsOf,
  SAMPLE_DEAL,
  shotsAt,
} from '../support/boards.js';

const after = (deal, moves) => unwrap(missiles.play(deal, moves));

test('the sample game, board by board', () => {
  const shots = [
    [1, 2],
    [3, 2],
    [2, 1],
    [2, 3],
    [3, 1],
    [1, 3],
  ];
  const boards = `
    -------- -------- -------- -------- -------- -------- --------
    -------- -------- -------- --x----- --x----- --xH---- --xH----
    --u----- -xu----- -xux---- -xux---- -xux---- -xux---- -xux----
    ------u- ------u- ------u- ------u- --x---u- --x---u- -Hx---u-
    --u----- --u----- --u----- --u----- --u----- --u----- --u-----
    ----u--- ----u--- ----u--- ----u--- ----u--- ----u--- ----u---
    -------- -------- -------- -------- -------- -------- --------
    -------- -------- -------- -------- -------- -------- --------`;
  const hits = [0, 0, 0, 0, 0, 1, 2];
  for (const turn of range(7)) {
    const { board, fields } = missiles.scene(after(SAMPLE_DEAL, shots.slice(0, turn)), english);
    const rows = rowsOf(boards).filter((_, index) => index % 7 === turn);
    expect(drawn(board)).toEqual(rows);
    for (const axis of [board.columns, board.rows])
      expect(axis.map(({ letter }) => letter).join('')).toBe('01234567');
    expect(fields.map(({ value }) => value)).toEqual([
      `${50 - turn} left`,
      `${hits[turn]} of 10`,
      '2,2 · 6,3 · 2,4 · 4,5',
    ]);
  }
});

describe('rules', () => {
  const { buildings } = SAMPLE_DEAL;
  const misses = emptySquares(SAMPLE_DEAL);

  test('a marker hides no building, and shooting it keeps the clue', () => {
    const deal = missilesDeal('BBBBBBBB -------- --U--u-- ------B- -------- -------- -------- --------');
    const view = after(deal, [
      [2, 2],
      [5, 2],
    ]);
    expect(drawn(drawBoard(view, english))[2]).toBe('--H--x--');
    expect(missiles.scene(view, english).fields[2].value).toBe('2,2 · 5,2');
    expect(drawn(drawBoard(after(deal, []), english, deal.buildings))[2]).toBe('--B--u--');
  });

  test('the fiftieth missile can win', () => {
    expect(after(SAMPLE_DEAL, shotsAt([...misses.slice(0, 40), ...buildings]))).toMatchObject({
      status: 'won',
      turn: 50,
    });
  });

  test('running out loses', () => {
    const shots = shotsAt([...misses.slice(0, 41), ...buildings.slice(0, 9)]);
    expect(after(SAMPLE_DEAL, shots.slice(0, 49)).status).toBe('playing');
    expect(after(SAMPLE_DEAL, shots)).toMatchObject({ status: 'lost', hits: 9 });
  });

  test.each([
    [
      [
        [3, 1],
        [3, 1],
      ],
      'twice',
    ],
    [[[8, 0]], 'off the board'],
    [[[0, -1]], 'off the board'],
    [shotsAt(range(52)), '2 missiles more'],
  ])('refusal %#', (moves, reason) => {
    expect(reasonOf(missiles.play(SAMPLE_DEAL, moves))).toContain(reason);
    const from = after(SAMPLE_DEAL, moves.slice(0, -1).slice(0, 9));
    expect(reasonOf(missiles.play(SAMPLE_DEAL, moves.slice(from.turn), from))).toContain(reason);
  });

  test('a salvo stops at the win, but an illegal tail is refused even then, so it is no free probe', () => {
    expect(after(SAMPLE_DEAL, shotsAt([...buildings, misses[0]]))).toMatchObject({ status: 'won', turn: 10 });
    expect(missiles.play(SAMPLE_DEAL, shotsAt([...buildings, buildings[0]])).ok).toBe(false);
  });
});

describe('the news', () => {
  const newsOf = (squares, salvo) => {
    const { report, detail } = missiles.scene(after(SAMPLE_DEAL, shotsAt(squares)), english, { salvo });
    return [report, detail];
  };

  test('the first board gives the goal and the rule of the markers', () => {
    expect(newsOf([])).toEqual([expect.stringMatching('10 hidden buildings'), expect.stringMatching('Edge')]);
    expect(newsOf([11])).toEqual(['A hit at 3,1!', undefined]);
  });

  test('a salvo names its own hits', () => {
    expect(newsOf([0, 11, 12, 25], 3)).toEqual(['2 hits in 3 shots.', 'Hits at 3,1 · 1,3.']);
    expect(newsOf([11, 12], 2)).toEqual(['1 hit in 2 shots.', 'A hit at 3,1.']);
    expect(newsOf([0, 1, 2], 2)).toEqual(['No hits in 2 shots.', undefined]);
    const longest = newsOf([...emptySquares(SAMPLE_DEAL).slice(0, 40), ...SAMPLE_DEAL.buildings], 50);
    for (const line of longest) expect(line.length).toBeLessThan(250);
  });
});

describe('dealing', () => {
  test('ten distinct buildings; sorted markers that all and only the inner ones explain', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const { buildings, markers } = missiles.deal(seededRandom(seed), {});
        const inner = buildings.filter((square) => isInner(square, 8));
        expect(new Set(buildings).size).toBe(10);
        expect(markers).toEqual([...new Set(markers)].sort((a, b) => a - b));
        expect(markers.length).toBeLessThanOrEqual(inner.length);
        for (const building of inner)
          expect(blockAround(building, 8).some((square) => markers.includes(square))).toBe(true);
        for (const marker of markers)
          expect(inner.flatMap((square) => blockAround(square, 8))).toContain(marker);
      }),
    );
  });

  test('buildings favour no square, and markers none of their nine', () => {
    const random = seededRandom('uniform');
    const tally = (squares) => range(64).map((square) => squares.filter((one) => one === square).length);
    for (const times of tally(range(3200).flatMap(() => placeBuildings(random))))
      expect(Math.abs(times - 500)).toBeLessThan(85);
    const markers = tally(range(4500).flatMap(() => uav(random, [9, 0, 7, 63])));
    expect(range(64).filter((square) => markers[square] > 0)).toEqual([0, 1, 2, 8, 9, 10, 16, 17, 18]);
    for (const times of markers.filter(Boolean)) expect(Math.abs(times - 500)).toBeLessThan(85);
  });
});
