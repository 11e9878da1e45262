import type { Board, Field } from '../core/board.js';
import type { Intent } from './request.js';
import type { Subject } from './subject.js';

/** A message, before it is turned into an embed or into plain text. One with no title is always plain. */
export interface Screen {
  /** A line above everything else: the only place where a mention shows a name for certain, or can ping. */
  readonly lead?: string;
  readonly title?: string;
  readonly tone?: 'won' | 'lost';
  readonly text?: string;
  readonly board?: AimedBoard;
  readonly fields?: readonly Field[];
  /** The turn that a board shows. It comes back with each press, although no control's id holds it. */
  readonly turn?: number;
  /**
   * The second-tap rule. A thumb often taps twice, and the second tap lands on whatever the next screen has in that
   * spot, counting rows from the bottom. It must never give up, delete, post or make a move. So wherever a button
   * leads to a screen, that screen has a harmless or disabled button in its place, or none.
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
  readonly disabled?: boolean;
  /** The game that it is for, if not the one being shown. */
  readonly game?: string;
}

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
    readonly help: string;
    readonly value?: string;
  }[];
}

export const MAX_TYPED_LENGTH = 400;

export interface MessageAnswer {
  /**
   * `here` replaces the message that was pressed, and for a command is a new public message. `unlessShown` is
   * public too, but is left out if its subject has a live message in the channel.
   */
  readonly place: 'here' | 'private' | 'public' | 'unlessShown';
  readonly screen: Screen;
  readonly textBoard?: boolean;
  /** The one user whom it notifies. Only a new message can. */
  readonly ping?: string;
  /** A new message that is sent after this one. */
  readonly followUp?: MessageAnswer;
  /** For a message that is of no use unless others see it: what takes its place if Discord makes it private. */
  readonly ifHidden?: string;
  /**
   * Records that it was posted, once it has been. Until then nothing else in its queue runs, so a double click
   * posts once, and what Discord did not take can be tried again.
   */
  readonly onTaken?: () => Promise<unknown>;
  /**
   * Takes back what had to be stored beforehand, if Discord certainly did not take it. Its queue waits for that
   * too, so that it cannot undo a second try.
   */
  readonly onLost?: () => Promise<unknown>;
  /** For a message that may or may not have been posted. */
  readonly onUnsure?: () => Promise<unknown>;
  /** What a form held when it was refused, by field. It opens with that the next time. */
  readonly draft?: Readonly<Record<string, string>>;
  /** What it shows. As a new message, it takes the place of the one before. */
  readonly subject?: Subject;
  /** A note takes the place of the player's last one, and goes with an answer that clears it. */
  readonly isNote?: boolean;
  readonly clearsNotes?: boolean;
}

export type Answer = MessageAnswer | { readonly form: Form };

/** An answer that takes long to work out. It is made after the transaction, and holds up none of the player's presses. */
export type SlowAnswer = () => Promise<MessageAnswer>;

/** What an action returns. */
export type Reply = MessageAnswer | SlowAnswer;

/** The lines that there are, one under another. */
export function lines(...texts: readonly (string | false | undefined)[]): string {
  return texts.filter(Boolean).join('\n');
}

/** A timestamp that each client shows as "in 5 hours". */
export function relativeTime(time: number): string {
  return `<t:${Math.ceil(time / 1000)}:R>`;
}

/** A duration as `1:05.3`, or from an hour on as `2:01:05.3`. */
export function clockTime(ms: number): string {
  const tenths = tenthsIn(ms);
  const [hours, minutes] = [Math.floor(tenths / 36_000), Math.floor(tenths / 600) % 60];
  const seconds = ((tenths % 600) / 10).toFixed(1).padStart(4, '0');
  return hours > 0 ? `${hours}:${String(minutes).padStart(2, '0')}:${seconds}` : `${minutes}:${seconds}`;
}

/** Times are compared as finely as they are shown. */
export function tenthsIn(ms: number): number {
  return Math.floor(ms / 100);
}

/** A few words that only the player sees. */
export function note(text: string, rows?: readonly Row[]): MessageAnswer {
  return { place: 'private', screen: { text, rows }, isNote: true };
}

/** The same, in place of the private question that was answered. */
export function noteInPlace(text: string): MessageAnswer {
  return { ...note(text), place: 'here' };
}
