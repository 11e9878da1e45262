import { pointOf, type Square, squareAt } from '../../core/grid.js';
import { type Random, sample } from '../../core/random.js';
import { openingCells, type RadarDeal } from './rules.js';
import { solve } from './solver.js';
import { BUILDINGS, SIZE, SQUARES } from './view.js';

const LAST = SIZE - 1;
const CORNERS = [0, LAST, LAST * SIZE, SIZE ** 2 - 1];

/** Deals a board that can be reasoned out, with no clue to spare. A `hard` one needs two clues at once somewhere. */
export function generate(random: Random, hard: boolean): RadarDeal {
  for (;;) {
    const deal = pruned(random, sample(random, SQUARES, BUILDINGS));
    const corner = deal && CORNERS.find((square) => deal.clues.includes(square));
    if (!deal || corner === undefined) continue;
    if (!hard || solve(openingCells(deal)).steps.some(({ clues }) => clues.length === 2))
      return turned(deal, corner);
  }
}

/** Opens every empty square, and then closes each one that the solver can do without. */
function pruned(random: Random, buildings: readonly Square[]): RadarDeal | undefined {
  const empties = SQUARES.filter((square) => !buildings.includes(square));
  const cells = openingCells({ buildings, clues: empties });
  if (!solve(cells).isSolved) return undefined;
  for (const square of sample(random, empties, empties.length)) {
    const count = cells[square];
    cells[square] = undefined;
    if (!solve(cells).isSolved) cells[square] = count;
  }
  return { buildings, clues: empties.filter((square) => cells[square] !== undefined) };
}

/** Mirrors the board to bring an open corner to the bottom left, as a pad of squares requires. */
function turned({ buildings, clues }: RadarDeal, corner: Square): RadarDeal {
  const [cornerX, cornerY] = pointOf(corner, SIZE);
  const mirror = (square: Square) => {
    const [x, y] = pointOf(square, SIZE);
    return squareAt([cornerX === 0 ? x : LAST - x, cornerY === LAST ? y : LAST - y], SIZE);
  };
  return { buildings: buildings.map(mirror), clues: clues.map(mirror) };
}
