import type { Board } from './board.js';
import type { Square } from './grid.js';
import type { Translate } from './phrase.js';

/** The coach of a game that can be reasoned out with no guessing. It gets the view, so it knows no more than the player. */
export interface Tutor<V> {
  /** The fewest steps that lead from this position to a certain move. Only the last of them has `targets`. */
  steps(view: V, t: Translate, asText: boolean): Step[];
  /** The position before each miss of a game. */
  beforeMisses(view: V): V[];
}

/** One thing that a person could work out. */
export interface Step {
  /** The board, with marks on the clues that the step uses and on the squares that it speaks of. */
  readonly picture: Board;
  /** What follows, and why. It refers to the marks, and to no coordinates. */
  readonly reason: string;
  /** The squares that it proves to be hits. */
  readonly targets: readonly Square[];
}
