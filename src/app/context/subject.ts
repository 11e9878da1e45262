import type { GameId } from '../../core/game.js';
import type { MatchKind } from '../screen/intent.js';

/**
 * What a message is about: a player's game, a duel, a race's table or one racer's boards. A subject has one live
 * message in a channel, which is redrawn whenever the subject changes.
 */
export interface Subject {
  readonly game: GameId;
  readonly kind: MatchKind;
  /** The id of a duel or a race. A player's own game has none, because its message always shows their current match. */
  readonly match?: string;
  /** The player whose message it is. A message for several people has none. */
  readonly user?: string;
  /** The least time between two redraws, if longer than usual. */
  readonly gapMs?: number;
}

export function keyOfSubject({ game, kind, match = '', user = '' }: Subject): string {
  return `${game} ${kind} ${match} ${user}`;
}
