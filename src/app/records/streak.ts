import { z } from 'zod';
import type { DownDays } from '../../core/days.js';
import { DATES_APART, type Day } from '../../core/days.js';
import { sum } from '../../core/grid.js';
import type { Stored } from './stored.js';

const schema = z.object({
  lastDay: z.int(),
  length: z.int().min(0),
  longest: z.int().min(0),
  /** The time zone that `lastDay` was counted in. UTC, unless given. */
  timeZone: z.string().optional(),
});

/** A run of days with a finished Daily: a player's, or a server's. */
export type Streak = Stored<typeof schema>;

export const streakSchema: z.ZodType<Streak> = schema;

/** How days are counted now. */
export interface Days {
  readonly timeZone: string;
  readonly downDays: DownDays;
}

/** One missed day is forgiven: someone who plays each evening can straddle another time zone's midnight. */
const LONGEST_STEP = 2;

/** The streak's length, or 0 once nothing can extend it. `pending` is the day of a Daily that is still unfinished. */
export function currentStreak(streak: Streak | undefined, today: Day, days: Days, pending?: Day): number {
  if (!streak) return 0;
  const canBridge =
    pending !== undefined && reaches(streak, pending, days) && stepOf(pending, today, days) <= LONGEST_STEP;
  return reaches(streak, today, days) || canBridge ? streak.length : 0;
}

/** The streak once this day has been played. */
export function extended(streak: Streak | undefined, day: Day, days: Days): Streak {
  if (streak && streak.lastDay >= day && streak.lastDay <= day + DATES_APART) return streak;
  const length = streak && reaches(streak, day, days) ? streak.length + 1 : 1;
  return { lastDay: day, length, longest: Math.max(length, streak?.longest ?? 0), timeZone: days.timeZone };
}

/**
 * Whether playing on `day` continues the streak. A change of time zone can skip a date, so one more day is allowed
 * after that.
 */
function reaches({ lastDay, timeZone: countedIn = 'UTC' }: Streak, day: Day, days: Days): boolean {
  return stepOf(lastDay, day, days) <= LONGEST_STEP + Number(countedIn !== days.timeZone);
}

/** How many days lie from one day to the other, not counting those on which the bot was down. */
function stepOf(from: Day, to: Day, { downDays }: Days): number {
  return (
    to -
    from -
    sum(downDays.map(([first, last]) => Math.max(0, Math.min(last, to - 1) - Math.max(first, from + 1) + 1)))
  );
}
