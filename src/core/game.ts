import type { ZodType } from 'zod';
import type { Board, Field } from './board.js';
import type { Coach } from './coach.js';
import type { Day } from './days.js';
import type { DuelRules } from './duel.js';
import type { Pad } from './pad.js';
import type { Key, Translate } from './phrase.js';
import type { Random } from './random.js';
import type { Result } from './result.js';
import type { Tutor } from './tutor.js';
import type { Move, View } from './view.js';

/** The most moves that a new game may have. The longest sensible game has under 500. */
export const MOVE_LIMIT = 2000;

/** A game's id is also the prefix of its catalogue keys, such as `missiles.pitch`. */
export type GameId = IdIn<Key>;
type IdIn<K> = K extends `${infer Id}.pitch` ? Id : never;

export type Settings = Readonly<Record<string, number>>;

/** A game's part of the board message. Its sentences are short enough for one line on a phone. */
export interface Scene {
  readonly board: Board;
  readonly fields: readonly Field[];
  /** What the latest move did. Before the first, the goal. Plain text: it is drawn as a heading. */
  readonly report: string;
  /** A further line, such as a rule for newcomers or a salvo's hits. */
  readonly detail?: string;
  /** A line for this turn, in place of the one about the pad, so that the board does not move. */
  readonly tip?: string;
}

export interface SceneOptions<Deal> {
  /** Given only when the player may see everything. */
  readonly revealed?: Deal;
  /** How many of the latest moves were made at once. One, unless given. */
  readonly salvo?: number;
}

/** How to play, for one phone screen. */
export interface Lesson {
  readonly goal: string;
  /** A corner of a board, whose legend has the game's symbols. The first field works it out. */
  readonly example: Board;
  readonly fields: readonly Field[];
}

/** Typed moves. */
export interface Typing<V> {
  /** Never throws. Checks the form only: `play` decides what is legal. */
  read(text: string, view: V, t: Translate): Result<readonly Move[]>;
  /** A move as `read` accepts it. */
  write(move: Move, t: Translate): string;
  /** A move that is legal now, chosen without regard to what is hidden. */
  example(view: V): Move;
}

/** What a player can choose before a game. */
export interface Setup<S> {
  /** Levels rise in order, are named on the board, and are dealt with no menu first. */
  readonly kind: 'layouts' | 'levels';
  readonly layouts: readonly S[];
  /** The settings that are typed into a form, with its title and the label of the button that opens it. */
  form?(t: Translate): {
    readonly button: string;
    readonly title: string;
    readonly fields: readonly { readonly name: string; readonly label: string; readonly help: string }[];
  };
  describe(settings: S, t: Translate): string;
  /** Applies any subset of settings, as typed, and checks the whole. */
  change(current: Settings, typed: Readonly<Record<string, string>>): Result<S>;
}

/** Everything that the bot needs from a game. All of it is pure. */
export interface Game<Deal = unknown, V extends View = View, S extends Settings = Settings> {
  /** The slash command's name. Stored in records and posted in buttons, so it can never change. */
  readonly id: GameId;
  /** Whether a move names its square, and so means the same on an outdated board. An offset does not. */
  readonly namesSquares: boolean;
  /**
   * Set for a game in which anyone can win in the `fewestMoves`, so that progress shows in time. Every further move is
   * a miss. Its scores, stats and tables then give the time and the misses.
   */
  readonly timed?: { readonly fewestMoves: number };
  /** How many lengths of win share a bar of the histogram. Stats are stored by it, so it can never change. */
  readonly bandWidth: number;
  readonly standard: S;
  readonly setup?: Setup<S>;
  readonly pad: Pad<V>;
  readonly typing: Typing<V>;
  /** A game of chances has a coach, and a puzzle has a tutor. */
  readonly coach?: Coach<V>;
  readonly tutor?: Tutor<V>;
  readonly duel?: DuelRules;
  /** The settings of a day's Daily, and those of each board of a race. */
  daily(day: Day): S;
  readonly course: readonly S[];
  /** What the clues on those boards mean, unless the line about the pad says so. */
  courseClues?(t: Translate): string;

  /** Checks a deal that comes back from the store. */
  readonly dealSchema: ZodType<Deal>;
  deal(random: Random, settings: S): Deal;
  /**
   * Makes moves on a deal, from its start or from a view of it, which is left unchanged. Moves after the end are
   * ignored. Whether moves are refused must not depend on anything hidden, or a refusal would be a free look.
   */
  play(deal: Deal, moves: readonly Move[], from?: V): Result<V>;

  scene(view: V, t: Translate, options?: SceneOptions<Deal>): Scene;
  /** The verdict on a finished game. One that is still `playing` was given up. */
  ending(view: V, t: Translate): string;
  /** A strip of emoji that tells how a finished game went. It is posted in public, so it gives away no position. */
  story(view: V): string;
  howToPlay(t: Translate, asText: boolean): Lesson;
}
