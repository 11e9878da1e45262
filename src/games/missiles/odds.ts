import { choose, range, type Square } from '../../core/grid.js';
import { countInnerWays } from './inner-ways.js';
import { BUILDINGS, blockAround, isInner, type MissilesView, SIZE } from './view.js';

/*
 * Every placement of the buildings is equally likely, and is weighted by the chance that its inner buildings
 * leave exactly the markers seen. By inclusion–exclusion, that chance is the signed sum, over the subsets S of
 * the markers, of the chance that all markers land in S. That in turn is the product over the inner buildings
 * of w / 9, where w counts the members of S in the building's block. Summing such a product over every way to
 * place j buildings gives the j-th elementary symmetric polynomial of the open squares' weights.
 *
 * The signed sums cancel almost entirely, so they are kept in whole numbers, which doubles hold exactly at this
 * size (under 2^53). The ninths and the edge squares come in only afterwards.
 */

const BLOCK = 9;

/** The exact chance that each square holds a building that has not been hit. Tests check it on smaller games. */
export function oddsOf(
  { markers, shots }: Pick<MissilesView, 'markers' | 'shots'>,
  size: number = SIZE,
  buildings: number = BUILDINGS,
): number[] {
  const squares = range(size ** 2);
  const isScanned = (square: Square) => isInner(square, size);
  const fired = new Set(shots.map(({ square }) => square));
  const hits = shots.filter(({ hit }) => hit).map(({ square }) => square);
  const open = squares.filter((square) => !fired.has(square));
  const left = buildings - hits.length;
  const inner = open.filter(isScanned);
  const edges = open.length - inner.length;
  const blocks = [...inner, ...hits.filter(isScanned)].map((square) => blockAround(square, size));
  const beside = markers.map((marker) =>
    Uint8Array.from(range(blocks.length).filter((index) => blocks[index]?.includes(marker))),
  );
  const ways = countInnerWays({ open: inner.length, hits: blocks.length - inner.length, beside }, left);

  /** Completes each count with the ways to put the other buildings on the edge. */
  const weigh = (counts: Float64Array, edgeSquares: number, toPlace: number) =>
    counts.reduce(
      (total, count, inside) => total + (count / BLOCK ** inside) * choose(edgeSquares, toPlace - inside),
      0,
    );

  const total = weigh(ways.all, edges, left);
  const onEdge = weigh(ways.all, edges - 1, left - 1);
  return squares.map((square) => {
    if (fired.has(square) || total === 0) return 0;
    return (isScanned(square) ? weigh(ways.using(inner.indexOf(square)), edges, left) : onEdge) / total;
  });
}
