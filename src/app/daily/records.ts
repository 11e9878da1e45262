import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { DAY_MS, type Day } from '../../core/days.js';
import { recordAt, type Slot } from '../../store/record.js';

/** A day's board, made by whoever first asks for it. */
export interface DailyBoard {
  readonly version: 2;
  readonly deal: unknown;
  /** Keys the tombstones. It goes when the board does, and then none can be traced to anyone. */
  readonly salt: string;
  /** When its tombstones expire, if any were left. */
  readonly tombstonesEnd: number | null;
}

const version = z.literal(1);
const board = z.object({
  version: z.literal([1, 2]),
  deal: z.unknown(),
  salt: z.string(),
  tombstonesEnd: z.number().nullable().optional(),
});
// Being there is all that a tombstone says, so no damage can make it unreadable.
const tombstone = z.object({ version }).catch({ version: 1 });

export function boardSlot(game: string, day: Day): Slot<DailyBoard> {
  // Version 1 did not say whether it had tombstones, and any that it had ended with the UTC day.
  const upgraded = board.transform(
    ({ deal, salt, tombstonesEnd = (day + 1) * DAY_MS }): DailyBoard => ({
      version: 2,
      deal,
      salt,
      tombstonesEnd,
    }),
  );
  return recordAt(`daily:${game}:${day}`, 2, upgraded);
}

/** Says that a player who has deleted their data had begun this board. */
export function tombstoneSlot({ salt }: DailyBoard, user: string): Slot<{ readonly version: 1 }> {
  return recordAt(`mark:${createHmac('sha256', salt).update(user).digest('hex')}`, 1, tombstone);
}
