import type { Board } from './board.js';
import type { Point } from './grid.js';
import type { Translate } from './phrase.js';

/** Advice on a game. It gets the view, so it cannot use anything that the player has not seen. */
export interface Coach<V> {
  hint?(view: V, t: Translate): Hint;
  /**
   * Judges each move by what was known when it was made, up to the first `MOVE_LIMIT`. It yields after every few
   * milliseconds of work, so that the caller can serve other players meanwhile.
   */
  review(view: V, t: Translate): Generator<void, Review>;
}

export interface Hint {
  readonly move: Point;
  readonly reason: string;
  /** Shown in place of the board. */
  readonly map?: Board;
}

export interface Review {
  /** From 0 to 1. */
  readonly accuracy: number;
  /** A game that needs none has none. */
  readonly luck?: string;
  /** The moves that good play takes on average. */
  readonly par: number;
  /** Every mistake, in any order. */
  readonly mistakes: readonly Mistake[];
}

export interface Mistake {
  /** Counted from 1. */
  readonly turn: number;
  /** In the game's own unit. It only ranks mistakes. */
  readonly cost: number;
  /** Whole sentences: what was played, and the better move. */
  readonly what: string;
  /** The general rule behind it. A review shows each one once. */
  readonly lesson?: string;
}
