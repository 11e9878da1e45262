import type { Square } from '../../core/grid.js';
import { ALL, type Mask, maskOf, NEIGHBOURS, sizeOf } from './masks.js';
import { BUILDINGS, type Cell, SQUARES } from './view.js';

/** One thing that follows from one clue, from two together, or from the total. */
export interface Deduction {
  /** None for the total. Of two, the first needs at least as many buildings as the second. */
  readonly clues: readonly Clue[];
  /** The squares that were still in question before it. */
  readonly undecided: Mask;
  /** What it shows. It has either buildings or empty squares, and not both. */
  readonly buildings: Mask;
  readonly empties: Mask;
}

export interface Clue {
  readonly square: Square;
  /** How many of its buildings have yet to be hit, and the undecided squares that they could be on. */
  readonly need: number;
  readonly among: Mask;
}

/**
 * The shortest chain of deductions that ends in a building. Every link before the last uses two clues to rule squares
 * out. The squares around a clue that has all of its buildings are plainly empty, and that takes no link.
 *
 * It is empty if every building has been hit, or if the position would need a guess.
 */
export function shortestProof(cells: readonly Cell[]): Deduction[] {
  const hits = maskOf(SQUARES.filter((square) => cells[square] === 'hit'));
  const numbers = SQUARES.flatMap((square) => {
    const [count, around] = [cells[square], NEIGHBOURS[square] ?? 0];
    return typeof count === 'number' ? { square, need: count - sizeOf(around & hits), among: around } : [];
  });
  let start = ALL & ~hits & ~maskOf(numbers.map(({ square }) => square));
  for (const { need, among } of numbers) if (need === 0) start &= ~among;

  // A breadth-first search: a map's loop also visits the entries that are added during it.
  const chains = new Map<Mask, Deduction[]>([[start, []]]);
  for (const [undecided, chain] of chains) {
    const clues = numbers
      .map((clue) => ({ ...clue, among: clue.among & undecided }))
      .filter(({ among }) => among);
    const found = deductionsFrom(clues, undecided, BUILDINGS - sizeOf(hits));
    const last = found.find(({ buildings }) => buildings);
    if (last) return [...chain, last];
    for (const next of found)
      if (!chains.has(undecided & ~next.empties)) chains.set(undecided & ~next.empties, [...chain, next]);
  }
  return [];
}

/** Everything that follows at once, the easiest first. */
function deductionsFrom(clues: readonly Clue[], undecided: Mask, buildingsLeft: number): Deduction[] {
  const fromOne = clues
    .filter(({ need, among }) => sizeOf(among) === need)
    .map((clue) => ({ clues: [clue], buildings: clue.among, empties: 0 }));
  const fromTotal =
    sizeOf(undecided) === buildingsLeft ? [{ clues: [], buildings: undecided, empties: 0 }] : [];
  const squaresInPlay = (pair: Pick<Deduction, 'clues'>) =>
    sizeOf(pair.clues.reduce((mask, { among }) => mask | among, 0));
  const fromTwo = clues
    .flatMap((first) => clues.flatMap((second) => fromPair(first, second) ?? []))
    .sort((a, b) => squaresInPlay(a) - squaresInPlay(b));
  return [...fromOne, ...fromTotal, ...fromTwo].map((deduction) => ({ ...deduction, undecided }));
}

/**
 * The squares that two clues share hold at most what the second needs. If the first then has just enough squares of its
 * own for the rest, those are buildings. If it has none, its buildings are all in the shared squares and satisfy the
 * second too, whose other squares are empty.
 */
function fromPair(first: Clue, second: Clue): Omit<Deduction, 'undecided'> | undefined {
  const [own, others] = [first.among & ~second.among, second.among & ~first.among];
  if (!(first.among & second.among) || !(own | others) || first.need - second.need !== sizeOf(own))
    return undefined;
  return { clues: [first, second], buildings: own, empties: own ? 0 : others };
}
