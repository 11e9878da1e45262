import type { Point, Square } from './grid.js';
import type { Phrase, Translate } from './phrase.js';
import type { View } from './view.js';

/** How a move is pressed. */
export type Pad<V = View> = AimPad<V> | SquarePad<V>;

/**
 * A button for each square, for a board of five by five. That leaves no room for Type…, Hint, Menu or Give up.
 * Every deal must start with its bottom left square open: Play lies there, and a second tap on it must not fire.
 */
export interface SquarePad<V> {
  readonly kind: 'squares';
  /** Whether a square is known, so that pressing it does nothing. */
  isOpen(view: V, square: Square): boolean;
  /** Whether it is an open square with a number, through which a hint can be asked for. */
  isClue(view: V, square: Square): boolean;
  /** What an open square tells the player who presses it. */
  explain(view: V, square: Square): Phrase;
}

/** Two rows of column buttons and two of row buttons. */
export interface AimPad<V = View> {
  readonly kind: 'aim';
  /** The label in Type…. */
  prompt(t: Translate): string;
  /** The column aimed at when a game starts, if any. */
  readonly initialAim: number | null;
  /** Whether a chosen column stays chosen after a move. */
  readonly keepsAim: boolean;
  /** The square that moves are counted from. */
  origin(view: V): Point;
  columnLabel(x: number): string;
  rowLabel(y: number): string;
}
