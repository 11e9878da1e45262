import { z } from 'zod';
import { type Day, monthOf } from '../../core/days.js';
import { recordAt, type Slot } from '../../store/record.js';
import type { Stored } from './stored.js';

/** For how many months after its own a title is shown. */
export const MONTHS_SHOWN = 12;
/** How long a title is stored, from its month's first day: thirteen months and a few days. */
export const TITLE_DAYS = 400;

const title = z.object({
  game: z.string(),
  user: z.string(),
  name: z.string().optional(),
  username: z.string().optional(),
  points: z.int(),
});

const titles = z.object({
  /** The server's revision when these were worked out. */
  revision: z.int(),
  titles: z.array(title),
});

export type Title = Stored<typeof title>;

/** One month's champions in a server, in every game. `month` is its first day. */
export function titlesSlot(server: string, month: Day): Slot<Stored<typeof titles>> {
  return recordAt(`titles:${server}:${month}`, 1, titles);
}

/** The first days of the months before this day's, the latest first. */
export function monthsBefore(day: Day, count: number): Day[] {
  const last = monthOf(monthOf(day) - 1);
  return count === 0 ? [] : [last, ...monthsBefore(last, count - 1)];
}

/** Every month that can have titles stored. That includes this one, if a change of time zone has moved the date back. */
export function monthsStored(today: Day): Day[] {
  return [monthOf(today), ...monthsBefore(today, MONTHS_SHOWN + 2)];
}
