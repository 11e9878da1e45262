import type { Settings } from '../core/game.js';

/**
 * A custom id says everything about a control, so that it works after a restart:
 * `game:action:owner:match:turn:value`. Posted messages keep theirs for ever, so actions can be added but
 * never renamed or removed.
 */

export const ACTIONS = [
  'open',
  'play',
  'show',
  'start',
  'replace',
  'aim',
  'commit',
  'type',
  'move',
  'giveup',
  'resign',
  'menu',
  'help',
  'style',
  'form',
  'settings',
  'quit',
  'hint',
  'review',
  'daily',
  'share',
  'stats',
  'leaderboard',
  'delete',
  'erase',
] as const;

export type Action = (typeof ACTIONS)[number];

/** What a player asks for, by command or by control. */
export interface Intent {
  readonly action: Action;
  /** The match and turn that the message showed. A command has neither, and means whatever is current. */
  readonly match?: string;
  readonly turn?: number;
  readonly value?: string;
}

/** The owner of a button that is for everyone. */
export const ANYONE = '0';

/** A Daily's match id is this and its day. Other match ids have no hyphen. */
export const DAILY_PREFIX = 'day-';

export interface CustomId extends Intent {
  readonly game: string;
  readonly owner: string;
}

const FORMAT = /^([a-z-]+):([a-z]+):(\d{1,20}):([\w-]{0,16}):(\d{0,9}):([\w=&-]*)$/;

export function writeCustomId(game: string, owner: string, intent: Intent): string {
  return `${game}:${intent.action}:${owner}:${intent.match ?? ''}:${intent.turn ?? ''}:${intent.value ?? ''}`;
}

export function readCustomId(text: string): CustomId | undefined {
  const [, game, name, owner, match, turn, value] = FORMAT.exec(text) ?? [];
  const action = ACTIONS.find((known) => known === name);
  if (!game || !action || !owner) return undefined;
  return { game, action, owner, match: match || undefined, turn: turn ? Number(turn) : undefined, value };
}

/** Settings as an intent's value: `size=10&chests=16`. */
export function packSettings(settings: Readonly<Record<string, string | number>>): string {
  const pairs = Object.entries(settings).map(([name, value]): [string, string] => [name, String(value)]);
  return new URLSearchParams(pairs).toString();
}

export function unpackSettings(value = ''): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(value));
}

export function areSameSettings(one: Settings, other: Settings): boolean {
  return packSettings(one) === packSettings(other);
}
