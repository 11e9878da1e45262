import type { Board } from './board.js';
import { type Point, sum } from './grid.js';
import type { Key, Translate } from './phrase.js';
import type { View } from './view.js';

/** Advice on a game. It gets the view, so it cannot use anything that the player has not seen. */
export interface Coach<V> {
  hint(view: V, t: Translate): Hint;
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
  /** A sentence that says what the accuracy measures. */
  readonly measure: string;
  /** What the accuracy cannot tell about this kind of game. */
  readonly caveat?: string;
  /** A sentence that sets the player's finds against the chances that they had. */
  readonly chances?: string;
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
  /** How many moves it added to the game, on average. It is left out where that cannot be worked out. */
  readonly moves?: number;
  /** Whole sentences: what was played. */
  readonly what: string;
  /** The better move, as a sentence. */
  readonly better?: string;
  /** The general rule behind it. A review shows each one once. */
  readonly lesson?: string;
}

/** A shot or a dig, with the chance that it had when it was made. */
export interface Gamble {
  readonly chance: number;
  readonly paid: boolean;
}

/**
 * Sets the share of gambles that paid against their average chance. The chances added up are no count to expect:
 * every miss raises the next chance, so their sum can pass the number of things hidden.
 */
export function describeChances(
  gambles: readonly Gamble[],
  key: Extract<Key, `${string}.review.chances`>,
  t: Translate,
): string | undefined {
  const tries = gambles.length;
  if (tries === 0) return undefined;
  const paid = gambles.filter((gamble) => gamble.paid).length;
  const chances = sum(gambles.map(({ chance }) => chance));
  return t(key, { paid, tries, share: paid / tries, chance: chances / tries });
}

/** Luck of up to this many moves, either way, is ordinary. */
const ORDINARY_MOVES = 2;

/** The moves that all of the mistakes added, unless the cost of any of them cannot be put in moves. */
export function movesLostTo(mistakes: readonly Mistake[]): number | undefined {
  const costs = mistakes.flatMap(({ moves }) => moves ?? []);
  return costs.length === mistakes.length ? sum(costs) : undefined;
}

/**
 * Luck is what is left of the gap to par once the cost of the mistakes is taken off. A loss has no such gap, so it is
 * bad luck only if it was flawless. A game that was given up, or whose mistakes have no cost in moves, gets no verdict.
 */
export function luckIn(
  { status, turn }: View,
  { par, mistakes }: Review,
): 'good' | 'ordinary' | 'bad' | undefined {
  if (status === 'lost') return mistakes.length === 0 ? 'bad' : undefined;
  const lost = movesLostTo(mistakes);
  if (status === 'playing' || lost === undefined) return undefined;
  const unexplained = turn - par - lost;
  if (Math.abs(unexplained) <= ORDINARY_MOVES) return 'ordinary';
  return unexplained > 0 ? 'bad' : 'good';
}
