import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { DATES_APART, type Day, MINUTE_MS } from '../../core/days.js';
import { range } from '../../core/grid.js';
import { recordAt, type Slot } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import type { Transaction } from '../../store/transaction.js';
import type { Log } from '../../util/log.js';
import type { World } from '../host/world.js';
import { playerSlot } from '../records/player.js';
import { DAYS_KEPT, lifeOf, type Results, resultsSlot } from '../records/results.js';
import { changeServer, loadServer, revised, withoutReminder } from '../records/server.js';
import type { Stored } from '../records/stored.js';

const withdrawal = z.object({
  user: z.string(),
  /** When they were deleted. */
  at: z.number().optional(),
  /** Each leaderboard that may name them, with a day that is searched beside those that are kept. */
  boards: z.array(z.object({ game: z.string(), server: z.string(), day: z.int() })),
  /** The servers whose recaps may ping them. */
  reminders: z.array(z.string()).optional(),
});

/** A server whose results from before this day are to go. */
const reset = z.object({ server: z.string(), games: z.array(z.string()), day: z.int() });

const pending = z.object({
  version: z.literal(1),
  withdrawals: z.array(withdrawal),
  resets: z.array(reset).optional(),
});

/** The deletions and resets that have yet to be finished. */
export const PENDING: Slot<Stored<typeof pending>> = recordAt('withdrawals', 1, pending);

type Withdrawal = Stored<typeof withdrawal>;
type Reset = Stored<typeof reset>;

/** What came of one attempt at everything that was pending. */
export interface Attempt {
  /** How many results it took off. */
  removed: number;
  /** The first thing that went wrong. What it left undone is tried again in a minute. */
  failure?: unknown;
}

/**
 * Takes results off the leaderboards, after a deletion or a server's reset. A large server's month is too much for one
 * transaction, so the action only notes what is owed. That is then done a day at a time, and after a kill is
 * taken up again at the next start.
 */
export class Withdrawals {
  private working: Promise<unknown> = Promise.resolve();
  private retry?: NodeJS.Timeout;

  constructor(
    private readonly store: Store,
    private readonly world: World,
    private readonly log: Log,
  ) {}

  /** Notes, with the transaction's other writes, that a player is to be withdrawn. */
  add(tx: Transaction, owed: Withdrawal): void {
    tx.amend({
      slot: PENDING,
      change: (before) => ({
        ...before,
        version: 1 as const,
        withdrawals: [...(before?.withdrawals ?? []), owed],
      }),
    });
  }

  addReset(tx: Transaction, owed: Reset): void {
    tx.amend({
      slot: PENDING,
      change: (before) => ({
        version: 1 as const,
        withdrawals: before?.withdrawals ?? [],
        resets: [...(before?.resets ?? []), owed],
      }),
    });
  }

  /** Does all that was noted before the call. One item that fails holds up no other. Never rejects. */
  finish(): Promise<Attempt> {
    const attempt = this.working.then(() => this.attempt());
    this.working = attempt;
    return attempt;
  }

  private async attempt(): Promise<Attempt> {
    const attempt: Attempt = { removed: 0 };
    const fail = (error: unknown): undefined => {
      attempt.failure ??= error;
    };
    const { withdrawals = [], resets = [] } = (await this.store.glance(PENDING).catch(fail)) ?? {};
    for (const owed of withdrawals) await this.withdraw(owed, attempt).catch(fail);
    for (const owed of resets) await this.erase(owed).catch(fail);
    clearTimeout(this.retry);
    if (attempt.failure) {
      this.log.warn(
        { err: attempt.failure },
        'Could not finish a deletion or a reset. Trying again in a minute',
      );
      this.retry = setTimeout(() => this.finish(), MINUTE_MS).unref();
    }
    return attempt;
  }

  private async withdraw(owed: Withdrawal, attempt: Attempt): Promise<void> {
    const { store, world } = this;
    const { user, at = world.now() } = owed;
    const today = world.calendar.dayOf(world.now());
    for (const board of owed.boards) {
      const keptBefore = (last: Day) =>
        range(DAYS_KEPT + 1 + 2 * DATES_APART).map((ago) => last + DATES_APART - ago);
      for (const day of new Set([...keptBefore(board.day), ...keptBefore(today)]))
        if (await this.withdrawFrom(user, board, day)) attempt.removed++;
    }
    for (const server of owed.reminders ?? []) {
      await store.transact(async (tx) => {
        const hasAskedAgain = (await tx.get(playerSlot(user, { mend: true })))?.reminders?.includes(server);
        if (!hasAskedAgain && (await loadServer(tx, server)).reminders?.[user] !== undefined)
          await changeServer(tx, server, today, (found) => withoutReminder(found, user));
      });
    }
    try {
      await world.noteDeletion?.(user, at);
    } catch (error) {
      // The leaderboards are done, so only the note is still owed.
      await this.strikeOff(owed, { user, at, boards: [] });
      throw error;
    }
    await this.strikeOff(owed);
  }

  private async erase(owed: Reset): Promise<void> {
    const { store, world } = this;
    const { server, games, day: firstDay } = owed;
    for (const game of games) {
      for (let day = firstDay - DAYS_KEPT - DATES_APART; day < firstDay; day++) {
        await nextTurn();
        await store.discard(resultsSlot(game, server, day));
      }
    }
    await store.transact((tx) =>
      changeServer(tx, server, world.calendar.dayOf(world.now()), (found) =>
        found.firstDay === firstDay ? { firstDay: undefined } : {},
      ),
    );
    await this.strikeOff(owed);
  }

  private strikeOff(done: Withdrawal | Reset, ...remainder: Withdrawal[]): Promise<void> {
    const isOwed = (one: object) => !isDeepStrictEqual(one, done);
    return this.store.transact(async (tx) => {
      const found = await tx.get(PENDING);
      const [withdrawals, resets] = [
        [...(found?.withdrawals.filter(isOwed) ?? []), ...remainder],
        found?.resets?.filter(isOwed) ?? [],
      ];
      tx.set(
        PENDING,
        withdrawals.length + resets.length > 0 ? { version: 1, withdrawals, resets } : undefined,
      );
    });
  }

  /** Resolves to whether there was a result to take off. */
  private async withdrawFrom(user: string, board: Withdrawal['boards'][number], day: Day): Promise<boolean> {
    const { world } = this;
    const { game, server } = board;
    const slot = resultsSlot(game, server, day);
    await nextTurn();
    if (!(await this.store.mentions(slot, `["${user}"`))) return false;
    return this.store.transact(async (tx) => {
      // The player may have come back while this was pending. What they have entered since the deletion stays.
      const entered = (await tx.get(playerSlot(user, { mend: true })))?.games[game]?.servers?.[server];
      if (entered !== undefined && (day === entered || day > board.day)) return false;
      tx.amend({
        slot,
        lifeMs: lifeOf(world.calendar, world.now(), day),
        change(results): Results | undefined {
          const entries = results?.entries.filter(([other]) => other !== user) ?? [];
          return results && entries.length > 0 ? { ...results, entries } : undefined;
        },
      });
      await changeServer(tx, server, world.calendar.dayOf(world.now()), revised);
      return true;
    });
  }
}
