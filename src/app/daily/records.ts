import { createHmac } from 'node:crypto';
import { z } from 'zod';
import type { Day } from '../../core/days.js';
import { recordAt, type Slot } from '../../store/record.js';

/** A day's board, made by whoever first asks for it. */
export interface DailyBoard {
  readonly version: 1;
  readonly deal: unknown;
  /** Keys the tombstones. It goes when the board does, and then none can be traced to anyone. */
  readonly salt: string;
}

const version = z.literal(1);
const board: z.ZodType<DailyBoard> = z.object({ version, deal: z.unknown(), salt: z.string() });
// Being there is all that a tombstone says, so no damage can make it unreadable.
const tombstone = z.object({ version }).catch({ version: 1 });

export function boardSlot(game: string, day: Day): Slot<DailyBoard> {
  return recordAt(`daily:${game}:${day}`, 1, board);
}

/** Says that a player who has deleted their data had begun this board. */
export function tombstoneSlot({ salt }: DailyBoard, user: string): Slot<{ readonly version: 1 }> {
  return recordAt(`mark:${createHmac('sha256', salt).update(user).digest('hex')}`, 1, tombstone);
}
