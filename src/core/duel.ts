import type { ZodType } from 'zod';
import type { Board, Field, Glyph } from './board.js';
import type { Review } from './coach.js';
import type { AimPad } from './pad.js';
import type { Translate } from './phrase.js';
import type { Random } from './random.js';
import type { Result } from './result.js';
import type { Move, View } from './view.js';

/** The challenger, or the opponent. */
export type Side = 0 | 1;

export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** What both players know. */
export interface DuelView extends View {
  readonly toMove: Side;
  readonly score: readonly [number, number];
  readonly played: readonly { readonly side: Side; readonly move: Move }[];
}

/** A game's rules for two players on one board. It shares the game's typing, and all of it is pure. */
export interface DuelRules<Deal = unknown, V extends DuelView = DuelView> {
  /** The symbol that stands for each side. */
  readonly glyphs: readonly [Glyph, Glyph];
  readonly pad: AimPad;
  /** The duel as the pad and the game's typing see it for one side. */
  seenBy(view: V, side: Side): View;
  readonly dealSchema: ZodType<Deal>;
  deal(random: Random): Deal;
  /** Makes one move for the side whose turn it is. */
  play(deal: Deal, view: V, move: Move): Result<V>;
  opening(deal: Deal, opener: Side): V;
  /** Nobody, while the duel goes on. */
  winner(view: V): Side | undefined;
  /** It gets the view, so a bot knows no more than its opponent does. */
  botMove(level: BotLevel, view: V, random: Random): Move;
  /** A legal move for the side whose turn it is, to show how one is typed. It is no advice. */
  example(view: V): Move;
  scene(view: V, t: Translate, revealed?: Deal): { readonly board: Board; readonly fields: readonly Field[] };
  /** A line for each player's latest turn, oldest first. The names are ready to be shown. */
  report(view: V, names: readonly [string, string], t: Translate): string[];
  /** What a newcomer needs to know just now, if anything. */
  tip(view: V, t: Translate): string | undefined;
  /** What wins, in one line. */
  goal(t: Translate): string;
  /** The rules in a sentence or two. */
  summary(t: Translate): string;
  /** Judges one side's moves. */
  review(view: V, side: Side, t: Translate): Generator<void, Omit<Review, 'par'>>;
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}
