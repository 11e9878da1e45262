import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { treasureHunt } from '../../src/games/treasure-hunt/index.js';
import { STANDARD, setup } from '../../src/games/treasure-hunt/settings.js';
import { english } from '../../src/text/translate.js';
import { huntGame, huntSettings } from '../support/arbitraries.js';
import { drawn, huntDeal, losingRoute, reasonOf, rowsOf, walk } from '../support/boards.js';

const DEAL = huntDeal(`
  $------$
  --------
  --------
  --------
  --------
  --------
  -B------
  -$$-----`);
const [A8, H8, B1, C1] = DEAL.chests;
const [B2] = DEAL.bandits;
const A1 = 56;

const after = (squares) => unwrap(treasureHunt.play(DEAL, walk(8, squares)));

describe('rules', () => {
  test('only the landing square counts, and every visited square looks alike', () => {
    const view = after([59, C1, B2, 33]);
    expect(drawn(treasureHunt.scene(view, english).board)).toEqual(
      rowsOf(`
        --------
        --------
        --------
        --------
        -@------
        --------
        -o------
        o-oo----`),
    );
    expect(after([59]).coins).toBe(0);
  });

  test('a chest pays three times and is then a bandit', () => {
    expect(after([B1, A1, B1])).toMatchObject({ coins: 20, chests: 4, bandits: 1 });
    expect(after([B1, A1, B1, A1, B1])).toMatchObject({ coins: 30, chests: 3, bandits: 2 });
    expect(after([B1, A1, B1, A1, B1, A1, B1])).toMatchObject({ coins: 0, chests: 3, bandits: 2 });
  });

  test('a bandit takes everything and stays', () => {
    expect(after([B1, C1, B2])).toMatchObject({ coins: 0, bandits: 1 });
    expect(after([B1, B2, C1, B2]).coins).toBe(0);
  });

  test('the win is checked before the loss', () => {
    const view = after([A8, H8, B2, B1, C1, A8, H8, B1, C1, A8, H8, B1, C1]);
    expect(view).toMatchObject({ coins: 100, chests: 0, status: 'won' });
    expect(treasureHunt.ending(view, english)).toBe('You won in 13 moves!');
  });

  test('a hopeless game says so, and goes on until the chests are gone', () => {
    expect(treasureHunt.scene(after([A8, H8, B2]), english).detail).toBeUndefined();
    const hopeless = after([A8, H8, B1, B2]);
    expect(hopeless.status).toBe('playing');
    expect(treasureHunt.scene(hopeless, english).detail).toMatch(/^⚠️.*no longer be won/);
    expect(treasureHunt.scene(after(losingRoute(DEAL)), english).detail).toBeUndefined();
    expect(after(losingRoute(DEAL))).toMatchObject({ status: 'lost', chests: 0, bandits: 5, turn: 23 });
  });

  test('the report gives the goal, and then what each move found', () => {
    const route = [B2, B1, A1, B1, C1, B1, B2];
    expect(
      [0, 1, 2, 3, 6, 7].map((turn) => treasureHunt.scene(after(route.slice(0, turn)), english).report),
    ).toEqual([
      'Find chests to collect 100 coins.',
      'A bandit at B2! You had no coins.',
      'A chest at B1: +10 coins!',
      'Nothing at A1.',
      '+10 coins! Chest B1 is now a bandit.',
      'A bandit at B2 took 40 coins!',
    ]);
  });

  test('revealing shows chests and bandits as they are now', () => {
    const rows = drawn(
      treasureHunt.scene(after([B1, C1, B1, C1, B1, 59]), english, { revealed: DEAL }).board,
    );
    expect([rows[0], rows[6], rows[7]]).toEqual(['$------$', '-B------', 'oB$@----']);
  });

  test.each([
    [[0, 0], 'stand still'],
    [[-1, 0], 'can’t go left'],
    [[0, 1], 'can’t go down'],
    [[8, 0], 'at most 7 right'],
    [[1, -8], 'at most 7 up'],
  ])('%j is refused', (move, reason) => {
    expect(reasonOf(treasureHunt.play(DEAL, [move]))).toContain(reason);
  });
});

test('everything gets a square of its own, and never the start', () => {
  fc.assert(
    fc.property(huntSettings, fc.string(), (settings, seed) => {
      const { size, chests, bandits } = treasureHunt.deal(seededRandom(seed), settings);
      expect({ size, chests: chests.length, bandits: bandits.length }).toEqual(settings);
      const squares = [size * (size - 1), ...chests, ...bandits];
      expect(new Set(squares).size).toBe(squares.length);
      expect(squares.filter((square) => square < 0 || square >= size * size)).toEqual([]);
    }),
  );
});

test('coins and chests agree with a count of the visits', () => {
  fc.assert(
    fc.property(huntGame, ({ deal, route }) => {
      const view = unwrap(treasureHunt.play(deal, walk(deal.size, route)));
      const made = route.slice(0, view.turn);
      const visit = (index) => made.slice(0, index + 1).filter((square) => square === made[index]).length;
      const isChest = (index) => deal.chests.includes(made[index]);
      const robbed = made.findLastIndex(
        (square, index) => deal.bandits.includes(square) || (isChest(index) && visit(index) > 3),
      );
      const spent = made.filter((_, index) => isChest(index) && visit(index) === 3).length;
      expect(view.coins).toBe(10 * made.filter((_, index) => index > robbed && isChest(index)).length);
      expect([view.chests, view.bandits]).toEqual([deal.chests.length - spent, deal.bandits.length + spent]);
      expect(view.payouts).toBe(
        3 * deal.chests.length - made.filter((_, index) => isChest(index) && visit(index) <= 3).length,
      );
    }),
  );
});

describe('settings', () => {
  test.each([
    [{ size: '10' }, { size: 10, chests: 16, bandits: 8 }],
    [
      { size: '12', bandits: '0' },
      { size: 12, chests: 22, bandits: 0 },
    ],
    [{ chests: ' ４ ' }, { size: 8, chests: 4, bandits: 5 }],
    [{ chests: '58' }, { size: 8, chests: 58, bandits: 5 }],
  ])('%j', (typed, value) => {
    expect(setup.change(STANDARD, typed)).toEqual({ ok: true, value });
  });

  test.each([
    [{ chests: '3' }, 'at least 4'],
    [{ bandits: '-1' }, '0 or more'],
    [{ chests: '59' }, 'room for 63'],
    [{ size: '9' }, '8, 10 or 12'],
    [{ chests: '4.5' }, 'whole number'],
    [{ bandits: '' }, 'whole number'],
  ])('%j is refused', (typed, reason) => {
    expect(reasonOf(setup.change(STANDARD, typed))).toMatch(reason);
  });
});
