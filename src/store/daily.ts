import { createHmac } from 'node:crypto';
import { z } from 'zod';
import type { Day } from '../core/days.js';
import { recordAt, type Slot } from './record.js';

/** A day's board, made by whoever first asks for it. */
export interface DailyBoard {
  readonly version: 1;
  readonly deal: unknown;
  /** Keys the marks. It goes when the board does, and then no mark can be traced to anyone. */
  readonly salt: string;
}

/** A player, and the moves that their win took. A loss has none. */
export type Entry = readonly [user: string, moves: number | null];

/** One server's results for one Daily, best first. */
export interface Results {
  readonly version: 1;
  readonly entries: readonly Entry[];
}

const version = z.literal(1);
const board: z.ZodType<DailyBoard> = z.object({ version, deal: z.unknown(), salt: z.string() });
const mark = z.object({ version });
const results: z.ZodType<Results> = z.object({
  version,
  entries: z.array(z.tuple([z.string().regex(/^\d{1,20}$/), z.int().min(1).nullable()])),
});

export function boardSlot(game: string, day: Day): Slot<DailyBoard> {
  return recordAt(`daily:${game}:${day}`, 1, board);
}

/** Says that a player who has deleted their data had begun this board. */
export function markSlot({ salt }: DailyBoard, user: string): Slot<{ readonly version: 1 }> {
  return recordAt(`mark:${createHmac('sha256', salt).update(user).digest('hex')}`, 1, mark);
}

export function resultsSlot(game: string, server: string, day: Day): Slot<Results> {
  return recordAt(`results:${game}:${server}:${day}`, 1, results);
}
