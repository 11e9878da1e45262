/**
 * The hot loop of the odds: signed sums over every subset of the markers. It works on flat typed arrays, because
 * a review runs it over 1,024 subsets for each of fifty shots.
 */

/** Squares are numbered for the sums: first the open inner ones, then the inner hits. */
export interface InnerSquares {
  readonly open: number;
  readonly hits: number;
  /** For each marker, the squares whose block it lies in. */
  readonly beside: readonly Uint8Array[];
}

/** Each row is indexed by how many of the unhit buildings are on inner squares. */
export interface InnerWays {
  readonly all: Float64Array;
  /** Counts only the ways with a building on this open square. */
  using(square: number): Float64Array;
}

const MAX_WEIGHT = 9;

export function countInnerWays({ open, hits, beside }: InnerSquares, buildingsLeft: number): InnerWays {
  const width = buildingsLeft + 1;
  const weights = new Uint8Array(open + hits);
  const all = new Float64Array(width);
  const using = new Float64Array(open * width);
  // Row 0 holds the polynomials of the open squares' weights, and row w those with one weight of w left out.
  const polynomials = new Float64Array((MAX_WEIGHT + 1) * width);
  polynomials[0] = 1;
  // Fewer inner buildings could not have left every marker, so their sums would come to zero.
  const fewest = Math.max(0, beside.length - hits);

  // Subsets come in Gray-code order: each differs from the last by one marker, and so has the opposite sign.
  for (let step = 0; step < 1 << beside.length; step++) {
    if (step > 0) {
      const marker = 31 - Math.clz32(step & -step);
      const joins = ((step ^ (step >> 1)) >> marker) & 1;
      for (const square of beside[marker] ?? []) {
        const old = weights[square] ?? 0;
        weights[square] = joins ? old + 1 : old - 1;
        if (square < open) reweigh(polynomials, width, old, weights[square] ?? 0);
      }
    }
    let factor = (beside.length - step) & 1 ? -1 : 1;
    for (let hit = open; hit < weights.length; hit++) factor *= weights[hit] ?? 0;
    if (factor === 0) continue;

    for (let j = fewest; j < width; j++) all[j] = (all[j] ?? 0) + factor * (polynomials[j] ?? 0);
    for (let square = 0, rowsReady = 0; square < open; square++) {
      const weight = weights[square] ?? 0;
      while (rowsReady < weight) leaveOut(polynomials, width, ++rowsReady);
      for (let j = Math.max(fewest, 1); j < width && weight > 0; j++) {
        const at = square * width + j;
        using[at] = (using[at] ?? 0) + factor * weight * (polynomials[weight * width + j - 1] ?? 0);
      }
    }
  }
  return { all, using: (square) => using.subarray(square * width, (square + 1) * width) };
}

/** Divides the generating function by (1 + old·z) and multiplies it by (1 + weight·z). */
function reweigh(polynomials: Float64Array, width: number, old: number, weight: number): void {
  for (let j = 1, below = 1; j < width; j++) {
    const without = (polynomials[j] ?? 0) - old * below;
    polynomials[j] = without + weight * below;
    below = without;
  }
}

/** Fills row `weight` with the generating function divided by (1 + weight·z). */
function leaveOut(polynomials: Float64Array, width: number, weight: number): void {
  for (let j = 0, below = 0; j < width; j++) {
    below = (polynomials[j] ?? 0) - weight * below;
    polynomials[weight * width + j] = below;
  }
}
