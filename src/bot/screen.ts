import type { Board, Field } from '../core/board.js';
import type { Intent } from './custom-id.js';

/** A message, before it is turned into an embed or into plain text. One with no title is always plain. */
export interface Screen {
  readonly title?: string;
  readonly tone?: 'won' | 'lost';
  readonly text?: string;
  readonly board?: AimedBoard;
  readonly fields?: readonly Field[];
  readonly rows?: readonly Row[];
}

export interface AimedBoard extends Board {
  /** The column to point at. Null keeps the pointer's line, empty, so that the board does not jump. */
  readonly pointer?: number | null;
}

export type Row = readonly Button[] | Select;

export interface Button {
  readonly label: string;
  readonly intent: Intent;
  readonly style?: 'primary' | 'success' | 'danger';
  readonly forAnyone?: boolean;
}

/** The chosen option's value becomes the intent's. */
export interface Select {
  readonly placeholder: string;
  readonly intent: Intent;
  readonly options: readonly { readonly label: string; readonly value: string; readonly chosen: boolean }[];
}

/** A modal. What is typed becomes the intent's value: the `text` field as it is, others as packed settings. */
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

export interface MessageAnswer {
  /** `here` replaces the message that was pressed. For a command, it is a new public message. */
  readonly place: 'here' | 'private' | 'public';
  readonly screen: Screen;
  readonly textBoard?: boolean;
}

export type Answer = MessageAnswer | { readonly form: Form };

/** A few words that only the player sees. */
export function note(text: string, rows?: readonly Row[]): MessageAnswer {
  return { place: 'private', screen: { text, rows } };
}
