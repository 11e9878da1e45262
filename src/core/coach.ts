import type { Board } from './board.js';

/** Advice on a game. It gets the view, so it cannot use anything that the player has not seen. */
export interface Coach<V> {
  hint(view: V): Hint;
  /** Judges each move up to this view by what was known when it was made. */
  review(view: V): Review;
}

export interface Hint {
  /** As Type… accepts it. */
  readonly move: string;
  readonly reason: string;
  readonly map?: Board;
}

export interface Review {
  /** From 0 to 1, and what that measures. */
  readonly accuracy: number;
  readonly accuracyMeans: string;
  readonly luck: string;
  /** The moves that following the hints takes on average. */
  readonly par: number;
  /** Every mistake, in any order. */
  readonly mistakes: readonly Mistake[];
}

export interface Mistake {
  /** Counted from 1. */
  readonly turn: number;
  /** In the game's own unit. It only ranks mistakes. */
  readonly cost: number;
  readonly what: string;
  readonly better: string;
}
