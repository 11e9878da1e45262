/** The actions of a server's settings panel. */
export const PANEL_ACTIONS = [
  ...['panel', 'recaps', 'channel', 'launcher', 'serverlanguage', 'reset', 'wipe', 'hide', 'unhide'],
] as const;

export type PanelAction = (typeof PANEL_ACTIONS)[number];

/** These names are part of the custom ids of buttons that are already posted, so none may ever be respelt. */
export const ACTIONS = [
  ...['open', 'play', 'practise', 'show', 'start', 'replace', 'menu', 'help', 'quit'],
  ...['options', 'style', 'languages', 'language', 'form', 'settings'],
  ...['column', 'row', 'square', 'type', 'move', 'giveup', 'resign', 'hint', 'review'],
  ...['daily', 'share', 'stats', 'leaderboard', 'champions', 'post', 'remind', 'delete', 'erase', 'afresh'],
  ...['challenge', 'accept', 'decline', 'cancel', 'bot', 'nudge', 'claim', 'rematch', 'duels', 'resume'],
  ...['race', 'join', 'next', 'finish', 'end', 'back'],
  ...PANEL_ACTIONS,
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
  /** Set on a settings panel that was opened from a leaderboard. Such a panel offers that leaderboard's names to hide. */
  readonly fromLeaderboard?: boolean;
  /** Set on a control that is for everyone. Any other belongs to the player who is being answered. */
  readonly forAnyone?: boolean;
}

/** The owner of a control that is for everyone. */
export const ANYONE = '0';
