import type { Game } from '../core/game.js';
import type { Refusal } from '../core/result.js';

/** Posted buttons keep their actions for ever, so one can be added but never renamed or removed. */
export const ACTIONS = [
  ...[
    'open',
    'play',
    'show',
    'start',
    'replace',
    'menu',
    'help',
    'style',
    'languages',
    'language',
    'form',
    'settings',
    'quit',
  ],
  ...['column', 'row', 'square', 'type', 'move', 'giveup', 'resign'],
  // Only older messages have these. They count from the pad's origin, and carry their turn.
  ...['aim', 'commit', 'follow'],
  ...['hint', 'review'],
  ...['daily', 'share', 'stats', 'leaderboard', 'post', 'recaps', 'delete', 'erase', 'afresh'],
  ...[
    'challenge',
    'accept',
    'decline',
    'cancel',
    'bot',
    'nudge',
    'claim',
    'rematch',
    'duels',
    'resume',
    'back',
  ],
  ...['race', 'join', 'next', 'finish', 'end'],
] as const;

export type Action = (typeof ACTIONS)[number];

export const MATCH_KINDS = ['ordinary', 'daily', 'duel', 'race'] as const;

export type MatchKind = (typeof MATCH_KINDS)[number];

/** What a player asks for, by command or by control. */
export interface Intent {
  readonly action: Action;
  /** Which of the player's games it is about. The ordinary one, unless given. */
  readonly kind?: MatchKind;
  /** The match and turn that the message showed. A command has neither, and means whatever is current. */
  readonly match?: string;
  readonly turn?: number;
  readonly value?: string;
  /** Set on a control that is for everyone. Any other belongs to the player who is being answered. */
  readonly forAnyone?: boolean;
}

/** The owner of a control that is for everyone. */
export const ANYONE = '0';

/** Who sent an interaction, and from where. */
export interface Origin {
  /** The interaction's. */
  readonly id: string;
  readonly user: string;
  /** As others see it there. It is the user's own text. */
  readonly name: string;
  /** That of their Discord client. */
  readonly locale?: string;
  /** Set where a server makes every answer private, as it can for an app that it has not installed. */
  readonly forcedPrivate?: boolean;
  /** Set in the bot's own DM, where nobody else can join in. */
  readonly alone?: boolean;
  /** Whether the server has installed the bot, and whether the user may manage that server. */
  readonly installed?: boolean;
  readonly manager?: boolean;
  /** Whether the user may manage messages there. */
  readonly moderator?: boolean;
  /** Null in a DM. */
  readonly server: string | null;
  readonly channel: string;
  /** The message that was pressed. A command has none. */
  readonly message?: { readonly id: string; readonly isPrivate: boolean };
}

/** One interaction, with Discord's details taken off. */
export interface Request extends Origin, Intent {
  readonly game: Game;
  readonly kind: MatchKind;
  /** Whose control it is. */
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

/** A command whose options make no sense together, or with no refusal, a control that we do not know. */
export interface Unusable extends Origin {
  readonly action?: undefined;
  readonly refusal?: Refusal;
}

/** The id of the match or duel that an interaction begins. A retry of it arrives at the same one. */
export function matchIdFor({ id }: Origin): string {
  return BigInt(id).toString(36);
}
