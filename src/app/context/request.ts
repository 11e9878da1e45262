import type { Game } from '../../core/game.js';
import type { Refusal } from '../../core/result.js';
import { ANYONE, type Intent, type MatchKind } from '../screen/intent.js';

/** Who sent an interaction, and from where. */
export interface Origin {
  /** The interaction's id. */
  readonly id: string;
  readonly user: string;
  /** Their display name in that server. They choose it, so it must never be sent as markup. */
  readonly name: string;
  /** Their username. Unlike a display name, it is unique. */
  readonly username?: string;
  /** The locale of their Discord client. */
  readonly locale?: string;
  /** Set where a server makes every answer private, as it can for an app that it has not installed. */
  readonly forcedPrivate?: boolean;
  /** Set in the bot's own DM, where nobody else can join in. */
  readonly alone?: boolean;
  /** Whether the server has installed the bot, and whether the user may manage that server. */
  readonly installed?: boolean;
  readonly manager?: boolean;
  /** Whether the user may manage messages there, and whether they may time members out. */
  readonly managesMessages?: boolean;
  readonly timesOut?: boolean;
  /** The server's own language, if it has chosen one. */
  readonly serverLocale?: string;
  /** Null in a DM. */
  readonly server: string | null;
  readonly channel: string;
  /** For a thread, the channel that it is in. */
  readonly parent?: string;
  readonly isPrivateThread?: boolean;
  /** The message that was pressed. A command has none. */
  readonly message?: { readonly id: string; readonly isPrivate: boolean };
}

/** One interaction, with Discord's details taken off. */
export interface Request extends Origin, Intent {
  readonly game: Game;
  readonly kind: MatchKind;
  /** The user whom the pressed control was made for, or `ANYONE`. */
  readonly owner: string;
  /** Whom a command names. `us` is this bot. */
  readonly named?: { readonly user: string; readonly name: string; readonly is: 'person' | 'us' | 'bot' };
  /** For a row press, the column that the message shows as chosen. */
  readonly marked?: number;
  /** The turn that the message shows. It can be later than `turn`, which a form keeps from when it was opened. */
  readonly shownTurn?: number;
  /** What was typed into a form, by field. */
  readonly typed?: Readonly<Record<string, string>>;
}

/**
 * An interaction that cannot be carried out. With a `refusal`, it is a command whose options do not go together.
 * Without one, it is a control that this release does not know.
 */
export interface Unusable extends Origin {
  readonly action?: undefined;
  readonly refusal?: Refusal;
  /** The game and the kind of an unknown control, if its id still gives them. */
  readonly game?: Game;
  readonly kind?: MatchKind;
}

/** Whether the control is the presser's own, or everyone's. */
export function isOwnControl({ owner, user }: Request): boolean {
  return owner === user || owner === ANYONE;
}

/**
 * The id for a match that this interaction begins. It comes from the interaction's id, so a retry gets the same one.
 */
export function matchIdFor({ id }: Origin): string {
  return BigInt(id).toString(36);
}
