import type { Day } from '../core/days.js';
import type { Game } from '../core/game.js';
import type { Translate } from '../core/phrase.js';
import type { Transaction } from '../store/transaction.js';
import type { Log } from '../util/log.js';
import type { Rankings } from './leaderboard/rankings.js';
import type { Withdrawals } from './leaderboard/withdrawals.js';
import type { Match } from './match/match.js';
import type { Milestone } from './meter.js';
import type { Aims } from './pad/aims.js';
import type { Player } from './player/record.js';
import type { Recaps } from './recap/recaps.js';
import type { Request } from './request.js';
import type { Reply } from './screen.js';
import { ownSubject, type Subject } from './subject.js';
import type { World } from './world.js';

/** What the app is made of. */
export interface Services {
  readonly games: readonly Game[];
  readonly world: World;
  readonly log: Log;
}

/** What an action works with, for one try at one request. Screens never get it. */
export interface Context extends Services {
  readonly rankings: Rankings;
  readonly recaps: Recaps;
  readonly withdrawals: Withdrawals;
  readonly aims: Aims;
  /** Stands in for the record of a player who has none. */
  readonly newcomer: Player;
  readonly request: Request;
  readonly game: Game;
  /** Read once, so that midnight cannot fall in the middle of a request. */
  readonly now: number;
  readonly today: Day;
  /** It has read the player's record already. */
  readonly tx: Transaction;
  readonly t: Translate;
  /** The matches that have been replayed or changed so far, by game and id, so that none is replayed twice. */
  readonly matches: Map<string, Match>;
  /** The answer of the try before, which may have been stored although its reply was lost. */
  earlierAnswer?: Reply;
  /** Reported once the transaction has been stored. */
  readonly milestones: Milestone[];
  /** The subjects that it has changed, by name. Their live messages are then redrawn. */
  readonly changed: Map<string, Subject>;
  /** Makes a function that runs `step` in a transaction of its own, at this same `now`. It may run more than once. */
  later<T>(step: (context: Context) => T | Promise<T>): () => Promise<T>;
}

export function markChanged({ changed }: Context, subject: Subject): void {
  changed.set(subject.name, subject);
}

/** Marks the sender's ordinary game and Daily, in every game. */
export function markOwnChanged(context: Context): void {
  for (const game of context.games)
    for (const kind of ['ordinary', 'daily'] as const)
      markChanged(context, ownSubject(game, kind, context.request.user));
}
