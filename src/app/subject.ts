import type { Game } from '../core/game.js';
import type { MatchKind } from './request.js';

/** A game, a challenge or a race. It has one live message in a channel, which is redrawn whenever it changes. */
export interface Subject {
  readonly name: string;
  /** What its mode's `show` needs, to draw it. */
  readonly game: Game;
  readonly kind: MatchKind;
  readonly match?: string;
  /** Whose it is, if that may not be whoever changed it. */
  readonly user?: string;
  /** The least time between two redraws. */
  readonly gapMs?: number;
}

/** A player's own game, whichever match it is at. */
export function ownSubject(game: Game, kind: MatchKind, user: string): Subject {
  return { name: `${game.id} ${kind} ${user}`, game, kind };
}

/** A match that is for several people. */
export function sharedSubject(game: Game, kind: MatchKind, match: string, gapMs?: number): Subject {
  return { name: `${game.id} ${kind} ${match}`, game, kind, match, gapMs };
}
