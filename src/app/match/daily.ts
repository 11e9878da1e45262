import { DATES_APART } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import type { Context } from '../context.js';
import { unlessDamaged } from '../damage.js';
import { seatOf } from '../player/seat.js';
import { currentStreak } from '../player/streak.js';
import { counts, hasMovesInPlay, isInProgress, type Match } from './match.js';
import { matchOf } from './saved.js';

/** Where a player stands with a game's Daily. It goes on public menus, so it holds nothing of the board. */
export interface DailyStanding {
  /** `used` is a try that left no result: given up untouched, or deleted. */
  readonly state: 'waiting' | 'begun' | 'done' | 'used';
  readonly streak: number;
  /** When the next one comes. */
  readonly nextAt: number;
}

export type DailyMatch = Match & { readonly kind: 'daily' };

/** The player's latest Daily, of whatever day that a sound clock could have given it (see `DATES_APART`). */
export function latestDaily(context: Context): DailyMatch | undefined {
  const match = matchOf(context, 'daily');
  return match?.kind === 'daily' && match.day <= context.today + DATES_APART ? match : undefined;
}

/** What Daily opens: today's if it has been begun, or an earlier one that still has moves in play. */
export function currentDaily(context: Context): DailyMatch | undefined {
  const match = latestDaily(context);
  return match && (match.day >= context.today || hasMovesInPlay(match)) ? match : undefined;
}

/** What moves are made in. A board opened just before midnight can have its first move after it. */
export function playableDaily(context: Context): DailyMatch | undefined {
  const match = latestDaily(context);
  return match && isInProgress(match) && (match.day >= context.today - 1 || match.view.turn > 0)
    ? match
    : undefined;
}

export function dailyStanding(context: Context): DailyStanding {
  const { today, world } = context;
  const match = currentDaily(context);
  const pending = playableDaily(context)?.day;
  const state = !match
    ? hasHadTry(context)
      ? 'used'
      : 'waiting'
    : isInProgress(match)
      ? 'begun'
      : counts(match)
        ? 'done'
        : 'used';
  return {
    state,
    streak: currentStreak(seatOf(context).streak, today, world.calendar.timeZone, pending),
    nextAt: world.calendar.endOf(Math.max(today, match?.day ?? today)),
  };
}

/** The other games whose Daily the player can still play today. */
export function otherDailiesLeft(context: Context): Game[] {
  return context.games.filter((game) => {
    const state =
      game !== context.game && unlessDamaged(context.log, () => dailyStanding({ ...context, game }).state);
    return state === 'waiting' || state === 'begun';
  });
}

/** Whether they have played today's, although the game itself is no longer kept. */
export function hasHadTry(context: Context): boolean {
  const { spentDay, streak } = seatOf(context);
  return spentDay === context.today || streak?.lastDay === context.today;
}
