import type { Phrase } from '../../core/phrase.js';
import type { Milestone } from '../host/meter.js';
import type { Row, Screen } from '../screen/screen.js';
import type { Aim, AimKey } from './aims.js';
import type { Subject } from './subject.js';

/** Asks for a subject to be drawn in its present state. A later redraw keeps the `page`, and drops the `notice`. */
export interface Showing {
  readonly subject: Subject;
  /** A page to show in place of the board. `value` is the page's argument, if it takes one. */
  readonly page?: 'menu' | 'options' | 'languages' | 'cover' | 'giveUp';
  readonly value?: string;
  readonly notice?: Notice;
}

/** A sentence or two about the press that is being answered. */
export type Notice = Phrase | readonly Phrase[];

/**
 * A remark or a question for one player. It soon goes stale, so it is deleted when they next change a game in that
 * channel. If `about` is set, it is also deleted once that subject shows another turn.
 */
export interface Note {
  readonly note: Screen;
  readonly about?: readonly [subject: Subject, turn: number];
}

/** A screen that is drawn once and never redrawn. It may be slow to work out. */
export interface Report {
  readonly report:
    | 'help'
    | 'stats'
    | 'review'
    | 'leaderboard'
    | 'champions'
    | 'table'
    | 'share'
    | 'recap'
    | 'erased'
    | 'panel'
    | 'launcher';
  /** A channel has one message of each name, so posting this deletes the one before it. */
  readonly liveName?: string;
}

export type Target = Showing | Note | Report;

/**
 * Where a message goes. `here` replaces the message that was pressed, and after a command is a new public message.
 * `note` is private, and replaces the player's previous note. `unlessShown` is public, but is not sent if the channel
 * still has a message of that subject which the bot can edit.
 */
export type Place = 'here' | 'private' | 'note' | 'public' | 'unlessShown';

/** Work that runs after an action has committed, in a transaction of its own. If it fails, the action still stands. */
export type PostCommitTask = 'recap' | 'count' | 'confirmPing' | 'restartClock';

/** One message that an action asks for. */
export interface Send {
  readonly show: Target;
  readonly place: Place;
  /** Whom it notifies. Only a new message can. */
  readonly ping?: readonly string[];
  readonly claim?: Claim;
}

/**
 * Some actions store something that is true only if their message arrives, such as "shared" or the start of a clock.
 * Such a message carries a claim. If Discord certainly did not show the message, the action's transaction is rolled
 * back. If it certainly did, the `confirm` task runs. If we cannot tell, neither happens.
 */
export interface Claim {
  readonly confirm?: PostCommitTask;
}

/** What an action leaves to be done once it is stored, besides its messages. */
export interface Effects {
  /** Their live messages are redrawn. */
  readonly changed: Subject[];
  readonly milestones: Milestone[];
  /** A task to run before the action's messages are drawn. If it sends messages of its own, those go first. */
  after?: PostCommitTask;
  /** Set if the action has scheduled results to be taken off leaderboards. The answer waits until they are off. */
  hasWithdrawals?: boolean;
  /** Set if last month's champions in this server may have to be stored, or worked out again. */
  refreshesTitles?: boolean;
  /** What a moderator changed, for the log. */
  moderation?: { readonly change: string; readonly value?: string };
  aim?: readonly [AimKey, Aim];
  /** What was typed into a form that was refused, by field. The form opens with that text next time. */
  draft?: Readonly<Record<string, string>>;
}

/** All that an action gives back: plain data. */
export interface Outcome extends Effects {
  readonly sends: readonly Send[];
}

export function note(text: string, rows?: readonly Row[], about?: Note['about']): Send {
  return { show: { note: { text, rows }, about }, place: 'note' };
}

/** A note that replaces the private question which was just answered. */
export function noteInPlace(text: string, about?: Note['about']): Send {
  return { ...note(text, undefined, about), place: 'here' };
}

/** A new public message, with a claim: if other people cannot see it, the action is rolled back. */
export function post(show: Target, ping?: readonly string[], confirm?: PostCommitTask): Send {
  return { show, place: 'public', ping, claim: { confirm } };
}
