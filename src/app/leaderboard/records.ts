import { z } from 'zod';
import type { Day } from '../../core/days.js';
import { recordAt, type Slot } from '../../store/record.js';
import type { Streak } from '../player/record.js';

export const DAYS_RANKED = 30;

/**
 * A player, the moves that their win took (a loss has none), their display name, and the time taken where that
 * breaks ties. Version 1 had only the first two.
 */
export type Entry = readonly [user: string, moves: number | null, name?: string, ms?: number];

/** One server's results for one Daily, in the order that they came. */
export interface Results {
  readonly version: 2;
  readonly entries: readonly Entry[];
}

export interface Server {
  readonly version: 1;
  /** Rises whenever the results of a past day change, which outdates every sum of them. */
  readonly revision: number;
  readonly recaps: boolean;
  /** The last day on which a Daily was opened here. Only the first to be opened can bring a recap. */
  readonly openedDay?: Day;
  /** Up to the day before `openedDay`. */
  readonly streak?: Streak;
}

export const NEW_SERVER: Server = { version: 1, revision: 0, recaps: true };

const amount = z.int().min(0);

const results: z.ZodType<Results> = z.compile(
  z.object({
    version: z.literal([1, 2]).transform(() => 2 as const),
    entries: z.array(
      z.tuple([
        z.string().regex(/^\d{1,20}$/),
        z.int().min(1).nullable(),
        z.string().optional(),
        amount.optional(),
      ]),
    ),
  }),
);

const server: z.ZodType<Server> = z.object({
  version: z.literal(1),
  revision: amount,
  recaps: z.boolean(),
  openedDay: z.int().optional(),
  streak: z
    .object({ lastDay: z.int(), length: amount, longest: amount, timeZone: z.string().optional() })
    .optional(),
});

export function resultsSlot(game: string, serverId: string, day: Day): Slot<Results> {
  return recordAt(`results:${game}:${serverId}:${day}`, 2, results);
}

export function serverSlot(serverId: string): Slot<Server> {
  return recordAt(`server:${serverId}`, 1, server);
}
