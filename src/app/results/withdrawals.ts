import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { DATES_APART, type Day, MINUTE_MS } from '../../core/days.js';
import { range } from '../../core/grid.js';
import type { Store } from '../../store/store.js';
import type { Log } from '../../util/log.js';
import type { World } from '../host/world.js';
import { playerSlot } from '../records/player.js';
import { DAYS_KEPT, lifeOf, type Results, resultsSlot } from '../records/results.js';
import { changeServer, loadServer, revised, withoutReminder } from '../records/server.js';
import { PENDING, type Reset, type Withdrawal } from './pending.js';
import type { Titles } from './titles.js';

/** Records a deletion where a restore will not undo it, so that the restore can leave that player out. */
export type DeletionRecorder = (user: string, at: number) => Promise<void>;

/** What came of one attempt at everything that was pending. */
export interface Attempt {
  /** How many results it took off. */
  removed: number;
  /** The first thing that went wrong. What it left undone is tried again in a minute. */
  failure?: unknown;
}

/**
 * Works off the pending deletions and resets, one day's results at a time. Each stays on the list until it is done, so
 * the next start finishes whatever a crash cut short.
 */
export class Withdrawals {
  private working: Promise<unknown> = Promise.resolve();
  private retry?: NodeJS.Timeout;

  constructor(
    private readonly store: Store,
    private readonly world: World,
    private readonly titles: Titles,
    private readonly log: Log,
    private readonly recordDeletion?: DeletionRecorder,
  ) {}

  /** Does all that was scheduled before the call. One item that fails holds up no other. Never rejects. */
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
    const { withdrawals = [], resets = [] } = (await this.store.getUntracked(PENDING).catch(fail)) ?? {};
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
    for (const server of new Set(owed.boards.map((board) => board.server))) {
      const days = owed.boards.flatMap((board) => (board.server === server ? board.day : []));
      await this.titles.withdraw(server, user, Math.max(...days));
    }
    for (const server of owed.reminders ?? []) {
      await store.transact(async (tx) => {
        const hasAskedAgain = (await tx.get(playerSlot(user, { mend: true })))?.reminders?.includes(server);
        if (!hasAskedAgain && (await loadServer(tx, server)).reminders?.[user] !== undefined)
          await changeServer(tx, server, today, (found) => withoutReminder(found, user));
      });
    }
    try {
      await this.recordDeletion?.(user, at);
    } catch (error) {
      // The leaderboards are done, so only the record of the deletion is left to try again.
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
        await setImmediate();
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
      tx.set(PENDING, withdrawals.length + resets.length > 0 ? { withdrawals, resets } : undefined);
    });
  }

  /** Resolves to whether there was a result to take off. */
  private async withdrawFrom(user: string, board: Withdrawal['boards'][number], day: Day): Promise<boolean> {
    const { world } = this;
    const { game, server } = board;
    const slot = resultsSlot(game, server, day);
    await setImmediate();
    if (!(await this.store.getUntracked(slot))?.entries.some(([other]) => other === user)) return false;
    return this.store.transact(async (tx) => {
      // The player may have come back while this was pending. What they have entered since the deletion stays.
      const entered = (await tx.get(playerSlot(user, { mend: true })))?.games[game]?.servers?.[server];
      if (entered !== undefined && (day === entered || day > board.day)) return false;
      tx.amend({
        slot,
        lifeMs: lifeOf(world.calendar, world.now(), day),
        change(results): Results | undefined {
          const entries = results?.entries.filter(([other]) => other !== user) ?? [];
          return entries.length > 0 ? { entries } : undefined;
        },
      });
      await changeServer(tx, server, world.calendar.dayOf(world.now()), revised);
      return true;
    });
  }
}
