import { DATES_APART, type Day } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import { daysOf, type Reader, replayed } from '../context/context.js';
import { playerOf, seatOf } from '../context/seat.js';
import { currentStreak } from '../records/streak.js';
import { counts, hasMovesInPlay, isInProgress, type Match, openMatch } from './match.js';
import { matchOf } from './saved.js';

/** Where a player stands with a game's Daily. It goes on public menus, so it holds nothing of the board. */
export interface DailyStanding {
  /** `used` is a try that left no result: given up untouched, or deleted. */
  readonly state: 'waiting' | 'begun' | 'done' | 'used';
  readonly streak: number;
  /** Set if they missed yesterday's, so that missing today's too would end the streak. */
  readonly isAtRisk: boolean;
  /** When the next one comes. */
  readonly nextAt: number;
}

export type DailyMatch = Match & { readonly kind: 'daily' };

/** The player's latest Daily. One that is dated impossibly far ahead is ignored (see `DATES_APART`). */
export function latestDaily(reader: Reader): DailyMatch | undefined {
  const match = matchOf(reader, 'daily');
  return match?.kind === 'daily' && match.day <= reader.today + DATES_APART ? match : undefined;
}

/** The match that the Daily button opens: today's if it has been begun, or an earlier one that was left half played. */
export function currentDaily(reader: Reader): DailyMatch | undefined {
  const match = latestDaily(reader);
  return match && (match.day >= reader.today || hasMovesInPlay(match)) ? match : undefined;
}

/** The Daily that a move goes to. It may be yesterday's, if that was opened just before midnight. */
export function playableDaily(reader: Reader): DailyMatch | undefined {
  const match = latestDaily(reader);
  return match && isInProgress(match) && (match.day >= reader.today - 1 || match.view.turn > 0)
    ? match
    : undefined;
}

export function dailyStanding(reader: Reader): DailyStanding {
  const { today, world } = reader;
  const match = currentDaily(reader);
  const pending = playableDaily(reader)?.day;
  const state = !match
    ? hasHadTry(reader)
      ? 'used'
      : 'waiting'
    : isInProgress(match)
      ? 'begun'
      : counts(match)
        ? 'done'
        : 'used';
  const streakOn = (day: Day, unfinished?: Day) =>
    currentStreak(seatOf(reader).streak, day, daysOf(reader), unfinished);
  const streak = streakOn(today, pending);
  return {
    state,
    streak,
    isAtRisk: (state === 'waiting' || state === 'begun') && streak > 0 && streakOn(today + 1) === 0,
    nextAt: world.calendar.endOf(Math.max(today, match?.day ?? today)),
  };
}

export function canStillPlay({ state }: DailyStanding): boolean {
  return state === 'waiting' || state === 'begun';
}

/** The games whose Daily the player can still play today, with the reader's own game first. */
export function dailiesLeft(reader: Reader): Game[] {
  return [...new Set([reader.game, ...reader.games])].filter((game) => {
    const { daily } = playerOf(reader).games[game.id] ?? {};
    // Another game's Daily may be damaged. Leave that game out, and do not fail this screen.
    const match = daily && replayed(reader, daily, () => openMatch(game, daily));
    if (typeof match === 'string') return false;
    return canStillPlay(dailyStanding({ ...reader, game }));
  });
}

/** Whether they have played today's, although the game itself is no longer kept. */
export function hasHadTry(reader: Reader): boolean {
  const { spentDay, streak } = seatOf(reader);
  return spentDay === reader.today || streak?.lastDay === reader.today;
}
