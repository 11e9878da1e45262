import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { oddsOf } from '../../src/games/missiles/odds.js';
import { isInner } from '../../src/games/missiles/view.js';
import { english } from '../../src/text/translate.js';
import { missilesGame, POSITIONS_BY_GAME, twinOf } from '../support/arbitraries.js';

describe.each(POSITIONS_BY_GAME)('%s', (_, positions) => {
  test('carrying on from a view equals playing from the start, and leaves that view alone', () => {
    fc.assert(
      fc.property(positions, fc.nat(50), ({ game, deal, moves }, split) => {
        const from = unwrap(game.play(deal, moves.slice(0, split)));
        const copy = structuredClone(from);
        expect(game.play(deal, moves.slice(split), from)).toEqual(game.play(deal, moves));
        expect(from).toEqual(copy);
      }),
    );
  });

  test('the example is legal, and reads back as written', () => {
    fc.assert(
      fc.property(positions, ({ game, deal, moves }) => {
        const view = unwrap(game.play(deal, moves));
        fc.pre(view.status === 'playing');
        const example = game.typing.example(view);
        expect(unwrap(game.play(deal, [example], view)).turn).toBe(view.turn + 1);
        expect(game.typing.read(game.typing.write(example, english), view, english).value).toEqual([example]);
      }),
      { numRuns: 300 },
    );
  });

  test('the legend explains every symbol on the board but the numbers, hidden or revealed', () => {
    fc.assert(
      fc.property(positions, fc.boolean(), ({ game, deal, moves }, reveal) => {
        const { board } = game.scene(
          unwrap(game.play(deal, moves)),
          english,
          reveal ? { revealed: deal } : {},
        );
        expect([...board.legend, ...(board.key ?? [])].map(([glyph]) => glyph)).toEqual(
          expect.arrayContaining([...new Set(board.cells)].filter(({ letter }) => !/\d/.test(letter))),
        );
      }),
    );
  });

  test('a twin is a valid deal that gives the same view', () => {
    fc.assert(
      fc.property(positions, (position) => {
        const { game, deal, moves } = position;
        const twin = game.dealSchema.parse(twinOf(position));
        expect(game.play(twin, moves)).toEqual(game.play(deal, moves));
      }),
    );
  });
});

test('Missiles twins move inner buildings, and only to where the markers allow', () => {
  const inner = ({ buildings }) => buildings.filter((square) => isInner(square, 8));
  const varied = fc.sample(missilesGame, 100).filter((position) => {
    const twin = twinOf(position);
    // The odds are zero everywhere unless the hits and markers are possible together.
    const [last, ...others] = twin.buildings;
    const shots = others.map((square) => ({ square, hit: true }));
    expect(oddsOf({ markers: twin.markers, shots })[last]).toBeGreaterThan(0);
    return inner(position.deal).some((square) => !inner(twin).includes(square));
  });
  expect(varied.length).toBeGreaterThan(80);
});
