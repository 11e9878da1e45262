import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { DAY_MS, type Day } from '../../core/days.js';
import { markAt, recordAt, type Slot } from '../../store/record.js';
import type { Stored } from './stored.js';

const board = z.object({
  deal: z.unknown(),
  /** The settings that it was dealt with. An older record has none, and its game's standard ones apply. */
  settings: z.record(z.string(), z.int()).optional(),
  /** The secret in its tombstones' keys. Once the board has expired, no tombstone can be traced to a player. */
  salt: z.string(),
  /** When its tombstones expire, or null if none was left. */
  tombstonesEnd: z.number().nullable().optional(),
});

/** A day's board, made by whoever first asks for it. */
export type DailyBoard = Stored<typeof board>;

export function boardSlot(game: string, day: Day): Slot<DailyBoard> {
  return recordAt<DailyBoard>(`daily:${game}:${day}`, 2, board, {
    isFinal: true,
    // Version 1 did not say whether it had tombstones. Any that it had ended with the UTC day.
    upgrade: (stored) => ({ tombstonesEnd: (day + 1) * DAY_MS, ...stored }),
    // If a damaged board read as absent, it would be dealt again and the day would have two. So it reads as having no deal.
    salvage: () => ({ deal: null, salt: '' }),
  });
}

/** Says that a player who has deleted their data had begun this board. */
export function tombstoneSlot({ salt }: DailyBoard, user: string): Slot<object> {
  return markAt(`mark:${createHmac('sha256', salt).update(user).digest('hex')}`);
}
