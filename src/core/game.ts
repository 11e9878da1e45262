import type { ZodType } from 'zod';
import type { Board, Field } from './board.js';
import type { Coach } from './coach.js';
import type { Point } from './grid.js';
import type { Random } from './random.js';
import type { Result } from './result.js';

/** One turn, counted from the pad's origin: a square to fire at, or an offset to walk. */
export type Move = Point;

export type Settings = Readonly<Record<string, number>>;

export type Status = 'playing' | 'won' | 'lost';

/** What the player knows. A game's own view adds to it, and never holds anything hidden. */
export interface View {
  readonly status: Status;
  /** Moves made so far. */
  readonly turn: number;
  readonly size: number;
}

/** A game's part of the board message. Its sentences are short enough for one line on a phone. */
export interface Scene {
  readonly board: Board;
  readonly fields: readonly Field[];
  readonly lastMove: Field;
  readonly warning?: string;
}

/** The two rows of column buttons and two of row buttons. */
export interface Pad<V> {
  /** One line that tells a newcomer how it works. */
  readonly help: string;
  /** The column aimed at when a game starts, if any. */
  readonly initialAim: number | null;
  /** Whether a chosen column stays chosen after a move. */
  readonly keepsAim: boolean;
  /** The square that moves are counted from. */
  origin(view: V): Point;
  columnLabel(x: number): string;
  rowLabel(y: number): string;
}

/** Typed moves. */
export interface Typing<V> {
  readonly prompt: string;
  readonly example: string;
  /** Never throws. Checks the form only: `play` decides what is legal. */
  read(text: string, view: V): Result<readonly Move[]>;
  /** Sums up several moves that were typed at once. */
  recap?(before: V, after: V): string;
}

/** What a player can choose before a game. */
export interface Setup<S> {
  readonly layouts: readonly S[];
  /** The settings that are typed into a form, and the label of the button that opens it. */
  readonly form: {
    readonly label: string;
    readonly fields: readonly { readonly name: string; readonly label: string; readonly help: string }[];
  };
  describe(settings: S): string;
  /** Applies any subset of settings, as typed, and checks the whole. */
  change(current: Settings, typed: Readonly<Record<string, string>>): Result<S>;
}

/** Everything that the bot needs from a game. All of it is pure. */
export interface Game<Deal = unknown, V extends View = View, S extends Settings = Settings> {
  /** The slash command's name. Stored in records and posted in buttons, so it can never change. */
  readonly id: string;
  readonly title: string;
  readonly pitch: string;
  /** What one turn is called. */
  readonly turnName: string;
  readonly howToPlay: readonly Field[];
  readonly standard: S;
  readonly setup?: Setup<S>;
  readonly pad: Pad<V>;
  readonly typing: Typing<V>;
  readonly coach: Coach<V>;

  /** Checks a deal that comes back from the store. */
  readonly dealSchema: ZodType<Deal>;
  deal(random: Random, settings: S): Deal;
  /**
   * Plays a deal from its start, and ignores moves after its end. Whether moves are refused must not depend
   * on anything hidden, or a refusal would be a free look.
   */
  play(deal: Deal, moves: readonly Move[]): Result<V>;

  /** `revealed` is given only when the player may see everything. */
  scene(view: V, revealed?: Deal): Scene;
  /** The verdict on a finished game. One that is still `playing` was given up. */
  ending(view: V): string;
}
