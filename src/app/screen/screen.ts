import type { Board, Field } from '../../core/board.js';
import type { Intent } from './intent.js';

/** A message, before it is turned into an embed or into plain text. One with no title is always plain. */
export interface Screen {
  /** A line above everything else: the only place where a mention shows a name for certain, or can ping. */
  readonly lead?: string;
  readonly title?: string;
  /** Whether it is a text board. Unless a view says, that is its reader's choice. */
  readonly asText?: boolean;
  readonly tone?: 'won' | 'lost';
  readonly text?: string;
  readonly board?: AimedBoard;
  readonly fields?: readonly Field[];
  /**
   * The turn that a board shows. It comes back with each press. A note about this subject is deleted when the number
   * changes.
   */
  readonly turn?: number;
  /**
   * The second-tap rule. On a phone, a thumb often taps twice. If the first tap changes the screen, the second lands on
   * whatever the new screen has in that spot, counting rows from the bottom. It must never give up, delete, post or
   * make a move.
   *
   * The buttons that make a move are a pad's second and third rows from the bottom, and every square of Radar except
   * the bottom left. So a button that opens a board goes at the bottom left, or above the third row. And a screen that
   * follows a board has only harmless buttons where the moves were.
   */
  readonly rows?: readonly Row[];
}

export interface AimedBoard extends Board {
  /** With this, the column labels are repeated under the board, beside the pad, and point at this column. */
  readonly pointer?: number | null;
}

export type Row = readonly (Button | Link)[] | Select;

export interface Link {
  readonly label: string;
  readonly url: string;
}

export interface Button {
  readonly label: string;
  /** Draws the label, which is one emoji, as the button's picture. */
  readonly isEmoji?: boolean;
  readonly intent: Intent;
  readonly style?: 'primary' | 'success' | 'danger';
  /** The game that it is for, if not the one being shown. */
  readonly game?: string;
}

/** As many as Discord lets a select hold. */
export const MOST_OPTIONS = 25;

/** The chosen option's value becomes the intent's. */
export interface Select {
  readonly placeholder: string;
  readonly intent: Intent;
  readonly options: readonly { readonly label: string; readonly value: string; readonly chosen: boolean }[];
}

/** A modal. Submitting it sends the intent, with what was typed. */
export interface Form {
  readonly title: string;
  readonly intent: Intent;
  readonly inputs: readonly {
    readonly name: string;
    readonly label: string;
    readonly help?: string;
    readonly value?: string;
  }[];
}

export const MAX_TYPED_LENGTH = 400;
