import type { Field } from '../../core/board.js';
import type { Day } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import type { Pad } from '../../core/pad.js';
import type { Translate } from '../../core/phrase.js';
import type { Move } from '../../core/view.js';
import type { Reading, Transaction } from '../../store/transaction.js';
import type { Uptime } from '../host/uptime.js';
import type { World } from '../host/world.js';
import type { Player } from '../records/player.js';
import type { Days } from '../records/streak.js';
import type { Rankings } from '../results/rankings.js';
import type { Action, MatchKind } from '../screen/intent.js';
import type { Screen } from '../screen/screen.js';
import type { Aims } from './aims.js';
import type { Effects, Note, PostCommitTask, Report, Send, Showing } from './outcome.js';
import type { Request } from './request.js';
import type { Subject } from './subject.js';

/** What every action and view can use. These are the same for all requests, and none of them can change anything. */
export interface Services {
  readonly games: readonly Game[];
  readonly modes: Readonly<Record<MatchKind, Mode>>;
  readonly world: World;
  readonly rankings: Rankings;
  readonly aims: Pick<Aims, 'get' | 'shown'>;
  readonly uptime: Readonly<Pick<Uptime, 'downDays' | 'processId'>>;
}

/** What a view is given: one player, one game, one moment, and read-only access to the store. */
export interface Reader extends Services {
  readonly user: string;
  readonly game: Game;
  readonly kind: MatchKind;
  /** The locale of their Discord client. If they chose a language under Settings, `t` speaks that instead. */
  readonly locale?: string;
  readonly t: Translate;
  /** Where the message is. Null in a DM. */
  readonly server: string | null;
  /** Read once, so that midnight cannot fall in the middle of a request. */
  readonly now: number;
  readonly today: Day;
  /** The player's record has already been read, so `playerOf` needs no `await`. */
  readonly tx: Reading;
  /** Stands in for the record of a player who has none. */
  readonly newcomer: Player;
  /** A cache of replayed matches, keyed by the saved record, so that one press replays each match only once. */
  readonly replays: Map<object, unknown>;
}

/** What an action is given. If its transaction has to run again, it gets a new one. */
export interface Context extends Reader {
  readonly request: Request;
  readonly tx: Transaction;
  readonly effects: Effects;
}

export type Sends = Send | readonly Send[];

export type Handler = (context: Context) => Sends | Promise<Sends>;

/**
 * One kind of match: the ordinary game, the Daily, a duel or a race. Shared code knows a mode only through this
 * interface. `modes.ts` lists them.
 */
export interface Mode {
  readonly actions: Partial<Record<Action, Handler>>;
  readonly tasks: Partial<Record<PostCommitTask, Handler>>;
  readonly reports: Partial<
    Record<Report['report'], (reader: Reader, request: Request) => Promise<Screen> | Screen>
  >;
  /** Draws one of this mode's subjects, for an answer or a redraw. Returns nothing if the subject has expired. */
  view(reader: Reader, showing: Showing): Promise<Screen | undefined>;
  /**
   * Error messages tell the player which command reopens their match. This is the text that follows `/<game>`, such as
   * ` daily:True`.
   */
  readonly option: string;
  /** Whether this person may use this control. If not, they are invited to start a game of their own. */
  mayPress(request: Request): boolean;
  /** Requests with the same key are carried out one at a time, in arrival order. */
  queueKey(request: Request): string;
  /** Whether the answer will be a new private message. Discord needs to know that when a slow answer is deferred. */
  answersPrivately(request: Request): boolean;
  /** If the pressed message is one that several people use, such as a race's table, the subject that it shows. */
  sharedSubject?(request: Request): Subject | undefined;
  /** The pad that Type… belongs to, if not the game's own. */
  padOf?(game: Game): Pad | undefined;
  /** Looks at the match before Type… opens. */
  beforeTyping(reader: Reader, request: Request): Promise<TypingChance> | TypingChance;
  /** Only duels and races have this. */
  readonly multiplayer?: Multiplayer;
}

/** A legal move for the form to show as its example, or else the answer to give instead of opening it. */
export interface TypingChance {
  readonly example?: Move;
  readonly objection?: Send;
}

/**
 * Duels and races are stored outside the player's own record. The menu, Stats, Settings and a deletion reach them
 * through these methods. Each is about one player in one game.
 */
export interface Multiplayer {
  onMenu?(reader: Reader): Promise<OnMenu>;
  /** What to say to someone who moves by command, if a match here is waiting for them. */
  adviceHere?(reader: Reader, channel: string): Promise<Advice | undefined>;
  /** Updates the player's matches after a change of their settings, and ends any whose time has run out. */
  refresh(context: Context): Promise<void>;
  stats(reader: Reader): Promise<Field | undefined>;
  /** How many of the player's matches their records count or name. */
  count(reader: Reader): Promise<number>;
  /** The public messages that may name a player. */
  subjectsNaming?(reader: Reader, user: string): Promise<Subject[]>;
  /** Resolves to the number of matches that it took them out of. */
  erase(context: Context): Promise<number>;
}

/** A remark that is true only until the board that it is `about` moves on. */
export interface Advice {
  readonly text: string;
  readonly about: Note['about'];
}

/** What the menu shows of a mode: how many of the player's matches are running, and any news that they have missed. */
export interface OnMenu {
  readonly running: number;
  readonly news?: string;
}

export function multiplayerModes({ modes }: Services): Multiplayer[] {
  return Object.values(modes).flatMap(({ multiplayer }) => multiplayer ?? []);
}

export function daysOf({ world, uptime }: Services): Days {
  return { timeZone: world.calendar.timeZone, downDays: uptime.downDays };
}

export function markChanged({ effects }: Context, subject: Subject): void {
  effects.changed.push(subject);
}

/** The reader's ordinary game or Daily. */
export function ownSubject({ game, user, kind: asked }: Reader, kind: MatchKind = asked): Subject {
  return { game: game.id, kind, user };
}

/** Has the messages of the sender's ordinary games and Dailies redrawn, in every game. */
export function markOwnChanged(context: Context): void {
  for (const { id } of context.games)
    for (const kind of ['ordinary', 'daily'] as const)
      markChanged(context, { game: id, kind, user: context.user });
}

/** Replays a saved record once for each reader. */
export function replayed<T>({ replays }: Reader, saved: object, replay: () => T): T {
  if (!replays.has(saved)) replays.set(saved, replay());
  return replays.get(saved) as T;
}
