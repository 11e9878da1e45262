import { z } from 'zod';
import { recordAt, type Slot } from '../../store/record.js';
import type { Transaction } from '../../store/transaction.js';
import type { Stored } from '../records/stored.js';

// Deleting a player, or resetting a server, has to change two months of results. On a large server that is too much for
// one transaction. So the action only adds a line to this to-do list, and `Withdrawals` works it off afterwards.

const withdrawal = z.object({
  user: z.string(),
  /** When they were deleted. */
  at: z.number().optional(),
  /** Each leaderboard that may name them, with the last day on which they entered a result there. */
  boards: z.array(z.object({ game: z.string(), server: z.string(), day: z.int() })),
  /** The servers whose recaps may ping them. */
  reminders: z.array(z.string()).optional(),
});

const reset = z.object({ server: z.string(), games: z.array(z.string()), day: z.int() });

const pending = z.object({ withdrawals: z.array(withdrawal), resets: z.array(reset).optional() });

/** A deleted player whose results are still to be removed. */
export type Withdrawal = Stored<typeof withdrawal>;
/** A server whose results from before this day are still to be erased. */
export type Reset = Stored<typeof reset>;

export const PENDING: Slot<Stored<typeof pending>> = recordAt('withdrawals', 1, pending);

/** The part of an action's context that scheduling needs. */
interface Scheduler {
  readonly tx: Transaction;
  readonly effects: { hasWithdrawals?: boolean };
}

export function scheduleWithdrawal({ tx, effects }: Scheduler, owed: Withdrawal): void {
  effects.hasWithdrawals = true;
  tx.amend({
    slot: PENDING,
    change: (before) => ({ ...before, withdrawals: [...(before?.withdrawals ?? []), owed] }),
  });
}

export function scheduleReset({ tx, effects }: Scheduler, owed: Reset): void {
  effects.hasWithdrawals = true;
  tx.amend({
    slot: PENDING,
    change: (before) => ({
      withdrawals: before?.withdrawals ?? [],
      resets: [...(before?.resets ?? []), owed],
    }),
  });
}
