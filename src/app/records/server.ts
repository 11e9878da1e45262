import { z } from 'zod';
import type { Day } from '../../core/days.js';
import { DAY_MS } from '../../core/days.js';
import type { Slot } from '../../store/record.js';
import { recordAt } from '../../store/record.js';
import type { Transaction } from '../../store/transaction.js';
import type { Stored } from './stored.js';
import { streakSchema } from './streak.js';

const LIFE_DAYS = 366;

const server = z.object({
  /**
   * Rises whenever a past day's results or the list of the hidden change. That invalidates the cached sums in
   * `Rankings`.
   */
  revision: z.int().min(0),
  /** The last day on which anyone played here. A record without it names nobody, and does not expire. */
  playedDay: z.int().optional(),

  recaps: z.boolean(),
  /** The one channel for all that is public, with its threads. */
  channel: z
    .string()
    // A packet that did not name its channel could leave a blank here.
    .transform((id) => id || undefined)
    .optional(),
  language: z.string().optional(),
  /** In the order that they were hidden. */
  hidden: z.array(z.string()).optional(),
  /**
   * When the tables were last reset. While the earlier days' results are still being erased, `firstDay` is the day of
   * that reset, and anything before it is ignored.
   */
  resetAt: z.number().optional(),
  firstDay: z.int().optional(),

  /** The last day on which the recap was due here, and the interaction that brought it, if there was one to bring. */
  openedDay: z.int().optional(),
  openedBy: z.string().optional(),
  /** The server's streak, counted up to the day before `openedDay`. */
  streak: streakSchema.optional(),
  /** The day of the latest recap that was its month's first, and so named the champions. */
  firstRecapDay: z.int().optional(),
  /** Whom the recap pings, with the day on which they asked. */
  reminders: z.record(z.string(), z.int()).optional(),
});

export type Server = Stored<typeof server>;

export const NEW_SERVER: Server = { revision: 0, recaps: true };

export const SERVER_LIFE_MS: number = LIFE_DAYS * DAY_MS;

export function serverSlot(id: string): Slot<Server> {
  return recordAt(`server:${id}`, 2, server);
}

export async function loadServer(tx: Transaction, id: string): Promise<Server> {
  return (await tx.get(serverSlot(id))) ?? NEW_SERVER;
}

/** Changes a server's record, which expires a year after anyone last played there. */
export async function changeServer(
  tx: Transaction,
  id: string,
  today: Day,
  change: (server: Server) => Partial<Server>,
): Promise<Server> {
  const before = await loadServer(tx, id);
  const { playedDay = today } = before;
  const after = { ...before, playedDay, ...change(before) };
  tx.set(serverSlot(id), after, Math.max(1, after.playedDay + LIFE_DAYS - today) * DAY_MS);
  return after;
}

export function revised({ revision }: Server): Partial<Server> {
  return { revision: revision + 1 };
}

export function withoutReminder({ reminders }: Server, user: string): Partial<Server> {
  return {
    reminders: reminders && Object.fromEntries(Object.entries(reminders).filter(([id]) => id !== user)),
  };
}
