import type { ZodType } from 'zod';
import type { Board, Field, Glyph } from './board.js';
import type { Review } from './coach.js';
import type { AimPad, Move, View } from './game.js';
import type { Translate } from './phrase.js';
import type { Random } from './random.js';
import type { Result } from './result.js';

/** The challenger, or the opponent. */
export type Side = 0 | 1;

export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** What both players know. Its status is `won` once either has. */
export interface DuelView extends View {
  /** After the last move, the winner. */
  readonly toMove: Side;
  readonly score: readonly [number, number];
  readonly played: readonly { readonly side: Side; readonly move: Move; readonly scored: boolean }[];
}

/** A game's rules for two players on one board. It shares the game's typing, and all of it is pure. */
export interface DuelRules<Deal = unknown, V extends DuelView = DuelView> {
  /** How each side's hits are drawn. */
  readonly glyphs: readonly [Glyph, Glyph];
  readonly pad: AimPad;
  readonly dealSchema: ZodType<Deal>;
  deal(random: Random): Deal;
  /** Makes one move for the side whose turn it is. */
  play(deal: Deal, view: V, move: Move): Result<V>;
  opening(deal: Deal, opener: Side): V;
  /** It gets the view, so a bot knows no more than its opponent does. */
  botMove(level: BotLevel, view: V, random: Random): Move;
  scene(view: V, t: Translate, revealed?: Deal): { readonly board: Board; readonly fields: readonly Field[] };
  /** The rules in a sentence or two. */
  summary(t: Translate): string;
  /** Judges one side's moves. */
  review(view: V, side: Side, t: Translate): Generator<void, Omit<Review, 'par'>>;
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}
