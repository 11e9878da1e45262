import { z } from 'zod';
import type { Day } from '../../core/days.js';
import { recordAt, type Slot } from '../../store/record.js';

/** A player, and the moves that their win took. A loss has none. */
export type Entry = readonly [user: string, moves: number | null];

/** One server's results for one Daily, best first. */
export interface Results {
  readonly version: 1;
  readonly entries: readonly Entry[];
}

const results: z.ZodType<Results> = z.object({
  version: z.literal(1),
  entries: z.array(z.tuple([z.string().regex(/^\d{1,20}$/), z.int().min(1).nullable()])),
});

export function resultsSlot(game: string, server: string, day: Day): Slot<Results> {
  return recordAt(`results:${game}:${server}:${day}`, 1, results);
}
