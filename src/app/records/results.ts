import { z } from 'zod';
import { type Calendar, DAY_MS, type Day } from '../../core/days.js';
import { OWN_KEYS } from '../../store/backend.js';
import { recordAt, type Slot } from '../../store/record.js';
import type { Stored } from './stored.js';

/** Enough for last month's champion to be known throughout this one. */
export const DAYS_KEPT = 62;

const amount = z.int().min(0);

const entry = z.tuple([
  z.string().regex(/^\d{1,20}$/),
  z.int().min(1).nullable(),
  z.string().optional(),
  amount.nullish(),
  z.string().optional(),
]);

const results = z.compile(z.object({ entries: z.array(entry) }));

/**
 * A player, the moves that their win took (a loss has none), their display name, the time taken where that
 * breaks ties, and their username. Older ones stop after the second, the third or the fourth.
 */
export type Entry = Stored<typeof entry>;
/** One server's results for one Daily, in the order that they came. */
export type Results = Stored<typeof results>;
/** How long a day's results are kept: give or take an hour of daylight saving. */
export function lifeOf(calendar: Calendar, now: number, day: Day): number {
  const today = calendar.dayOf(now);
  return Math.max(1, calendar.endOf(today) + (day + DAYS_KEPT - today) * DAY_MS - now);
}

export function resultsSlot(game: string, serverId: string, day: Day): Slot<Results> {
  return recordAt(`results:${game}:${serverId}:${day}`, 3, results);
}

/** In a store that once kept results for only 30 days, the first day whose results had not expired at its upgrade. */
export const COMPLETE_FROM: Slot<{ readonly day: Day }> = recordAt(
  `${OWN_KEYS}results-complete`,
  1,
  z.object({ day: z.int() }),
);
