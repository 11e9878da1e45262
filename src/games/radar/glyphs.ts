import type { Glyph } from '../../core/board.js';

export const UNKNOWN: Glyph = { emoji: '🟦', letter: '-' };
export const HIT: Glyph = { emoji: '💥', letter: 'H' };
export const BUILDING: Glyph = { emoji: '🏭', letter: 'B' };

// The marks in a hint's picture. They differ in shape, and not in colour alone.

/** The one or two clues that a step uses. */
export const LETTERS: readonly [Glyph, Glyph] = [
  { emoji: '🅰️', letter: 'A' },
  { emoji: '🅱️', letter: 'B' },
];
/** The undecided squares that both of those clues touch. */
export const SHARED: Glyph = { emoji: '🔶', letter: '+' };
/** What the step shows to be a building, and what it shows to be empty. */
export const TARGET: Glyph = { emoji: '🎯', letter: '*' };
export const RULED_OUT: Glyph = { emoji: '❌', letter: 'x' };
/** What was known to be empty before the step. */
export const EMPTY: Glyph = { emoji: '▫️', letter: '.' };
